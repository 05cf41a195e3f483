"""The syntaxes of other checkers' files, and look-ups that take a value of the wrong type for an absent one.

A file may be a stranger's, so each parser takes linear time, and its errors never quote the file.
"""

import json
import re
import tomllib
from collections.abc import Callable, Iterable
from typing import Any

Table = dict[str, Any]

_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])", re.DOTALL)


def parse(text: str, suffix: str) -> object:
    """Raises ValueError with a sentence for the user."""
    name, parser = _PARSERS.get(suffix.lower(), ("INI", _ini))
    try:
        return parser(text)
    except (ValueError, RecursionError):
        raise ValueError(f"it is not valid {name}") from None


def _json(text: str) -> object:
    """With comments and trailing commas, as cspell and VS Code allow."""
    return json.loads(_TRAILING_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)).strip() or "{}")


def _yaml(text: str) -> object:
    import yaml

    try:
        # This loader builds no objects, expands no merge keys, and leaves the words "no" and "null" as words.
        return yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError from error


def _ini(text: str) -> object:
    import configparser

    parser = configparser.RawConfigParser(strict=False, allow_no_value=True)
    try:
        # configparser is quadratic in a run of spaces.
        parser.read_string(re.sub(r"[^\S\n]+", " ", text))
    except (configparser.Error, AttributeError) as error:
        raise ValueError from error
    return {"codespell": dict(parser["codespell"])} if "codespell" in parser else {}


_PARSERS: dict[str, tuple[str, Callable[[str], object]]] = {
    ".json": ("JSON", _json),
    ".jsonc": ("JSON", _json),
    ".yaml": ("YAML", _yaml),
    ".yml": ("YAML", _yaml),
    ".toml": ("TOML", tomllib.loads),
}
SUFFIXES = frozenset(_PARSERS)


def table(value: object, *keys: str) -> Table:
    for key in keys:
        value = table(value).get(key)
    return value if isinstance(value, dict) else {}


def tables(parents: Iterable[Table], *keys: str) -> list[Table]:
    return [item for item in _items(parents, keys) if isinstance(item, dict)]


def strings(parents: Iterable[Table], *keys: str) -> list[str]:
    return [item for item in _items(parents, keys) if isinstance(item, str)]


def _items(parents: Iterable[Table], keys: tuple[str, ...]) -> Iterable[object]:
    """One value stands for a list of one. Each counts once, however many YAML aliases repeat it."""
    values = {id(parent[key]): parent[key] for parent in parents for key in keys if key in parent}
    items = (item for value in values.values() for item in (value if isinstance(value, list) else [value]))
    return {id(item): item for item in items}.values()

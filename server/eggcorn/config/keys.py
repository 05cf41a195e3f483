"""Every setting: its name, its meaning and the values that it takes.

Files, flags and editor settings all go through this table. A parser takes the value as given and the folder that
relative paths start from, and raises ValueError with a sentence for the user.
"""

import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from eggcorn.config.lists import parse_pair
from eggcorn.config.paths import absolute
from eggcorn.finding import CODES
from eggcorn.language.codes import language_code
from eggcorn.language.language import shipped_languages
from eggcorn.settings import Runtime, Sensitivity
from eggcorn.source.names import quoted, unknown
from eggcorn.source.normal_forms import normal_word
from eggcorn.source.patterns import compile_pattern

Parser = Callable[[object, Path], object]

SEVERITIES = ("error", "warning", "information", "hint")
DEFAULT_SEVERITY = "warning"
OTHER_DEFAULTS = {"severity": DEFAULT_SEVERITY, "other-checkers": True}
"""Of the keys that are no field of `Settings`."""


@dataclass(frozen=True)
class Key:
    parse: Parser
    metavar: str | None
    """None for a switch."""
    help: str
    adds_up: bool = False
    """Whether it is a list, to which each layer adds. Otherwise the top layer's value wins."""


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"Expected text in quotes, not {quoted(value)}.")
    if not value.strip():
        raise ValueError("The value is empty.")
    if re.search(r"[\x00-\x1f\x7f\ud800-\udbff]", value):
        raise ValueError(
            f"{quoted(value)} holds a control character. Write a path with /, and a pattern in 'single quotes'."
        )
    return value


def _path(value: object, base: Path) -> Path:
    text = _text(os.fspath(value) if isinstance(value, Path) else value)
    return absolute(base / os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def _switch(value: object, _base: Path) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"Expected true or false, without quotes, not {quoted(value)}.")
    return value


def _one_of(kind: str, valid: tuple[str, ...], value: object) -> str:
    name = str(value).strip().lower()
    if name not in valid:
        raise ValueError(unknown(kind, value, valid))
    return name


def _code(value: object) -> str:
    return _one_of("code", tuple(CODES), value)


def _mu(value: object, _base: Path) -> float:
    try:
        mu = float(str(value))
    except ValueError:
        mu = math.nan
    if not 0 < mu < math.inf:
        raise ValueError(f"Expected a number above 0, such as 10, not {quoted(value)}.")
    return mu


def _device(value: object, _base: Path) -> str:
    name = str(value).strip().lower()
    return name if re.fullmatch(r"cuda:[0-9]+", name) else _one_of("device", ("cpu", "cuda", "mps"), value)


def _model(value: object, base: Path) -> str:
    """A hub name as it is, or a folder's absolute path."""
    name = _text(value).strip()
    if is_default_model(name):
        return name
    folder = _path(name, base)
    return str(folder) if name.startswith((".", "~", "/", "\\")) or os.path.isdir(folder) else name  # noqa: PTH112


def is_default_model(name: str) -> bool:
    return any(name == language.model for language in shipped_languages().values())


def _pattern(value: object, _base: Path) -> str:
    from pathspec import GitIgnoreSpec

    pattern = re.sub(r"^(!?)\./", r"\1/", _text(value))
    try:
        GitIgnoreSpec.from_lines([pattern])
    except (ValueError, re.error):
        raise ValueError(f"{quoted(value)} is not a pattern as .gitignore takes them.") from None
    return pattern


def _regular_expression(value: object, _base: Path) -> str:
    pattern = _text(value)
    try:
        compile_pattern(pattern)
    except ValueError as error:
        raise ValueError(f"{quoted(value)} is not a usable regular expression: {error}.") from None
    return pattern


def _list(parse: Parser) -> Parser:
    """One value stands for a list of one."""

    def parse_list(value: object, base: Path) -> tuple[object, ...]:
        return tuple(parse(item, base) for item in (value if isinstance(value, list | tuple) else [value]))

    return parse_list


def _names(clean: Callable[[str], str]) -> Parser:
    """A list whose items may each hold several names, so that `--skip-commands a,b` works."""

    def parse_names(value: object, _base: Path) -> tuple[str, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(clean(name) for item in items for name in _text(item).replace(",", " ").split())

    return parse_names


def _words(value: object, _base: Path) -> tuple[str, ...]:
    """Commas separate words, and spaces those of a phrase."""
    items = value if isinstance(value, list | tuple) else [value]
    entries = (" ".join(entry.split()) for item in items for entry in normal_word(_text(item)).split(","))
    return tuple(filter(None, entries))


def _severities(value: object, base: Path) -> tuple[tuple[str, str], ...]:
    """A table by code, one level for all codes, or the flag's `code=level`."""
    if isinstance(value, list | tuple):
        return tuple(pair for item in value for pair in _severities(item, base))
    if not isinstance(value, Mapping):
        code, _, level = str(value).rpartition("=")
        value = dict.fromkeys([code] if code else CODES, level)
    return tuple(
        (_code(code), _one_of("severity", SEVERITIES, level)) for code, level in value.items() if level is not None
    )


KEYS: Mapping[str, Key] = {
    "language": Key(
        lambda value, _: language_code(value), "CODE", "en (the default), en-US, en-GB, en-CA, en-AU, de, ..."
    ),
    "sensitivity": Key(
        lambda value, _: _one_of("sensitivity", get_args(Sensitivity), value),
        "LEVEL",
        "how readily a real word is doubted: low, normal (the default) or high",
    ),
    "sets": Key(_list(_path), "FILE", "add the confusion sets in this file", adds_up=True),
    "only-sets": Key(_switch, None, "report only misspellings and the sets given with --sets"),
    "disable": Key(_names(_code), "CODE,...", f"do not report these: {', '.join(CODES)}", adds_up=True),
    "mu": Key(_mu, "N", "flag a member of a set when another is more than N times as likely"),
    "flag-unknown": Key(_switch, None, "flag every unknown word, also names and terms"),
    "words": Key(_words, "WORD,...", "accept these words", adds_up=True),
    "word-lists": Key(_list(_path), "FILE", "accept the words in this file, one a line", adds_up=True),
    "other-checkers": Key(_switch, None, "accept the project's words for cspell, codespell and typos (the default)"),
    "ignore-patterns": Key(
        _list(_regular_expression), "REGEX", "report nothing in text that matches this", adds_up=True
    ),
    "ignored-pairs": Key(
        _list(lambda value, _: parse_pair(_text(value))),
        "A/B",
        "never offer one of these two words for the other",
        adds_up=True,
    ),
    "exclude": Key(_list(_pattern), "PATTERN", "skip these files, as in .gitignore", adds_up=True),
    "severity": Key(_severities, "[CODE=]LEVEL", "error, warning (the default), information or hint", adds_up=True),
    "skip-commands": Key(
        _names(lambda name: name.removeprefix("\\")),
        "NAME,...",
        "LaTeX commands whose arguments are not prose",
        adds_up=True,
    ),
    "skip-environments": Key(_names(str), "NAME,...", "LaTeX environments that are not prose", adds_up=True),
    "dictionary": Key(_path, "FILE", "a Hunspell .dic file, for a language other than English"),
    "model": Key(_model, "NAME", "a fill-mask model, by hub name or folder"),
    "runtime": Key(
        lambda value, _: _one_of("runtime", get_args(Runtime), value), "NAME", "onnx (the default) or torch"
    ),
    "device": Key(_device, "NAME", "cpu (the default), cuda or mps; the last two imply --runtime torch"),
    "trusted-projects": Key(
        _list(_path), "FOLDER", "let projects in this folder name any model or sets file", adds_up=True
    ),
}

"""The words in the names of a project's dependencies. In its documents they are most likely terms.

A manifest belongs to another tool, so one that cannot be read is skipped. Its words are never shown or suggested.
"""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from eggcorn.config.storage import read_text, size_of
from eggcorn.config.trust import boundary_of, is_inside
from eggcorn.errors import BadSetting

_LARGEST = 1_000_000
_LISTS_DEPENDENCIES = re.compile(r"dependenc|^require", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_WORD = re.compile(r"[^\W\d_]{2,48}")


def _names(value: object, is_listed: bool = False) -> Iterator[str]:
    """The project's own name, and all that is under a key such as `dev-dependencies`, at any depth."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from [key] * is_listed
            yield from _names(inner, is_listed or key == "name" or bool(_LISTS_DEPENDENCIES.search(key)))
    elif isinstance(value, list) and is_listed:
        for inner in value:
            yield from _names(inner, is_listed)
    elif isinstance(value, str) and is_listed:
        yield value


def _toml(text: str) -> str:
    return " ".join(_names(tomllib.loads(text)))


def _json(text: str) -> str:
    return " ".join(_names(json.loads(text)))


def _lines(text: str) -> str:
    return _COMMENT.sub(" ", text)


def _matches(pattern: str) -> Callable[[str], str]:
    return lambda text: " ".join(re.findall(pattern, text, re.MULTILINE))


MANIFESTS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(["pyproject.toml", "Cargo.toml"], _toml),
    **dict.fromkeys(["package.json", "composer.json"], _json),
    **dict.fromkeys(["requirements.txt", "environment.yml", "go.mod", "Gemfile"], _lines),
    "pom.xml": _matches(r"<artifactId>([^<]*)"),
    "DESCRIPTION": _matches(r"^(?:Package|Depends|Imports|Suggests):(.*(?:\n[ \t].*)*)"),
}


def manifests_of(project: Path | None) -> list[Path]:
    """Present or not."""
    return [project / name for name in MANIFESTS] if project else []


def dependency_words(manifest: Path) -> frozenset[str]:
    """Case-folded."""
    with suppress(BadSetting, ValueError, RecursionError):
        if is_inside(manifest, boundary_of(manifest.parent)) and 0 < (size_of(manifest) or 0) <= _LARGEST:
            return frozenset(_WORD.findall(MANIFESTS[manifest.name](read_text(manifest) or "").casefold()))
    return frozenset()

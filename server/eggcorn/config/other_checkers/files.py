"""Where other checkers keep their configuration, and which reader takes each file."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from eggcorn.config.other_checkers import readers, syntax


class FileKind(NamedTuple):
    read: Callable[[object], readers.Contents]
    mention: str = ""
    """For a file that other tools share: a pattern without which it is not even parsed."""


PROGRAMS = (".js", ".cjs", ".mjs", ".ts", ".cts", ".mts")
_CSPELL_NAMES = [
    f"{dot}cspell{ending}"
    for dot in ("", ".")
    for ending in (".json", ".jsonc", ".yaml", ".yml", *(f".config{end}" for end in (*syntax.SUFFIXES, *PROGRAMS)))
] + ["cSpell.json", ".cSpell.json"]
_KINDS = {
    **dict.fromkeys(sorted(_CSPELL_NAMES), FileKind(readers.cspell)),
    "package.json": FileKind(readers.package_json, r'"cspell"\s*:\s*\{'),
    ".codespellrc": FileKind(readers.codespell),
    "setup.cfg": FileKind(readers.codespell, r"\[codespell\]"),
    ".pre-commit-config.yaml": FileKind(readers.pre_commit, "codespell"),
    **dict.fromkeys(("typos.toml", "_typos.toml", ".typos.toml"), FileKind(readers.typos)),
    "Cargo.toml": FileKind(readers.cargo_toml, "typos"),
    "pyproject.toml": FileKind(readers.pyproject_toml, "codespell|typos"),
}
_VSCODE_SETTINGS = FileKind(readers.vscode_settings, r'"cSpell\.')
_IN_SUBFOLDERS = {
    ".vscode": ("cspell.json", "cSpell.json", ".cspell.json", "settings.json"),
    ".config": tuple(sorted(_CSPELL_NAMES)),
}


def kind_of(file: Path) -> FileKind:
    """A name that is not known can only be one that cspell imports, or that `word-lists` gives."""
    return _VSCODE_SETTINGS if file.name == "settings.json" else _KINDS.get(file.name, FileKind(readers.cspell))


def is_configuration(file: Path) -> bool:
    """As against a list with one word a line."""
    return file.suffix.lower() in syntax.SUFFIXES or file.name in _KINDS


def folder_of(file: Path) -> Path:
    """The folder that a configuration is for."""
    return file.parent.parent if file.parent.name in _IN_SUBFOLDERS else file.parent


def present_in(folder: Path) -> tuple[Path, ...]:
    """By listing the folder, which in a large tree is much quicker than asking for each name."""
    names = _names_in(folder)
    found = [folder / name for name in _KINDS if name in names]
    for subfolder in sorted(names.intersection(_IN_SUBFOLDERS)):
        inner = _names_in(folder / subfolder)
        found += (folder / subfolder / name for name in _IN_SUBFOLDERS[subfolder] if name in inner)
    return tuple(found)


@lru_cache(maxsize=256)
def candidates_in(folder: Path) -> tuple[Path, ...]:
    """What to watch, to learn of a new configuration. A subfolder's own time changes when it gains a file."""
    return tuple(folder / name for name in (*_KINDS, *_IN_SUBFOLDERS) if not name.endswith(PROGRAMS))


def _names_in(folder: Path) -> set[str]:
    with suppress(OSError, ValueError):
        return set(os.listdir(folder))  # noqa: PTH208
    return set()

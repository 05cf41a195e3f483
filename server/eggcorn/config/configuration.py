"""The configuration in force for one document, and the places where its additions are stored."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from eggcorn.config import lists
from eggcorn.config.layers import Layer
from eggcorn.config.paths import absolute
from eggcorn.config.storage import append_line
from eggcorn.config.trust import boundary_of, is_inside
from eggcorn.errors import EggcornError
from eggcorn.finding import Code, Finding
from eggcorn.settings import Settings
from eggcorn.source.names import quoted
from eggcorn.source.normal_forms import normal_word

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@dataclass(frozen=True)
class Exclusion:
    """One layer's `exclude` patterns, and the folder that they start from."""

    patterns: tuple[str, ...]
    base: Path

    def matches(self, path: Path) -> bool | None:
        """True if excluded, False if taken back by a `!` pattern, None if no pattern matches."""
        if not self.patterns or self.base.is_relative_to(path):
            return None
        name = os.path.relpath(path, self.base) if path.drive == self.base.drive else path.name
        return _compiled(self.patterns).check_file(f"{name}/" if os.path.isdir(path) else name).include  # noqa: PTH112


@lru_cache(maxsize=64)
def _compiled(patterns: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(patterns)


@dataclass(frozen=True)
class Configuration:
    settings: Settings
    severities: Mapping[Code, str]
    notices: tuple[str, ...]
    """What the user should hear of, though checking can go on."""
    files: tuple[Path, ...]
    """The lists and sets, present or absent. They are no prose."""
    other_checkers: tuple[Path, ...]
    """The configurations of other checkers that words were taken from."""
    sets_files: tuple[Path, ...]
    layers: tuple[Layer, ...]
    """Lowest first."""
    exclusions: tuple[Exclusion, ...]
    project: Path | None
    user_folder: Path
    word_lists: Mapping[str, Path]
    """The list that takes new words, by scope."""

    @property
    def has_project(self) -> bool:
        return self.project is not None

    def excludes(self, path: Path) -> bool:
        """For a file or a folder. Our lists and sets are no prose. Otherwise the highest layer that matches decides."""
        path = absolute(path)
        if lists.STORE_FOLDER in path.parts or path in self._files:
            return True
        matches = (exclusion.matches(path) for exclusion in reversed(self.exclusions))
        return next((match for match in matches if match is not None), False)

    def add_word(self, word: str, scope: Literal["project", "user"]) -> Path:
        if scope not in self.word_lists:
            raise EggcornError("This document is in no project. Add the word to your own list.")
        line = normal_word(word).strip()
        if not line or not line.isprintable() or list(lists.parse_words(line)) != [" ".join(line.split())]:
            raise EggcornError(f"{self.word_lists[scope]}: {quoted(word)} is not a word that a list can hold.")
        return self._append(self.word_lists[scope], line, self.project if scope == "project" else None)

    def dismiss(self, finding: Finding) -> Path:
        return self._append(self._store / lists.DISMISSED, lists.dismissal_line(finding), self.project)

    def ignore_pair(self, a: str, b: str) -> Path:
        path = self._store / lists.IGNORED_PAIRS
        try:
            return self._append(path, lists.pair_line(lists.parse_pair(f"{a}/{b}")), self.project)
        except ValueError as error:
            raise EggcornError(f"{path}: {error}") from None

    @cached_property
    def _files(self) -> frozenset[Path]:
        return frozenset(self.files)

    @property
    def _store(self) -> Path:
        return self.project / lists.STORE_FOLDER if self.project else self.user_folder

    def _append(self, path: Path, line: str, project: Path | None) -> Path:
        if project and not is_inside(path, boundary_of(project)):
            raise EggcornError(f"{path}: Will not write to it: it leads outside the project {project}.")
        starts_store = project and path.parent == self._store and not os.path.lexists(self._store)
        append_line(path, line)
        if starts_store:
            # Two branches that each add a line would otherwise conflict at the end of the file.
            append_line(self._store / ".gitattributes", "*.txt merge=union")
        return path

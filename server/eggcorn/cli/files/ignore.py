"""What git would ignore, worked out without git, so that a folder need not be a repository."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from eggcorn.cli.files.repository import repository_of
from eggcorn.source.decoding import decode

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@dataclass(frozen=True)
class IgnoreRules:
    """The ignore files in force in one folder. Every path here is absolute."""

    files: tuple[tuple[Path, "GitIgnoreSpec"], ...] = ()
    """The folder and the patterns of each, the nearest first."""

    @classmethod
    def above(cls, folder: Path) -> Self:
        """The rules that a folder inherits from its repository. None if they ignore it: it was asked for by name."""
        top = repository_of(folder)
        if top is None:
            return cls()
        rules = cls().within(top, ".git/info/exclude")
        for parent in reversed(folder.parents):
            if parent.is_relative_to(top):
                rules = rules.within(parent)
        return cls() if folder != top and rules.ignores(folder, is_folder=True) else rules

    def within(self, folder: Path, name: str = ".gitignore") -> Self:
        """These rules, and those of the folder's own file."""
        if not os.path.isfile(folder / name):  # noqa: PTH113 (unlike pathlib, silent about a forbidden folder)
            return self
        from pathspec import GitIgnoreSpec

        patterns = GitIgnoreSpec.from_lines([])
        for line in decode((folder / name).read_bytes()).text.splitlines():
            with suppress(ValueError):  # git skips a malformed pattern.
                patterns += GitIgnoreSpec.from_lines([line])
        return type(self)(((folder, patterns), *self.files))

    def ignores(self, path: Path, is_folder: bool) -> bool:
        for folder, patterns in self.files:
            is_ignored = patterns.check_file(path.relative_to(folder).as_posix() + "/" * is_folder).include
            if is_ignored is not None:
                return is_ignored
        return False

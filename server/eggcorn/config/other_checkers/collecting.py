"""Follows other checkers' configurations to their imports and word lists, and gathers the accepted words.

These files were not written for Eggcorn, so a fault in one is a notice and never stops a check. Nothing is run,
fetched or written, and nothing outside the project is opened unless the user trusts the project.
"""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from eggcorn.config import lists, trust
from eggcorn.config.other_checkers import syntax
from eggcorn.config.other_checkers.files import PROGRAMS, folder_of, is_configuration, kind_of
from eggcorn.config.other_checkers.readers import Contents
from eggcorn.config.paths import absolute
from eggcorn.config.storage import SIZE_LIMIT
from eggcorn.errors import BadSetting
from eggcorn.source.names import harmless
from eggcorn.source.normal_forms import LINE_END

_MOST_FILES = 200
_MOST_CHARACTERS = 2_000_000
"""Of all the configurations together. All the word lists together have the limit of one of our own."""
_WORKSPACE = re.compile(r"\$\{(?:workspace(?:Folder|Root)(?::[^}]*)?|root|cwd)\}")


@dataclass
class ImportedWords:
    words: set[str] = field(default_factory=set)
    configurations: list[Path] = field(default_factory=list)
    """Those that say anything of words."""
    lists: list[Path] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


class Collector:
    """For one call of `collect`."""

    def __init__(self, read_text: Callable[[Path], str | None], is_trusted: Callable[[Path], bool]) -> None:
        self._read_text = read_text
        self._is_trusted = is_trusted
        self._found = ImportedWords()
        self._seen: set[Path] = set()
        self._characters = self._listed_characters = 0
        self._entries: set[str] = set()
        self._dictionaries: list[tuple[str, Contents, Path, Path]] = []
        self._enabled: set[str] = set()

    def collect(self, files: Iterable[Path]) -> ImportedWords:
        for file in files:
            self._configuration(file, folder_of(file), named_by=None)
        for name, contents, file, project in self._dictionaries:
            if name in self._enabled and f"!{name}" not in self._enabled:
                self._take(contents, file, project)
        self._found.words.update(lists.parse_words("\n".join(self._entries)))
        return self._found

    def _configuration(self, file: Path, project: Path, named_by: Path | None) -> None:
        kind = kind_of(file)
        text = self._open(file, project, named_by)
        if text is None or not re.search(kind.mention, text):
            return
        try:
            if file.suffix in PROGRAMS:
                raise ValueError("it is a program. Name its lists in word-lists, and set other-checkers = false")
            self._characters += len(text)
            if self._characters > _MOST_CHARACTERS:
                raise ValueError(f"the configurations have more than {_MOST_CHARACTERS:,} characters in all")
            contents = kind.read(syntax.parse(LINE_END.sub("\n", text), file.suffix))
        except ValueError as error:
            self._found.notices.append(f"{file}: Its accepted words are not read: {error}.")
            return
        if any(contents):
            self._found.configurations.append(file)
        self._enabled.update(contents.enabled)
        self._dictionaries += [(name, own, file, project) for name, own in contents.dictionaries]
        self._take(contents, file, project)
        for name in contents.imports[:_MOST_FILES]:
            self._configuration(_path(name, file), project, named_by=file)

    def _take(self, contents: Contents, file: Path, project: Path) -> None:
        self._entries.update(contents.words)
        for path in (_path(name, file) for name in contents.lists[:_MOST_FILES]):
            if is_configuration(path):
                self._configuration(path, project, named_by=file)
            elif (text := self._open(path, project, named_by=file)) is not None:
                self._found.lists.append(path)
                self._listed_characters += len(text)
                if self._listed_characters > SIZE_LIMIT:
                    self._refuse(f"{file}: {path}", f"the lists have more than {SIZE_LIMIT:,} characters in all")
                    return
                self._entries.add(text)

    def _open(self, path: Path, project: Path, named_by: Path | None) -> str | None:
        """None if it has been read before, or is not to be read."""
        if path in self._seen or len(self._seen) > _MOST_FILES:
            return None
        self._seen.add(path)
        place = f"{named_by}: {harmless(str(path))}" if named_by else str(path)
        if cause := self._objection(path, project):
            self._refuse(place, cause)
            return None
        try:
            text = self._read_text(path)
        except BadSetting as error:
            self._found.notices.append(str(error))
            return None
        # Packages are often not installed where prose is checked.
        if text is None and named_by and "node_modules" not in path.parts:
            self._refuse(place, "there is no such file")
        return text

    def _objection(self, path: Path, project: Path) -> str | None:
        if len(self._seen) > _MOST_FILES:
            return f"the configurations name more than {_MOST_FILES} files"
        if not str(path).isprintable():
            return "its name has a control character"
        # The drive comes first, since on Windows even following a link to a network path sends credentials.
        is_inside = path.drive == project.drive and trust.is_inside(path, trust.boundary_of(project))
        if not (is_inside or self._is_trusted(project)):
            return f"it lies outside the project. Move it inside, {trust.HOW_TO_TRUST}"
        if path.suffix in (".gz", ".trie", ".btrie"):
            return "it is a compiled dictionary, not a list"
        return None

    def _refuse(self, place: str, cause: str) -> None:
        self._found.notices.append(f"{place} is not read: {cause}.")


def _path(name: str, file: Path) -> Path:
    name = _WORKSPACE.sub(lambda _: str(folder_of(file)), name[:1000].replace("\0", "\x01"))
    base = folder_of(file) if file.name == "settings.json" else file.parent
    return absolute(base / os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)

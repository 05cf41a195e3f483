"""From the paths on the command line to the files to read, each once, in a stable order."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from eggcorn.cli.files.ignore import IgnoreRules
from eggcorn.config.paths import absolute, real
from eggcorn.config.trust import boundary_of, is_inside
from eggcorn.formats import format_of, is_code
from eggcorn.formats.files import is_prose, is_unreadable_document

_TOOL_FOLDERS = frozenset({".git", ".hg", ".svn", ".ipynb_checkpoints", "node_modules", "__MACOSX"})
_NO_ESSAY = re.compile(r"[.~].*|.*\.(?:csv|toml)|thumbs\.db|desktop\.ini", re.IGNORECASE)
_TOOL_FILE = re.compile(r"(?:\w+[-_.])?(?:requirements|constraints).*\.txt|robots\.txt", re.IGNORECASE)
_FOUR_WORDS = re.compile(rb"(?m)^[^#\n]*?[A-Za-z](?:,? [A-Za-z\x80-\xff]++){3}")


@dataclass
class Found:
    files: list[Path] = field(default_factory=list)
    unsupported: list[Path] = field(default_factory=list)
    """Documents in a folder, such as PDFs, that Eggcorn cannot read."""
    outside: list[Path] = field(default_factory=list)
    """Links in a folder that lead out of its repository. In a clone, they can point at any of the user's files."""
    excluded: list[Path] = field(default_factory=list)
    """Paths that were named, but that the configuration excludes."""
    errors: list[tuple[Path, OSError]] = field(default_factory=list)


def walk(
    paths: Iterable[Path], excludes: Callable[[Path], bool], comments: bool = False, essays: bool = False
) -> Found:
    """A named file is read whatever its kind. A folder gives its prose, and with `comments` its source code too.

    Among `essays`, a file of any other kind may be a photograph of one, so it counts as unsupported.
    """
    paths = list(paths)
    roots = {root for path in paths if os.path.isdir(path) for root in _roots(path)}  # noqa: PTH112
    walker = _Walker(excludes, comments, essays, roots, set(map(real, paths)))
    for path in paths:
        walker.start_at(path)
    return walker.found


def natural_order(name: str) -> list[tuple[int, str]]:
    """A sort key that puts essay2 before essay10."""
    return [(int(digits or -1), rest) for digits, rest in re.findall(r"([0-9]*)([^0-9]*)", name.casefold())]


class _Walker:
    def __init__(
        self, excludes: Callable[[Path], bool], comments: bool, essays: bool, roots: set[Path], named: set[Path]
    ) -> None:
        self.found = Found()
        self._roots = roots
        self._named = named
        self._excludes = excludes
        self._comments = comments
        self._essays = essays
        self._seen: set[Path] = set()
        self._links: deque[tuple[Path, Path, IgnoreRules]] = deque()

    def start_at(self, path: Path) -> None:
        target = real(path)
        if self._excludes(path):
            self.found.excluded.append(path)
        elif not os.path.isdir(path):  # noqa: PTH112 (whoever reads the file names the cause)
            self._add(path, target)
        else:
            self._enter(path, target, target, IgnoreRules.above(target))
        # Links come last, so that a file that can be reached both ways is reported under its own name.
        while self._links:
            self._follow(*self._links.popleft())

    def _enter(self, folder: Path, target: Path, as_seen: Path, rules: IgnoreRules) -> None:
        """`folder` is as the user would write it, `target` has no links, and `as_seen` is as the rules see it."""
        if not self._is_new(target):
            return
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: (natural_order(entry.name), entry.name))
            rules = rules.within(as_seen)
        except OSError as error:
            self.found.errors.append((folder, error))
            return
        for entry in entries:
            name = entry.name
            is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()  # noqa: PTH112
            if not (_may_hold_prose(entry) if is_folder else self._is_read(name) or self._is_missed(name)):
                continue
            path = folder / name
            if rules.ignores(as_seen / name, is_folder) or self._excludes(path) or _is_tool_file(path):
                continue
            if not is_folder and not self._is_read(name):
                self.found.unsupported.append(path)
            elif entry.is_symlink():
                self._links.append((path, as_seen / name, rules))
            elif is_folder:
                self._enter(path, target / name, as_seen / name, rules)
            elif entry.is_file():
                self._add(path, target / name)

    def _follow(self, link: Path, as_seen: Path, rules: IgnoreRules) -> None:
        target = real(link)
        if as_seen.parent.is_relative_to(target):
            return  # It leads back up, to a folder that would hold it again.
        if target not in self._named and not any(is_inside(target, root) for root in self._roots):
            self.found.outside.append(link)
            return
        try:
            target.stat()
        except OSError as error:
            self.found.errors.append((link, error))
            return
        if target.is_file():
            self._add(link, target)
        elif target.is_dir():
            self._enter(link, target, as_seen, rules)

    def _is_missed(self, name: str) -> bool:
        return is_unreadable_document(name) or (self._essays and not _NO_ESSAY.fullmatch(name))

    def _is_read(self, name: str) -> bool:
        if is_prose(name):
            return True
        return self._comments and not name.startswith(".") and is_code(format_of(name) or "text")

    def _add(self, path: Path, target: Path) -> None:
        if self._is_new(target):
            self.found.files.append(path)

    def _is_new(self, target: Path) -> bool:
        is_new = target not in self._seen
        self._seen.add(target)
        return is_new


def _roots(folder: Path) -> tuple[Path, Path]:
    """Where the links in a named folder may lead. If it is a link itself, its own content is one such place."""
    return boundary_of(absolute(folder)), real(folder)


def _is_tool_file(path: Path) -> bool:
    """pip's requirements.txt and the like. The name alone cannot tell them from an essay on requirements."""
    with suppress(OSError):  # Whoever reads the file names the cause.
        if _TOOL_FILE.fullmatch(path.name) and path.is_file():
            with path.open("rb") as file:
                return not _FOUR_WORDS.search(file.read(4096).replace(b"\0", b""))
    return False


def _may_hold_prose(folder: os.DirEntry[str]) -> bool:
    is_virtual_environment = os.path.exists(Path(folder, "pyvenv.cfg"))  # noqa: PTH110
    return folder.name not in _TOOL_FOLDERS and not is_virtual_environment

"""Who wrote a file, and for which assignment.

Only folders that the teacher names are assignments. Folders inside them could as well be classes or writers, and a
wrong guess would put one learner's work on another's page.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from eggcorn.cli.files.walk import natural_order
from eggcorn.cli.terminal import printable
from eggcorn.config.paths import absolute

_NAME_BYTES = 230  # With a number and an extension, this still fits a file system's 255.


class Origin(NamedTuple):
    assignment: str
    path: PurePosixPath
    """From the assignment's folder."""


class Assignments:
    def __init__(self, named: Sequence[Path], files: Iterable[str]) -> None:
        """`files` are all that were found at the `named` paths, readable or not."""
        paths = [absolute(file) for file in files]
        folders = list(dict.fromkeys(absolute(path) for path in named if path.is_dir()))
        if len(folders) > 1:
            # A wildcard puts week10 before week2. Any other order is the teacher's own.
            if folders in (sorted(folders, key=str), sorted(folders, key=lambda folder: str(folder).casefold())):
                folders.sort(key=lambda folder: natural_order(str(folder)))
            homes = dict.fromkeys(_home(path, folders) for path in paths)
            folders = [folder for folder in dict.fromkeys([*folders, *homes]) if folder in homes]
        else:
            folders = [_shared_folder(paths)]
        names = [folder.name for folder in folders]
        if len(set(names)) < len(names):
            shared = len(_shared_folder(folders).parts)
            names = ["/".join(folder.parts[shared:]) for folder in folders]
        self._names = dict(zip(folders, map(printable, names), strict=True))
        self.in_order = list(self._names.values())

    def origin(self, file: str) -> Origin:
        path = absolute(file)
        folder = _home(path, list(self._names)) if len(self._names) > 1 else next(iter(self._names))
        return Origin(self._names[folder], PurePosixPath(printable("/".join(path.parts[len(folder.parts) :]))))

    def label(self, file: str) -> str:
        """Enough of a file's path for the teacher to find it."""
        assignment, path = self.origin(file)
        return f"{assignment}/{path}" if len(self._names) > 1 else str(path)


def writer_names(origins: Sequence[Origin]) -> list[str]:
    """The same string for each essay of one writer.

    Two files of one assignment that differ only in extension or case may be two people's, so each keeps its whole name.
    """
    stems = [str(origin.path).removesuffix(origin.path.suffix) for origin in origins]
    places = [(origin.assignment, _person(stem)) for origin, stem in zip(origins, stems, strict=True)]
    shared = {person for (_, person), files in Counter(places).items() if files > 1}
    spellings: dict[str, str] = {}
    return [
        str(origin.path) if person in shared else spellings.setdefault(person, stem)
        for origin, stem, (_, person) in zip(origins, stems, places, strict=True)
    ]


def file_names(names: Iterable[str], extension: str, reserved: Iterable[str] = ()) -> Iterator[str]:
    """A safe file name for each, made distinct also on a file system that ignores case."""
    taken = set(reserved)
    for name in names:
        stem = re.sub(r'[<>:"/\\|?*]|^\.+$', "-", name).encode()[:_NAME_BYTES].decode(errors="ignore")
        choices = (f"{stem}{ending}{extension}" for ending in chain([""], (f"-{number}" for number in count(2))))
        choice = next(choice for choice in choices if _folded(choice) not in taken)
        taken.add(_folded(choice))
        yield choice


def _person(stem: str) -> str:
    return " ".join(re.sub(r"[_.-]", " ", _folded(stem)).split())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _home(path: Path, folders: Sequence[Path]) -> Path:
    return next((folder for folder in path.parents if folder in folders), path.parent)


def _shared_folder(paths: Sequence[Path]) -> Path:
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    return Path(*(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)))

"""`--changed REV`: keep the findings on lines that were added or altered since a revision.

git says which files changed, but the lines are compared here, as Eggcorn reads them. git's own diff calls UTF-16
and Word files binary, counts a notebook's JSON lines, and takes a change of line ends for a change of every line.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rapidfuzz.distance import Indel

from eggcorn.cli.files.batch import STDIN, CheckedFile
from eggcorn.cli.files.lines import Lines
from eggcorn.cli.files.places import places
from eggcorn.cli.files.repository import GitFailed, git, repository_of
from eggcorn.config.paths import real
from eggcorn.errors import EggcornError, UnreadableDocument
from eggcorn.formats.files import Document, decode_document

_Line = tuple[str | None, int]
"""A part's label, and a line's number in that part."""


class Changes:
    def __init__(self, revision: str, paths: Iterable[Path]) -> None:
        self._unchanged: set[Path] = set()
        self._earlier: dict[Path, tuple[Path, str]] = {}
        """For a changed file: its repository, and git's name for what it held before."""
        for top in {_repository(path) for path in paths}:
            # A commit hook asks for the changes since HEAD also at the first commit, when everything is new.
            if revision != "HEAD" or git(top, "rev-list", "--max-count=1", "--all"):
                self._compare(top, _base(top, revision))

    def touch(self, path: Path) -> bool:
        return real(path) not in self._unchanged

    def narrow(self, file: CheckedFile) -> CheckedFile:
        earlier = self._earlier_document(file) if file.count else None
        if earlier is None:
            return file
        changed = _changed_lines(earlier, file.document)
        kept = {
            (place.part.label, place.finding)
            for place in places(file)
            if any((place.part.label, line) in changed for line in range(place.line, place.end_line + 1))
        }
        findings = ([each for each in findings if (part.label, each) in kept] for part, findings in file.parts())
        return replace(file, findings=tuple(findings))

    def _compare(self, top: Path, base: str) -> None:
        # A file that git does not track is in neither list, and so is new throughout.
        self._unchanged.update(top / name for name in _fields(git(top, "ls-files", "-z", "--recurse-submodules")))
        fields = iter(_fields(git(top, "diff", "--name-status", "-z", "--find-renames", base, "--")))
        for status, old_name in zip(fields, fields, strict=True):
            path = top / (next(fields) if status[0] in "RC" else old_name)
            self._unchanged.discard(path)
            if status != "A":
                self._earlier[path] = (top, f"{base}:{old_name}")

    def _earlier_document(self, file: CheckedFile) -> Document | None:
        if file.path and (earlier := self._earlier.get(real(file.path))):
            top, blob = earlier
            with suppress(UnreadableDocument):
                return decode_document(git(top, "cat-file", "blob", blob), file.name)
        return None


def _repository(path: Path) -> Path:
    if path == STDIN:
        raise EggcornError("--changed needs files, not standard input")
    if top := repository_of(real(path)):
        return top
    raise EggcornError(f"--changed needs a git repository, and {path} is not in one")


def _base(top: Path, revision: str) -> str:
    """Where the work at hand left the revision's branch, so that what others did there since is not counted."""
    try:
        commit = git(top, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    except GitFailed as error:
        raise GitFailed(
            f"--changed: cannot find the revision “{revision}” ({error}). A shallow clone must fetch it first."
        ) from error
    with suppress(GitFailed):  # A shallow clone may hold both commits but not their common ancestor.
        return git(top, "merge-base", commit, "HEAD").decode().strip()
    return commit


def _changed_lines(old: Document, new: Document) -> set[_Line]:
    before, after = _lines(old), _lines(new)
    # Lines on one side alone need no aligning. Without them, little is left for the quadratic part.
    shared = set(before.values()) & set(after.values())
    old_texts = [text for text in before.values() if text in shared]
    new_lines = [line for line, text in after.items() if text in shared]
    changed = set(after)
    for block in Indel.editops(old_texts, [after[line] for line in new_lines]).as_matching_blocks():
        changed.difference_update(new_lines[block.b : block.b + block.size])
    return changed


def _lines(document: Document) -> dict[_Line, str]:
    return {
        (part.label, number): text
        for part in document.parts
        for number, text in enumerate(Lines(document, part).texts(), 1)
        if text
    }


def _fields(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]

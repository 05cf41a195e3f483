"""The `--output` folder. Eggcorn replaces only what it wrote itself, and never takes its own feedback for an essay.

A page is known by its signature. A Word file or a mark book is the teacher's to edit, so it counts as Eggcorn's only
while its digest is in the folder's record.
"""

import hashlib
import tempfile
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from eggcorn.errors import EggcornError

SIGNATURE = "<!doctype html>\n<!-- Feedback written by Eggcorn -->\n"
RECORD = ".eggcorn-written"


def is_feedback_page(path: Path) -> bool:
    if path.suffix.lower() not in (".html", ".htm") or not path.is_file():
        return False
    # Windows PowerShell's `>` writes UTF-16: without its zero bytes, the signature is there.
    with path.open("rb") as file:
        return SIGNATURE.splitlines()[1].encode() in file.read(4 * len(SIGNATURE)).replace(b"\0", b"")


def is_handed_back(path: Path, named: Sequence[Path]) -> bool:
    """Whether a walk met this Word file in an output folder that lies inside the folder of essays."""
    if path.suffix.lower() != ".docx":
        return False
    inside = list(takewhile(lambda inner: inner not in named, [path, *path.parents]))[1:]
    return any(path.relative_to(folder).as_posix() == name for folder in inside for _, name in _read_record(folder))


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._digests = {digest for digest, _ in _read_record(path)}

    def check_free(self, name: str) -> None:
        file = self.path / name
        is_linked = any(
            (self.path / inner).is_symlink() for inner in (Path(RECORD), Path(name), *Path(name).parents[:-1])
        )
        if is_linked or (file.exists() and file.stat().st_size and not self._is_ours(file)):
            raise EggcornError(
                f"{file} was changed, or Eggcorn did not write it, so it is left alone. "
                "Move it away, or choose another --output."
            )

    def write(self, name: str, data: bytes) -> None:
        self.check_free(name)
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if file.suffix != ".html":
            # Noted first, and beside the old digest, so that either file is known after a crash.
            self._digests.add(digest := hashlib.sha256(data).hexdigest())
            with (self.path / RECORD).open("a", encoding="utf-8") as record:
                record.write(f"{digest} {name}\n")
        _replace(file, data)

    def _is_ours(self, file: Path) -> bool:
        return is_feedback_page(file) or hashlib.sha256(file.read_bytes()).hexdigest() in self._digests


def _read_record(folder: Path) -> list[tuple[str, str]]:
    """The digest and name of each file that was written."""
    file = folder / RECORD
    lines = file.read_text("utf-8", "replace").splitlines() if file.is_file() else []
    return [line.partition(" ")[::2] for line in lines]


def _replace(file: Path, data: bytes) -> None:
    """A file that was cut short would pass for the teacher's own, and block the next run."""
    with tempfile.TemporaryDirectory(prefix=".eggcorn-", dir=file.parent) as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(data)
        draft.replace(file)

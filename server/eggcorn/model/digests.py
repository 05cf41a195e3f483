"""The SHA-256 of a file. A large file's is remembered, since reading all of a model would slow every start."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from eggcorn.locations import cache_folder

_LARGE = 2**21
_SAMPLES = 64
_SAMPLE_SIZE = 4096


def short_digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size < _LARGE:
            return hashlib.file_digest(file, "sha256").hexdigest()
        fingerprint = _fingerprint(file)
        note = cache_folder() / "models" / "digests" / short_digest(path.resolve())
        with suppress(OSError, ValueError):
            # The fingerprint comes last, so a note that was cut short does not match.
            digest, noted = note.read_text(encoding="ascii").split()
            if noted == fingerprint:
                return digest
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(f"{digest} {fingerprint}", encoding="ascii")
    return digest


def _fingerprint(file: BinaryIO) -> str:
    """A copy can keep a file's size and mtime, but not its ctime. Windows has no ctime, so the content is sampled."""
    status = os.fstat(file.fileno())
    samples = hashlib.sha256()
    for offset in range(0, status.st_size, status.st_size // _SAMPLES):
        file.seek(offset)
        samples.update(file.read(_SAMPLE_SIZE))
    return short_digest((status.st_size, status.st_mtime_ns, status.st_ctime_ns, samples.digest()))

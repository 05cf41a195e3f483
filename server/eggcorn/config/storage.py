"""Reading and appending to the small text files of a configuration.

A read never waits on a pipe or device. An append never alters a byte that is there, and leaves a whole line or none.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from eggcorn.errors import BadSetting, EggcornError
from eggcorn.locations import cache_folder
from eggcorn.source.decoding import Decoded, decode
from eggcorn.source.normal_forms import LINE_END

SIZE_LIMIT = 20_000_000


def size_of(path: Path) -> int | None:
    """None if there is no such file. Raises BadSetting for one that is not safe to open."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise BadSetting(f"{path}: Cannot read it: {error.strerror}.") from None
    if not stat.S_ISREG(status.st_mode):
        raise BadSetting(f"{path}: Cannot read it: it is not a regular file.")
    if status.st_size > SIZE_LIMIT:
        raise BadSetting(f"{path}: Cannot read it: it is larger than {SIZE_LIMIT // 1_000_000} MB.")
    return status.st_size


def read_text(path: Path) -> str | None:
    """None if there is no such file."""
    decoded = _read(path)
    return None if decoded is None else decoded.text


def append_line(path: Path, line: str) -> None:
    """Add the line, in the file's own encoding and with its line ends, unless it is there."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _turn_to_write():
            old = _read(path)
            text, encoding = ("", "utf-8") if old is None else (old.text, old.encoding)
            if line in LINE_END.split(text):
                return
            line_end = match[0] if (match := LINE_END.search(text)) else "\n"
            opening = line_end if text and not text.endswith(("\n", "\r")) else ""
            _append(path, f"{opening}{line}{line_end}".encode(encoding))
    except UnicodeEncodeError:
        raise EggcornError(f"{path}: Cannot write “{line}” in {encoding}. Save the file as UTF-8.") from None
    except OSError as error:
        raise EggcornError(f"{path}: Cannot write to it: {error.strerror}.") from None


def _read(path: Path) -> Decoded | None:
    size = size_of(path)
    if size is None:
        return None
    try:
        # The kernel's endless files, such as those in /proc, pass for regular but have no size.
        return decode(path.read_bytes() if size else b"")
    except OSError as error:
        raise BadSetting(f"{path}: Cannot read it: {error.strerror}.") from None
    except EggcornError as error:
        raise BadSetting(f"{path}: Cannot read it: {error}") from None


def _append(path: Path, data: bytes) -> None:
    """One system call, so that a kill cannot leave half a word. A full disk can, and then it is taken back."""
    with path.open("ab", buffering=0) as file:
        written = file.write(data)
        try:
            if written < len(data):
                file.write(data[written:])  # Raises the cause.
        except OSError:
            file.truncate(file.tell() - written)
            raise
        os.fsync(file.fileno())


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """Appending is atomic except on Windows, so a cache in which no lock can be made is no reason to lose a word."""
    from filelock import FileLock

    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(cache_folder() / "lists.lock", timeout=2))
        yield

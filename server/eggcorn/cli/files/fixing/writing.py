"""Replaces a file's content, so that a kill or a full disk leaves the old text or the new, never a part of either."""

import os
import shutil
import stat
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from eggcorn.errors import EggcornError


def check_replaceable(path: Path, old: bytes) -> None:
    """Raise unless the file may be written and still holds `old`. A rename would get past a read-only file."""
    target = path.resolve()
    if not target.is_file():
        raise EggcornError("it is gone, or is not a regular file")
    if not (os.access(target, os.W_OK) and target.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)):
        raise EggcornError("it is read-only")
    if (backup := _backup_of(target)).exists():
        raise EggcornError(f"an earlier fix was cut short. Its old text is in {backup}: compare, then delete that")
    if target.read_bytes() != old:
        raise EggcornError("it changed after it was checked. Run the command again")


def replace_content(path: Path, old: bytes, new: bytes) -> None:
    """Keeps the file's permissions, owner and links. Raises EggcornError or OSError, and then the file is as it was."""
    target = path.resolve()
    check_replaceable(target, old)
    status = target.stat()
    prefix = f".eggcorn-{zlib.crc32(os.fsencode(target.name)):08x}-"
    for left_by_a_kill in target.parent.glob(f"{prefix}*.tmp"):
        left_by_a_kill.unlink()
    descriptor, name = tempfile.mkstemp(".tmp", prefix, target.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            can_rename = status.st_nlink == 1 and _give_owner(draft, status)
            file.write(new if can_rename else old)
            file.flush()
            os.fsync(file.fileno())
        check_replaceable(target, old)
        if can_rename:
            shutil.copystat(target, draft)
            os.utime(draft)
            draft.replace(target)
        else:
            backup = draft.replace(_backup_of(target))
            _overwrite(target, old, new, backup)
    finally:
        draft.unlink(missing_ok=True)


def _give_owner(draft: Path, status: os.stat_result) -> bool:
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(draft, status.st_uid, status.st_gid)
    return (draft.stat().st_uid, draft.stat().st_gid) == (status.st_uid, status.st_gid)


def _backup_of(target: Path) -> Path:
    return target.with_name(f"{target.name[:60]}.eggcorn-backup")


def _overwrite(target: Path, old: bytes, new: bytes, backup: Path) -> None:
    """A rename would part a file from its hard links or its owner. The backup stays until the content is whole."""
    try:
        _put(target, new)
    except (OSError, KeyboardInterrupt):
        _put(target, old)
        backup.unlink()
        raise
    backup.unlink()


def _put(target: Path, data: bytes) -> None:
    with target.open("r+b") as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())

"""Notice changes to named files, also under editors that send no file events.

A look is one `stat` for each file, some microseconds, and no folder is ever listed or watched.
"""

from collections.abc import Iterable
from pathlib import Path

# Seconds between looks, short enough that a saved sets file takes effect within a second.
INTERVAL = 0.3
# Seconds for a save to finish. Halfway through one, the file may be empty or absent.
SAVE_TIME = 0.05

_Stamp = tuple[int, ...] | None


class Watcher:
    def __init__(self) -> None:
        self._stamps: dict[Path, _Stamp] = {}

    def sees_change(self, files: Iterable[Path]) -> bool:
        """A file that is new here counts as changed if it exists, since it may have changed after it was read."""
        stamps = {file: _stamp(file) for file in files}
        changed = any(stamp != self._stamps.get(file) for file, stamp in stamps.items())
        # A reload empties the list for a moment, and the files that come back must not look new.
        self._stamps |= stamps
        return changed


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

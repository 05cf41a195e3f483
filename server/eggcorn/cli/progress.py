"""Progress on stderr: a bar on a terminal, and elsewhere one line for each stage of a model's first fetch."""

import os
import sys
import time

from eggcorn.cli.terminal import is_terminal, printable, tell

_BAR = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"


class Progress:
    """Shows one stage at a time, on one line. Call `clear` before printing anything else."""

    def __init__(self) -> None:
        self._line = ""
        self._began: dict[str, float] = {}
        self._stretch = ("", 0.0, 0.0)
        self._done = 0.0

    def begin(self, message: str, start: float, end: float) -> None:
        """Start on the stretch of a stage between two fractions of it."""
        self._stretch, self._done = (message, start, end), 0.0
        self.show(message, start)

    def advance(self, share: float) -> None:
        """Move on by a share of that stretch. A book takes minutes, and the bar must not stand still for them."""
        message, start, end = self._stretch
        self._done = min(1, self._done + share)
        self.show(message, start + self._done * (end - start))

    def of_model(self, message: str, fraction: float | None) -> None:
        """The `on_progress` of a Checker."""
        if fraction == 1.0:
            self.clear()
            return
        if message not in self._began and not is_terminal(sys.stderr):
            tell(message)
        self.show(message, fraction)

    def show(self, message: str, fraction: float | None) -> None:
        if message not in self._began or not fraction:
            self._began[message] = time.monotonic()
        if not is_terminal(sys.stderr):
            return
        width = _width()
        if fraction:
            # Only tqdm's drawing: its live bars would share a thread and screen rows with the download's hidden ones.
            from tqdm import tqdm

            seconds = time.monotonic() - self._began[message]
            self._draw(tqdm.format_meter(fraction, 1, seconds, width, printable(message), bar_format=_BAR))
        else:
            self._draw(f"{printable(message)}…"[:width])

    def clear(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        if line != self._line:
            print(f"\r{line.ljust(len(self._line))}", end="\r", file=sys.stderr, flush=True)
            self._line = line


def _width() -> int:
    return (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1

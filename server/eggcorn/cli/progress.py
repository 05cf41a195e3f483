"""Progress on stderr: bars on a terminal, and elsewhere one line for each stage of a model's first fetch."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

from eggcorn.cli.terminal import is_terminal, printable, tell

if TYPE_CHECKING:
    from tqdm import tqdm

_BAR = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"


class Progress:
    """Shows one stage at a time. A bar is gone before anything else is printed, and leaves no trace."""

    def __init__(self) -> None:
        self._bar: tqdm[NoReturn] | None = None
        self._told: set[str] = set()

    def of_model(self, message: str, fraction: float | None) -> None:
        """The `on_progress` of a Checker."""
        if fraction == 1.0:
            self.clear()
        elif is_terminal(sys.stderr):
            self.show(message, fraction)
        elif message not in self._told:
            self._told.add(message)
            tell(message)

    def show(self, message: str, fraction: float | None) -> None:
        if not is_terminal(sys.stderr):
            return
        from tqdm import tqdm

        message = printable(message)
        if self._bar is None or self._bar.desc != message:
            self.clear()
            self._bar = tqdm(desc=message, total=1.0, initial=fraction or 0, leave=False, bar_format="{desc}")
        self._bar.bar_format = "{desc}" if fraction is None else _BAR
        self._bar.n = fraction or 0
        self._bar.refresh()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Make room for other output. The bar comes back, with its estimate, at the next `show`."""
        if self._bar is not None:
            self._bar.clear()
        yield
        sys.stdout.flush()

    def clear(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

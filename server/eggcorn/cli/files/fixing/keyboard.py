"""Single keys from the terminal, without Enter."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

END_OF_INPUT = "\x04"

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[Iterator[str]]:
        yield _keys()

    def _keys() -> Iterator[str]:
        while True:
            key = msvcrt.getwch()
            if key == "\x03":
                raise KeyboardInterrupt
            if key in ("\x00", "\xe0"):
                msvcrt.getwch()  # The second half of an arrow or function key looks like a letter.
            else:
                yield key

else:
    import select
    import termios
    import tty

    # An arrow or function key is an escape sequence that holds letters and digits.
    _KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*.|O.|.)?|.", re.DOTALL)

    @contextmanager
    def keyboard() -> Iterator[Iterator[str]]:
        terminal = sys.stdin.fileno()
        usual = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal, termios.TCSANOW)
            yield _keys(terminal)
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)

    def _keys(terminal: int) -> Iterator[str]:
        while True:
            # A shell resets the terminal after Ctrl-Z, and the signal of our return may go to another thread.
            while not select.select([terminal], [], [], 0.2)[0]:
                tty.setcbreak(terminal, termios.TCSANOW)
            yield from _KEY.findall(os.read(terminal, 4096).decode(errors="replace") or END_OF_INPUT)

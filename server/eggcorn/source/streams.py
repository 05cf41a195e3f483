"""Standard input, for a process that waits on it in one thread while another works."""

import os
import sys
from pathlib import Path
from typing import BinaryIO


def take_stdin() -> BinaryIO:
    """Move standard input to a descriptor of its own, and leave an empty one in its place.

    On Windows, a native library looks at standard input as it loads, and waits while another thread is reading it.
    The import of numpy would then never end (numpy issue 24290).
    """
    taken = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with Path(os.devnull).open("rb") as empty:
        os.dup2(empty.fileno(), sys.stdin.fileno())
    return taken

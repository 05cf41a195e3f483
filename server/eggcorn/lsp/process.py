"""The server's life as a process: its streams, its editor, and a prompt end."""

import contextlib
import ctypes
import os
import platform
import sys
from typing import BinaryIO, NoReturn

import psutil

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """glibc would keep a heap for each thread, each as large as that thread ever needed."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def take_stdout() -> BinaryIO:
    """Keep the real stdout for the protocol, and send anything that a library prints to stderr."""
    protocol = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return protocol


def find_editor(pid: int | None) -> psutil.Process | None:
    """None also for an editor that cannot be seen from here, as from inside a container."""
    try:
        return psutil.Process(pid) if pid else None
    except (psutil.Error, ValueError):
        return None


def has_ended(editor: psutil.Process) -> bool:
    try:
        return not editor.is_running() or editor.status() == psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return isinstance(error, psutil.NoSuchProcess)


def leave(status: int) -> NoReturn:
    """End now. A model run cannot be interrupted, and every file is written so that it survives a kill."""
    try:
        for child in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                child.kill()
    finally:
        os._exit(status)

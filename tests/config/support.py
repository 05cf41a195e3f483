"""Shortcuts for resolving, and child processes that meet a full disk, a kill or a read-only place."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from eggcorn.config import Resolver
from eggcorn.errors import BadSetting
from eggcorn.finding import Finding

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, pipes or limits")


def resolve(name="a.md", **overrides):
    return Resolver({key.replace("_", "-"): value for key, value in overrides.items()}).resolve(Path(name), Path.cwd())


def complaint(name="a.md", **overrides):
    with pytest.raises(BadSetting) as raised:
        resolve(name, **overrides)
    return str(raised.value).replace(f"{Path.cwd()}{os.sep}", "")


def finding(word="then", start=0, fingerprint="0a1b2c"):
    return Finding(start, start + len(word), word, "real-word", "", (), word, (), None, False, fingerprint)


def full_disk_at(size):
    """Code after which no file can grow past `size`: a write is cut short there, and the next one fails."""
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


def killed_at(size):
    """Code after which the kernel kills the process in the middle of writing a file of more than `size`."""
    no_core = "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"
    return f"{full_disk_at(size)}; {no_core}; import signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)"


def run_python(*statements):
    """In a child that obeys file permissions, as root otherwise would not."""
    obedient = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
    command = [*(obedient if os.geteuid() == 0 else []), sys.executable, "-B", "-c", "\n".join(statements)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)

"""Finding the editors, giving them a clean home, and waiting for them."""

import os
import re
import shutil
import subprocess
import sysconfig
import time
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[3]
EDITORS = REPOSITORY / "editors"
EGGCORN = Path(sysconfig.get_path("scripts"), "eggcorn")
PATIENCE_SECONDS = 120


def require(program, at_least=None):
    """The program's path. If it is absent or too old, the test is skipped, or fails where the editors are required."""
    tools = Path(os.environ.get("EGGCORN_TOOLS") or REPOSITORY / ".tools")
    found = next(tools.glob(f"*/bin/{program}"), None) or shutil.which(program)
    if found and (at_least is None or _version(found) >= at_least):
        return Path(found)
    reason = f"{program} is {'too old' if found else 'not installed'}: see editors/install-test-editors and .ci/run"
    if os.environ.get("EGGCORN_REQUIRE_EDITORS") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def _version(program):
    first = re.search(r"\d+(\.\d+)+", subprocess.check_output([program, "--version"], text=True))[0]
    return tuple(map(int, first.split(".")))


def environment(home, *first_on_path):
    """Hides the user's own editor settings, but not their cache, which holds the model."""
    folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CONFIG", "DATA", "STATE")}
    path = os.pathsep.join(map(str, [*first_on_path, EGGCORN.parent, os.environ["PATH"]]))
    return {**os.environ, **folders, "PATH": path}


def eventually(observe, expected=True):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (seen := observe()) != expected and time.monotonic() < deadline:
        time.sleep(0.1)
    assert seen == expected, f"expected {expected!r}, but saw {seen!r}"

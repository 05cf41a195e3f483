"""Finding the editors, giving them a clean home, and waiting for them."""

import os
import shutil
import sysconfig
import time
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[3]
EDITORS = REPOSITORY / "editors"
EGGCORN = Path(sysconfig.get_path("scripts"), "eggcorn")
PATIENCE_SECONDS = 120


def require(program):
    """The program's path. Without it the test is skipped, or fails where the editors are required."""
    tools = Path(os.environ.get("EGGCORN_TOOLS") or REPOSITORY / ".tools")
    found = next(tools.glob(f"*/bin/{program}"), None) or shutil.which(program)
    if found:
        return Path(found)
    reason = f"{program} is not installed: see editors/install-test-editors"
    if os.environ.get("EGGCORN_REQUIRE_EDITORS") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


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

"""This copy of Eggcorn: where its data is, whether it is whole, and how to add an optional extra to it."""

import csv
import json
import shlex
import subprocess
import sys
import tomllib
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from eggcorn.errors import EggcornError, ModelUnavailable

PACKAGE = Path(__file__).parent
DATA = PACKAGE / "data"
_IS_CLONE = PACKAGE.parent.name == "server" and (PACKAGE.parents[1] / "pyproject.toml").exists()
CONFUSION_SETS = (PACKAGE.parents[1] if _IS_CLONE else PACKAGE) / "confusion_sets"
"""A clone has them at its top, where teachers look for them, and the build copies them into the package."""
_MODEL_FILES = ("graph.onnx", "adapter.safetensors")
"""What each default model must have beside its `model.toml`."""


@cache
def require_whole() -> None:
    """Most data is optional, since a language may have none, so a lost file would silently cost findings."""
    expected = [DATA]
    for folder in (pin.parent for pin in DATA.glob("*/model.toml")):
        expected += [CONFUSION_SETS / f"{folder.name}.csv", *(folder / name for name in _MODEL_FILES)]
    for record in PACKAGE.parent.glob("eggcorn-*.dist-info/RECORD"):  # The installer's list of files.
        rows = csv.reader(record.read_text(encoding="utf-8").splitlines())
        expected += [PACKAGE.parent / path for path, *_ in rows if path.startswith("eggcorn/data/")]
    if missing := sorted({path for path in expected if not path.exists()}):
        more = f" and {len(missing) - 1} more" if missing[1:] else ""
        raise EggcornError(f"This copy of Eggcorn is not complete: it lacks {missing[0]}{more}. Install it again.")


def read_table(file: Path) -> dict[str, Any]:
    """A TOML file of the shipped data. One that a language does not have is empty."""
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def require_torch(purpose: str) -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise ModelUnavailable(f"{purpose} needs torch and transformers. Install them with: {install_line('torch')}")


def install_line(extra: str) -> str:
    """The command that adds an extra to this very installation, from where it came and with the same installer."""
    from importlib import metadata

    package = metadata.distribution("eggcorn")
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    requirement = f"eggcorn[{extra}]"
    if git := origin.get("vcs_info"):
        requirement += f" @ git+{origin['url']}@{git['commit_id']}"
    elif origin:
        requirement += f" @ {origin['url']}"
    # Without this option, uv takes several gigabytes of CUDA on a Linux machine that has no GPU.
    options = ["--torch-backend", "auto"] if extra == "torch" else []
    if Path(sys.prefix, "uv-receipt.toml").exists():
        words = ["uv", "tool", "install", "--python", "{}.{}".format(*sys.version_info), *options, requirement]
    elif (package.read_text("INSTALLER") or "").strip() == "uv":
        words = ["uv", "pip", "install", "--python", sys.executable, *options, requirement]
    else:
        words = [sys.executable, "-m", "pip", "install", requirement]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)

"""torch and transformers are an optional extra. Whoever needs them and lacks them is told the line to type."""

import json
import shlex
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from eggcorn.errors import ModelUnavailable


def has_torch() -> bool:
    return bool(find_spec("torch") and find_spec("transformers"))


def require_torch(purpose: str) -> None:
    if not has_torch():
        raise ModelUnavailable(f"{purpose} needs torch and transformers. Install them with: {install_line('torch')}")


def install_line(extra: str) -> str:
    """The command that adds an extra to this very installation, from where it came and with the same installer."""
    package = metadata.distribution("eggcorn")
    requirement = f"eggcorn[{extra}]"
    if origin := json.loads(package.read_text("direct_url.json") or "{}"):
        version_control = origin.get("vcs_info")
        url = (
            f"{version_control['vcs']}+{origin['url']}@{version_control['commit_id']}"
            if version_control
            else origin["url"]
        )
        requirement += f" @ {url}"
    # Without this option, uv takes several gigabytes of CUDA on a Linux machine that has no GPU.
    options = ["--torch-backend", "auto"] if extra == "torch" else []
    if Path(sys.prefix, "uv-receipt.toml").exists():
        words = ["uv", "tool", "install", *options, requirement]
    elif (package.read_text("INSTALLER") or "").strip() == "uv":
        words = ["uv", "pip", "install", "--python", sys.executable, *options, requirement]
    else:
        words = [sys.executable, "-m", "pip", "install", requirement]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)

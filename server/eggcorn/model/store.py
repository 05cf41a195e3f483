"""Gets a model onto the disk: fetched once, converted once, and from then on read without the network.

A finished step appears by one rename, under a lock, so an interrupted or simultaneous run leaves a good cache.
"""

import hashlib
import io
import re
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from eggcorn.errors import ModelUnavailable
from eggcorn.locations import cache_folder

Progress = Callable[[str, float | None], None]

_CONVERSION = 4
"""Raise this whenever `convert.py` writes something else."""
_CHECKSUM = "checksum.txt"
_SAFE_FILES = ["config.json", "model*.safetensors*", "*token*.json", "vocab.*", "merges.txt", "*.model"]


def is_folder(name: str) -> bool:
    """Told by its form alone. Otherwise a folder in a stranger's repository could pose as the default model."""
    return Path(name).is_absolute() or name.startswith(".")


def model_folder(name: str) -> Path:
    """The model's place in the cache."""
    origin = str(Path(name).resolve()) if is_folder(name) else name
    label = re.sub(r"[^\w.-]", "-", Path(origin).name)
    return cache_folder() / "models" / f"{label}-{_digest(origin)}"


def model_stamp(name: str) -> str | None:
    """A value that changes when the model does, or None before it is fetched."""
    try:
        if is_folder(name):
            files = sorted(Path(name).iterdir())
            return _digest([_CONVERSION, *((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files)])
        return _digest([_CONVERSION, _snapshot(name).name])
    except OSError:
        return None


def fetched(name: str, on_progress: Progress) -> Path:
    """The folder with the model's original files."""
    if is_folder(name):
        return Path(name).resolve(strict=True)
    if model_stamp(name) is None or not (_snapshot(name) / "config.json").exists():
        with _lock(name):
            snapshot = _download(name, on_progress)
            draft = model_folder(name) / "snapshot.part"
            draft.write_text(snapshot, encoding="utf-8")
            draft.replace(draft.with_suffix(".txt"))
    return _snapshot(name)


def converted(name: str, on_progress: Progress) -> Path:
    """The folder with the model's 8-bit form."""
    if _is_whole(_conversion_folder(name)):
        return _conversion_folder(name)
    source = fetched(name, on_progress)
    on_progress(f"Converting {name} to 8 bits", None)
    with _lock(name):
        target = _conversion_folder(name)
        if not _is_whole(target):
            for outdated in model_folder(name).glob("onnx-*"):
                shutil.rmtree(outdated)
            draft = target.with_suffix(".part")
            draft.mkdir()
            _convert(source, draft)
            (draft / _CHECKSUM).write_bytes(_checksum(draft))
            draft.rename(target)
    return target


def _is_whole(folder: Path) -> bool:
    """Damaged weights would load without complaint, and give wrong findings."""
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    total = 0
    for path in sorted(path for path in folder.iterdir() if path.name != _CHECKSUM):
        with path.open("rb") as file:
            while block := file.read(2**22):
                total = zlib.crc32(block, total)
    return b"%d" % total


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def _snapshot(name: str) -> Path:
    return Path((model_folder(name) / "snapshot.txt").read_text(encoding="utf-8", errors="replace"))


def _conversion_folder(name: str) -> Path:
    return model_folder(name) / f"onnx-{model_stamp(name)}"


def _lock(name: str) -> Any:
    from filelock import FileLock

    model_folder(name).mkdir(parents=True, exist_ok=True)
    return FileLock(model_folder(name) / "lock")


def _download(name: str, on_progress: Progress) -> str:
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import logging
    from tqdm import tqdm

    message, is_running = f"Fetching {name}", True

    class Reporter(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*args, **{**options, "file": io.StringIO(), "disable": False})

        def display(self, *_: Any, **__: Any) -> None:
            # A bar draws itself once more when it is collected, long after the download.
            if is_running and self.unit == "B" and self.total:
                on_progress(message, min(self.n / self.total, 0.99))

    logging.set_verbosity_error()
    on_progress(message, None)
    try:
        snapshot = str(snapshot_download(name, allow_patterns=_SAFE_FILES, tqdm_class=Reporter))
    finally:
        is_running = False
    if not any(Path(snapshot).glob("*.safetensors")):
        raise ModelUnavailable("it has no safetensors weights, and other kinds can run code")
    return snapshot


def _convert(source: Path, target: Path) -> None:
    # -P keeps the working folder, which may be a stranger's repository, off the module path.
    command = [sys.executable, "-P", "-m", "eggcorn.model.convert", str(source), str(target)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        cause = child.stdout.read().decode(errors="replace").strip()
        if child.wait():
            shutil.rmtree(target)
            raise ModelUnavailable(cause or f"its conversion ended with status {child.returncode}")

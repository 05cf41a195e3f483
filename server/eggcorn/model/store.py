"""Gets a model onto the disk: fetched once, converted once, and from then on read without the network.

A finished step appears by one rename, under a lock, so an interrupted or simultaneous run leaves a good cache.
"""

import os
import re
import shutil
import subprocess
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from eggcorn.errors import ModelUnavailable
from eggcorn.installation import require_torch
from eggcorn.locations import cache_folder
from eggcorn.model.digests import file_digest, short_digest
from eggcorn.model.hub import SAFE_FILES, download
from eggcorn.model.hub import Progress as Progress
from eggcorn.model.shipped import TOKENIZER, DefaultModel, default_in, default_models, default_named

_CONVERSION = 7
"""Raise this whenever `convert.py` writes something else."""
_CHECKSUM = "checksum.txt"
_KEPT_SECONDS = 7 * 24 * 3600
"""How long an unused conversion stays. Another installation of Eggcorn, such as an editor's, may share the cache."""
_FIRST_RELEASE = "*-{0}/onnx-{0}*".format("[0-9a-f]" * 12)
"""The conversions of version 0.1.0, also of models that may never be used again. It does not mark them as used."""


def is_folder(name: str) -> bool:
    """Told by its form alone. Otherwise a folder in a stranger's repository could pose as the default model."""
    return Path(name).is_absolute() or name.startswith(".")


def model_folder(name: str) -> Path:
    """The model's place in the cache."""
    origin = str(Path(name).resolve()) if is_folder(name) else name
    label = re.sub(r"[^\w.-]", "-", Path(origin).name)
    return cache_folder() / "models" / f"{label}-{short_digest(origin)}"


def model_stamp(name: str) -> str | None:
    """A value that changes when the model or its adapter does, or None before it is fetched."""
    default = default_named(name)
    try:
        if is_folder(name):
            files = sorted(file for file in Path(name).iterdir() if any(map(file.match, SAFE_FILES)))
            source: object = [(file.name, file_digest(file)) for file in files]
        else:
            snapshot = _snapshot(name)
            source = default.sha256 if default else snapshot.name
    except OSError:
        return None
    # Under another name, the weights may be those of any default model.
    models = [default] if default else default_models()
    shipped = [file_digest(file) for own in models for file in (own.graph, own.adapter, own.exits) if file.exists()]
    return short_digest([_CONVERSION, source, shipped])


def fetched(name: str, on_progress: Progress) -> Path:
    """The folder with the model's original files."""
    if is_folder(name):
        return Path(name).resolve(strict=True)
    if folder := _offline_copy(name):
        if not _is_sound(name, folder):
            raise ModelUnavailable(f"the files in {folder} are incomplete or of another model. Copy them again")
        return folder
    if model_stamp(name) is None or not _is_sound(name, _snapshot(name)):
        with _lock(name):
            default = default_named(name)
            snapshot = _download_pinned(default, on_progress) if default else download(name, None, on_progress)
            draft = model_folder(name) / "snapshot.part"
            draft.write_text(str(snapshot), encoding="utf-8")
            draft.replace(draft.with_suffix(".txt"))
    return _snapshot(name)


def converted(name: str, on_progress: Progress) -> Path:
    """The folder with the model's 8-bit form."""
    if not _is_whole(target := _conversion_folder(name)):
        if not (is_folder(name) or default_named(name)):
            require_torch("a model other than the default")  # Say so before the download, not after it.
        source = fetched(name, on_progress)
        on_progress(f"Converting {name} to 8 bits", None)
        with _lock(name):
            if not _is_whole(target := _conversion_folder(name)):
                outdated = (cache_folder() / "models").glob(_FIRST_RELEASE)
                for waste in [target, *target.parent.glob("int8-*.part"), *outdated]:
                    shutil.rmtree(waste, ignore_errors=True)
                draft = target.with_suffix(".part")
                draft.mkdir()
                _convert(source, draft)
                (draft / _CHECKSUM).write_bytes(_checksum(draft))
                draft.rename(target)
    _remove_unused(target)
    return target


def _download_pinned(model: DefaultModel, on_progress: Progress) -> Path:
    for afresh in False, True:  # The hub's cache may hold a damaged copy.
        try:
            snapshot = download(model.name, model.revision, on_progress, afresh)
        except OSError as error:
            advice = f"If this machine is offline, copy the model's files to {model.offline_folders[0]}"
            raise ModelUnavailable(f"{str(error).rstrip('.')}. {advice}") from error
        if _is_sound(model.name, snapshot):
            return snapshot
    raise ModelUnavailable(f"the files that were downloaded to {snapshot} are not the expected ones")


def _remove_unused(in_use: Path) -> None:
    """A folder's time is that of its last use. The cache may be read-only."""
    with suppress(OSError):
        os.utime(in_use)
        for folder in in_use.parent.glob("int8-*"):
            if folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(folder)


def _is_sound(name: str, snapshot: Path) -> bool:
    """Whether the files are still there, and a default model's weights are the pinned ones."""
    default = default_named(name)
    is_pinned = default is None or (default_in(snapshot) == default and (snapshot / TOKENIZER).exists())
    return is_pinned and (snapshot / "config.json").exists()


def _offline_copy(name: str) -> Path | None:
    default = default_named(name)
    return next(filter(Path.is_dir, default.offline_folders), None) if default else None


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


def _snapshot(name: str) -> Path:
    note = model_folder(name) / "snapshot.txt"
    return _offline_copy(name) or Path(note.read_text(encoding="utf-8", errors="replace"))


def _conversion_folder(name: str) -> Path:
    return model_folder(name) / f"int8-{model_stamp(name)}"


def _lock(name: str) -> Any:
    from filelock import FileLock

    model_folder(name).mkdir(parents=True, exist_ok=True)
    return FileLock(model_folder(name) / "lock")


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

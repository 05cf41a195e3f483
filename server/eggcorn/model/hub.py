"""Downloads a model from the Hugging Face hub, into the hub's own cache."""

import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from eggcorn.errors import ModelUnavailable

Progress = Callable[[str, float | None], None]

SAFE_FILES = ["config.json", "model*.safetensors*", "*token*.json", "vocab.*", "merges.txt", "*.model"]


def download(name: str, revision: str | None, on_progress: Progress, afresh: bool = False) -> Path:
    # Windows lets few users make symlinks. The hub copies instead, and would warn about it at length.
    os.environ.setdefault("HF_HUB_DISABLE_SYMLINKS_WARNING", "1")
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
        snapshot = Path(
            snapshot_download(
                name, revision=revision, allow_patterns=SAFE_FILES, force_download=afresh, tqdm_class=Reporter
            )
        )
    finally:
        is_running = False
    if not any(snapshot.glob("*.safetensors")):
        raise ModelUnavailable("it has no safetensors weights, and other kinds can run code")
    return snapshot

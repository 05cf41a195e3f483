"""A path's two full forms: as the user sees it, and as the file system does."""

import os
from pathlib import Path


def absolute(path: str | Path) -> Path:
    """Without `..`, but with its links: a project is where the user sees it."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def real(path: str | Path) -> Path:
    """With its links followed. `Path.resolve` raises on a loop of links before Python 3.13."""
    return Path(os.path.realpath(path))

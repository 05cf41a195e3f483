"""Where Eggcorn keeps a user's files. Neither folder need exist."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("EGGCORN_CACHE_DIR") or platformdirs.user_cache_dir("eggcorn", appauthor=False))


def config_folder() -> Path:
    return Path(os.environ.get("EGGCORN_CONFIG_DIR") or platformdirs.user_config_dir("eggcorn", appauthor=False))

"""Eggcorn finds misspellings and real words in the wrong place. Start reading at `checker.py`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eggcorn.checker import Checker, Source
    from eggcorn.confusion.sets import read_sets
    from eggcorn.errors import EggcornError
    from eggcorn.finding import Finding
    from eggcorn.settings import Settings

__version__ = "0.1.0"
__all__ = ["Checker", "EggcornError", "Finding", "Settings", "Source", "read_sets"]

_HOMES = {
    "Checker": "checker",
    "EggcornError": "errors",
    "Finding": "finding",
    "Settings": "settings",
    "Source": "checker",
    "read_sets": "confusion.sets",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that `--help` and a cached run do not pay for spaCy."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"eggcorn.{_HOMES[name]}"), name)

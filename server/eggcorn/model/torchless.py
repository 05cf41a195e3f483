"""Keeps torch out of a process that does not need it. For a command's entry point only, never for the library."""

import sys
from importlib import import_module


def import_spacy_without_torch() -> None:
    """spaCy imports torch whenever it is installed, which costs over a second and about 200 MB."""
    if "torch" in sys.modules:
        return
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import_module("spacy")
    finally:
        del sys.modules["torch"]

"""Keeps torch out of a process that does not need it. For a command's entry point only, never for the library."""

import sys
from importlib import import_module
from types import SimpleNamespace
from typing import Any


def import_spacy_without_torch() -> None:
    """spaCy imports torch whenever it is installed, which costs over a second and about 200 MB.

    It also imports its own command line, with two HTTP libraries, for the sake of `spacy.info`. That is left out too.
    """
    if "torch" in sys.modules or "spacy" in sys.modules:
        return
    stand_ins: dict[str, Any] = {"torch": None, "spacy.cli.info": SimpleNamespace(info=None)}
    sys.modules.update(stand_ins)
    try:
        import_module("spacy")
    finally:
        for name in stand_ins:
            del sys.modules[name]

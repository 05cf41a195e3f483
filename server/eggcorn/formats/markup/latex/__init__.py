"""LaTeX and Sweave, read as a stream of commands and groups. Nothing is expanded; `names.py` says what is known."""

from eggcorn.formats.markup.latex.reader import read
from eggcorn.formats.markup.latex.regions import blocks

__all__ = ["blocks", "read"]

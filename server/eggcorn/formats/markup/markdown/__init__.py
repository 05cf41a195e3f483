"""Markdown and its dialects, parsed a block at a time by pulldown-cmark.

The parser knows CommonMark and GitHub's additions. It gets a copy of the block in which the other dialects' markup is
masked (`masking.py`). What is left of theirs inside a sentence is found afterwards (`inline.py`).
"""

from eggcorn.formats.markup.markdown.cutting import blocks
from eggcorn.formats.markup.markdown.reader import read

__all__ = ["blocks", "read"]

"""Source to passages, comments and markup dependencies, from one parse. Start at `parsing.py`."""

from eggcorn.formats.parsing import Parse, parse, passages
from eggcorn.formats.passage import PLACEHOLDER, Passage
from eggcorn.formats.table import format_of, is_code

__all__ = ["PLACEHOLDER", "Parse", "Passage", "format_of", "is_code", "parse", "passages"]

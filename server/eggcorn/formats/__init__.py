"""Source to passages: readable prose with a map back to the source. Start at `reading.py`."""

from eggcorn.formats.names import format_of, is_code
from eggcorn.formats.passage import PLACEHOLDER, Passage
from eggcorn.formats.reading import passages

__all__ = ["PLACEHOLDER", "Passage", "format_of", "is_code", "passages"]

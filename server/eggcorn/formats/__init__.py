"""Source to passages: readable prose with a map back to the source. Start at `reading.py`."""

from eggcorn.formats.names import format_of, is_code
from eggcorn.formats.passage import STAND_IN, Passage
from eggcorn.formats.reading import passages

__all__ = ["STAND_IN", "Passage", "format_of", "is_code", "passages"]

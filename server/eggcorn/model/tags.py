"""What the tagger's outputs mean. Training and checking both read them from here, so that they agree.

The tagger is the masked model after fine-tuning. From one unmasked pass, it gives each *unit* (a word, a number or a
placeholder) a tag, the little word that is missing before it if one is, and the word that should replace it.
"""

import re
from collections.abc import Sequence
from enum import IntEnum

from tokenizers import Encoding

UNIT = re.compile(r"\w+(?:'\w+)*")
ENDING_CLASSES = 256


class Tag(IntEnum):
    KEEP = 0
    REPLACE = 1
    DELETE = 2
    JOIN = 3
    """With the next unit."""


def ending_class(tokens: Sequence[int]) -> int:
    """A replacement is predicted as its first token and this hash of its last, which tells "cat" from "cat's"."""
    return 0 if len(tokens) == 1 else 1 + tokens[-1] % (ENDING_CLASSES - 1)


def unit_positions(text: str, encoding: Encoding, window: int) -> dict[int, tuple[int, int]]:
    """From the offset of each unit within the first `window` tokens to the positions of its first and last token."""
    positions = {}
    for unit in UNIT.finditer(text):
        first, last = encoding.char_to_token(unit.start()), encoding.char_to_token(unit.end() - 1)
        if first is not None and last is not None and last < window:
            positions[unit.start()] = first, last
    return positions

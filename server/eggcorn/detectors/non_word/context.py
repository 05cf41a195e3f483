"""What the rest of a document tells about an unknown word."""

from collections.abc import Container, Mapping
from typing import NamedTuple


class PassageContext(NamedTuple):
    """What a passage's suspects may depend on. Look-ups are noted, and are done again when their answers change."""

    vocabulary: Mapping[str, int]
    """How often the document's prose has each word."""
    code_words: Container[str] = ()
    """The case-folded words of its code, links and labels."""
    flag_unknown: bool = False
    is_cell: bool = False
    dependencies: Container[str] = ()
    """The case-folded words in the names of the project's dependencies."""

"""What a check concludes about one place in a sentence, before it is mapped back to the source."""

from dataclasses import dataclass

from eggcorn.finding import Alternative, Code
from eggcorn.text.sentence import Word


@dataclass(frozen=True, slots=True)
class Detection:
    code: Code
    words: tuple[Word, ...]
    """The adjacent words to replace: one, or several for a phrase or a stray space."""
    alternatives: tuple[Alternative, ...]
    """Best first, in the written word's case, with straight apostrophes."""
    sure: bool = False
    note: str | None = None

"""A sentence as the checks see it."""

from dataclasses import dataclass
from typing import NamedTuple

PLACEHOLDER_READING = "X"
"""What the model reads in place of code, maths or an address."""


class Word(NamedTuple):
    """Letters, perhaps with apostrophes inside, which are always straight. Hyphens separate words."""

    text: str
    start: int
    """The offset in its sentence's text."""
    at: int
    """The offset in its passage's text."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    """What the model reads: single spaces, straight apostrophes, and a neutral placeholder for code and addresses."""
    words: tuple[Word, ...]
    """The words that can be checked. Numbers, addresses, identifiers and placeholders are not among them."""

    @property
    def is_title(self) -> bool:
        """Whether most of its words have a capital, which is then no sign of a name."""
        return 2 * sum(word.text[0].isupper() for word in self.words) > len(self.words) + 1

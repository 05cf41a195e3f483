"""What a check returns. Offsets are half-open and count code points in the untouched source."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Code = Literal["non-word", "real-word", "repeated-word", "article", "word-form", "missing-word", "extra-word"]
CODES: dict[Code, str] = {
    "non-word": "A misspelled word",
    "real-word": "A real word in the wrong place",
    "repeated-word": "The same word twice in a row",
    "article": "“A” where “an” belongs, or the reverse",
    "word-form": "A word with the wrong ending",
    "missing-word": "A little word that was left out",
    "extra-word": "A little word that does not belong",
}


class Alternative(NamedTuple):
    """A word that the writer may have meant, free of markup, and the estimated chance that they did."""

    word: str
    probability: float


@dataclass(frozen=True, slots=True)
class Finding:
    start: int
    end: int
    word: str
    """The source from `start` to `end`."""
    code: Code
    message: str
    suggestions: tuple[str, ...]
    """Replacements for `word`, best first. They keep its case, its apostrophe style and any markup inside it."""
    reading: str
    """`word` as it reads: no markup, entities decoded, straight apostrophes. This is what a word list holds."""
    alternatives: tuple[Alternative, ...]
    """`suggestions` as they read, in the same order."""
    note: str | None
    """An explanation for the writer, such as a confusion set's note."""
    sure: bool
    """Whether the first suggestion is safe to apply unseen."""
    fingerprint: str
    """A digest of the word and its neighbours, which edits elsewhere leave alone. Dismissals are keyed by it."""

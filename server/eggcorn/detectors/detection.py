"""What a detector concludes about one place in a sentence, before it is mapped back to the source."""

from dataclasses import dataclass

from eggcorn.finding import Alternative, Code
from eggcorn.text.sentence import Word


@dataclass(frozen=True, slots=True)
class Detection:
    code: Code
    words: tuple[Word, ...]
    """The adjacent words to replace, never none. A missing word's neighbour stands for it: "go" becomes "to go". An
    extra word takes one neighbour with it, and a repeated word both copies: "the the" becomes "the"."""
    alternatives: tuple[Alternative, ...]
    """Best first, in the written word's case, with straight apostrophes."""
    sure: bool = False
    note: str | None = None
    margin: float | None = None
    """Log odds above the detector's threshold. The document's evidence is added, and what ends above zero is reported,
    so a detector may return a little less than zero. None if the decision is final and the document has no say."""

    @property
    def is_flagged(self) -> bool:
        """Whether its sentence alone is enough to report it."""
        return self.margin is None or self.margin > 0

    def touches(self, other: "Detection", reach: int = 0) -> bool:
        """Whether the two share a word or, with a `reach` of 1, stand side by side."""
        return self.words[0].start <= other.words[-1].end + reach and other.words[0].start <= self.words[-1].end + reach

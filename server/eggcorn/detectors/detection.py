"""What a detector concludes about one place in a sentence, before it is mapped back to the source."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from eggcorn.finding import Alternative, Code
from eggcorn.text.sentence import Sentence, Word

_LEAST_SHARE = 0.03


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
    topic_word: str = ""
    """The written word, if it is rare enough to belong to the document's subject."""

    @property
    def is_flagged(self) -> bool:
        """Whether its sentence alone is enough to report it."""
        return self.margin is None or self.margin > 0

    def touches(self, other: "Detection", reach: int = 0) -> bool:
        """Whether the two share a word or, with a `reach` of 1, stand side by side."""
        return self.words[0].start <= other.words[-1].end + reach and other.words[0].start <= self.words[-1].end + reach

    def with_odds_raised(self, log_odds: float) -> "Detection":
        """With further evidence against the written word."""
        factor, total = math.exp(log_odds), sum(each.probability for each in self.alternatives)
        if self.code == "non-word" and self.margin is not None:
            # Its margin is the log odds of a slip. Its fixes add up to less, since none of them may be the word.
            total = 1 / (1 + math.exp(-self.margin))
        scale = factor / (1 - total + factor * total)
        alternatives = tuple(each._replace(probability=each.probability * scale) for each in self.alternatives)
        return replace(self, alternatives=alternatives)

    def in_case_of(self, sentence: Sentence) -> "Detection":
        """For a detection in `recased(sentence)`."""
        if not sentence.text.isupper():
            return self
        return replace(self, alternatives=tuple(each._replace(word=each.word.upper()) for each in self.alternatives))


def alternatives_by_odds(ranked: Sequence[tuple[str, float]]) -> tuple[Alternative, ...]:
    """From words with their log odds against the written one: the first, and those others that have a chance."""
    odds = [math.exp(min(log_odds, 50)) for _, log_odds in ranked]
    return tuple(
        Alternative(word, own / (1 + sum(odds)))
        for index, ((word, _), own) in enumerate(zip(ranked, odds, strict=True))
        if not index or own > _LEAST_SHARE * sum(odds)
    )

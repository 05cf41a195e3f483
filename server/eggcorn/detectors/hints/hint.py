"""A reason, from the word lists, to think that a word is a slip for another."""

from collections.abc import Container, Iterable
from typing import NamedTuple, Protocol

from eggcorn.model.queries import MaskedScores
from eggcorn.text.sentence import Sentence, Word


class Hint(NamedTuple):
    word: Word
    meant: str
    prior: float
    """From how common the other reading is, and the likelihood of the slip."""
    note: str | None = None
    """In place of the note for words that look alike."""

    def score(self, scores: MaskedScores) -> float:
        """The other word must fit far better, and also fit well."""
        written, meant = scores.comparable
        return self.prior + meant - written + scores.words[1] / 2 if all(scores.tokens) else float("-inf")


class HintSource(Protocol):
    def hints(self, sentence: Sentence, doubted: Container[Word]) -> Iterable[Hint]:
        """`doubted` has the words of which the tagger is not quite sure."""

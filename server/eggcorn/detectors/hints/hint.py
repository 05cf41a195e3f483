"""A reason, found without the model, to think that a word is a slip for another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from eggcorn.model.queries import MaskedScores
from eggcorn.text.sentence import Sentence, Word


class Hint(NamedTuple):
    word: Word
    meant: str
    prior: float
    """From how common the other reading is, and the likelihood of the slip."""
    grounds: tuple[Word, ...]
    """The words that it rests on. If one of them has a finding already, the hint is void."""

    def score(self, scores: MaskedScores) -> float:
        """The other word must fit far better, and also fit well."""
        written, meant = scores.comparable
        return self.prior + meant - written + scores.words[1] / 2 if all(scores.tokens) else float("-inf")


HintSource = Callable[[Sentence], Iterable[Hint]]

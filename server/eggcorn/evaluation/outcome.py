"""What the model makes of a trial, kept in a form from which any threshold's result follows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from eggcorn.detectors.real_word.mu_rule import passing
from eggcorn.evaluation.trial import Trial
from eggcorn.model.queries import MaskedQuery, MaskedScores

_TRIALS_AT_ONCE = 1000


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    scores: MaskedScores

    @property
    def unspellable(self) -> bool:
        """Whether the model's vocabulary cannot spell one of the forms."""
        return not all(self.scores.tokens)

    @property
    def correction(self) -> tuple[str, float]:
        """What a false alarm would suggest for the right word."""
        return self.suggestion(self.trial.right, mu=1)

    def suggestion(self, written: str, mu: float) -> tuple[str, float]:
        """What the μ rule puts for the written form, and the log of how many times as likely that is."""
        forms = self.trial.query.words
        ranked = passing(self.scores, forms.index(written), [mu] * len(forms))
        return (forms[ranked[0][1]], ranked[0][0]) if ranked else (written, 0.0)

    def flags(self, written: str, mu: float) -> bool:
        return self.suggestion(written, mu)[0].lower() != written.lower()

    def fixes(self, written: str, mu: float) -> bool:
        """Case is ignored, so a swap of case alone counts as fixed unless it is turned into another word."""
        return self.suggestion(written, mu)[0].lower() == self.trial.right.lower()


def outcomes(
    trials: Sequence[Trial], score: Callable[[Sequence[MaskedQuery]], list[MaskedScores]]
) -> Iterator[list[Outcome]]:
    """A part at a time, so that the caller can show progress."""
    for first in range(0, len(trials), _TRIALS_AT_ONCE):
        some = trials[first : first + _TRIALS_AT_ONCE]
        yield list(map(Outcome, some, score([trial.query for trial in some])))

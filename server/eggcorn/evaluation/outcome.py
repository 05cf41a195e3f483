"""What the model makes of a trial, kept in a form from which any threshold's result follows."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from eggcorn.evaluation.trial import Trial
from eggcorn.model.queries import MaskedQuery, MaskedScores

_TRIALS_AT_ONCE = 1000


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    favourite: str
    """The likeliest form. It is the suggestion, whichever form was written."""
    margins: dict[str, float]
    """For each form, the log of how many times as likely the favourite is."""
    unspellable: bool
    """Whether the model's vocabulary cannot spell one of the forms."""

    def flags(self, written: str, mu: float) -> bool:
        return self.favourite.lower() != written.lower() and self.margins[written] > math.log(mu)

    def fixes(self, written: str, mu: float) -> bool:
        """Case is ignored, so a swap of case alone counts as fixed unless it is turned into another word."""
        result = self.favourite if self.flags(written, mu) else written
        return result.lower() == self.trial.right.lower()


def outcome_of(trial: Trial, scores: MaskedScores) -> Outcome:
    by_form = dict(zip(trial.gap.words, scores.comparable, strict=True))
    favourite = max(by_form, key=by_form.__getitem__)
    # The model has no opinion of a word that it cannot spell, so such a word is never flagged.
    margins = {form: by_form[favourite] - score if score > -math.inf else -math.inf for form, score in by_form.items()}
    return Outcome(trial, favourite, margins, not all(scores.tokens))


def outcomes(
    trials: Sequence[Trial], score: Callable[[Sequence[MaskedQuery]], list[MaskedScores]]
) -> Iterator[list[Outcome]]:
    """A part at a time, so that the caller can show progress."""
    for first in range(0, len(trials), _TRIALS_AT_ONCE):
        some = trials[first : first + _TRIALS_AT_ONCE]
        yield list(map(outcome_of, some, score([trial.gap for trial in some])))

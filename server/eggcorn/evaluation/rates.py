"""False alarms and misses at a threshold μ, and the μ to propose for a set."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from eggcorn.confusion.sets import ConfusionSet
from eggcorn.evaluation.outcome import Outcome

PAPER_MU = 10.0
ROUND_MUS = (*(step * 10.0**power for power in range(6) for step in (1, 2, 5)), 1e6)


class Rate(NamedTuple):
    cases: int
    total: int

    @property
    def share(self) -> float | None:
        return self.cases / self.total if self.total else None


class Rates(NamedTuple):
    false_alarms: Rate
    misses: Rate
    misses_with_case_swaps: Rate
    """The paper's count, in which "To" for "to" is an error too."""


class Proposal(NamedTuple):
    mu: float
    rates: Rates
    enough_uses: bool
    """Whether the text has enough uses of the set to show a rate as low as the one asked for."""


def rates_at(outcomes: Sequence[Outcome], mu: float | None) -> Rates:
    """With no `mu`, each set is judged by its own or else by the paper's."""
    false_alarms = 0
    errors: Counter[bool] = Counter()
    misses: Counter[bool] = Counter()
    for outcome in outcomes:
        trial = outcome.trial
        threshold = mu_for(trial.confusion_set, mu)
        false_alarms += outcome.flags(trial.right, threshold)
        for written in trial.errors:
            is_case_swap = written.lower() == trial.right.lower()
            errors[is_case_swap] += 1
            misses[is_case_swap] += not outcome.fixes(written, threshold)
    return Rates(
        Rate(false_alarms, len(outcomes)), Rate(misses[False], errors[False]), Rate(misses.total(), errors.total())
    )


def mu_for(confusion_set: ConfusionSet, mu: float | None) -> float:
    return mu or confusion_set.mu or PAPER_MU


def propose(outcomes: Sequence[Outcome], false_alarm_rate: float) -> Proposal:
    """The smallest round μ that should keep false alarms on new text of the same kind within the rate.

    A threshold that k of n correct uses pass is passed by a new one with a chance of at most (k + 1) / (n + 1), which
    is the bound of split conformal prediction. With too few uses to meet it, μ never goes below the paper's.
    """
    allowed = int(false_alarm_rate * (len(outcomes) + 1)) - 1
    enough_uses = allowed >= 0
    # At 1 a toss-up would be flagged.
    choices = [mu for mu in ROUND_MUS if mu >= (2 if enough_uses else PAPER_MU)]
    safe = (mu for mu in choices if rates_at(outcomes, mu).false_alarms.cases <= max(allowed, 0))
    mu = next(safe, choices[-1])
    return Proposal(mu, rates_at(outcomes, mu), enough_uses)


@dataclass(frozen=True)
class Measurement:
    """One model on one body of data."""

    data: str
    model: str
    outcomes: Sequence[Outcome]
    mu: float | None
    false_alarm_rate: float | None
    """The rate for which to propose each set's μ, or None to propose nothing."""

    @cached_property
    def rates(self) -> Rates:
        return rates_at(self.outcomes, self.mu)

    @cached_property
    def set_rates(self) -> dict[ConfusionSet, Rates]:
        return {each: rates_at(outcomes, self.mu) for each, outcomes in self._by_set.items()}

    @cached_property
    def proposals(self) -> dict[ConfusionSet, Proposal]:
        if self.false_alarm_rate is None:
            return {}
        return {each: propose(outcomes, self.false_alarm_rate) for each, outcomes in self._by_set.items()}

    @cached_property
    def trade_off(self) -> dict[float, Rates]:
        return {mu: rates_at(self.outcomes, mu) for mu in ROUND_MUS}

    @cached_property
    def false_alarms(self) -> list[Outcome]:
        """The surest first."""
        flagged = [
            each for each in self.outcomes if each.flags(each.trial.right, mu_for(each.trial.confusion_set, self.mu))
        ]
        return sorted(flagged, key=lambda each: -each.correction[1])

    @property
    def shared_mu(self) -> float | None:
        """None if the sets are judged by different thresholds."""
        first, *rest = {mu_for(each, self.mu) for each in self._by_set}
        return None if rest else first

    @cached_property
    def _by_set(self) -> dict[ConfusionSet, list[Outcome]]:
        groups = defaultdict(list)
        for outcome in self.outcomes:
            groups[outcome.trial.confusion_set].append(outcome)
        return dict(sorted(groups.items(), key=lambda group: label(group[0]).lower()))


def label(confusion_set: ConfusionSet) -> str:
    return "/".join(confusion_set.members)

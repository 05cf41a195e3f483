"""The protocol's arithmetic, on scores that the tests choose."""

import math
import random

import pytest

from eggcorn.confusion.sets import ConfusionSet
from eggcorn.evaluation.outcome import Outcome
from eggcorn.evaluation.rates import propose, rates_at
from eggcorn.evaluation.trial import Trial
from eggcorn.model.queries import MaskedQuery, MaskedScores


def outcome(right, own_mu=None, **weights):
    words = tuple(weights)
    trial = Trial(ConfusionSet(words, own_mu), MaskedQuery("Go ", words, " bed."), right, tuple(set(words) - {right}))
    scores = tuple(math.log(weight) if weight else -math.inf for weight in weights.values())
    return Outcome(trial, MaskedScores(scores, tuple(int(weight > 0) for weight in weights.values()), 0.0))


@pytest.mark.parametrize(
    ("weights", "false_alarms", "misses", "with_case_swaps"),
    [
        ({"to": 100, "To": 1, "too": 1, "two": 1}, 0, 0, 0),
        ({"to": 100, "To": 90, "too": 11, "two": 9}, 0, 1, 1),
        ({"to": 1, "To": 100, "too": 1, "two": 1}, 0, 0, 0),
        ({"to": 20, "To": 1, "too": 100, "two": 1}, 0, 2, 3),
        ({"to": 1, "To": 50, "too": 100, "two": 1}, 1, 2, 2),
    ],
    ids=["clear", "too close", "another case wins", "a wrong fix is a miss", "false alarm"],
)
def test_the_papers_protocol(weights, false_alarms, misses, with_case_swaps):
    assert rates_at([outcome("to", **weights)], 10) == ((false_alarms, 1), (misses, 2), (with_case_swaps, 3))


def test_a_given_mu_outranks_a_sets_own():
    outcomes = [outcome("to", own_mu=100, to=1, too=50)]
    assert rates_at(outcomes, None).false_alarms.cases == 0
    assert rates_at(outcomes, 10).false_alarms.cases == 1


def test_a_word_that_the_model_cannot_spell_is_never_flagged():
    unspellable = outcome("to", to=0, too=1)
    assert unspellable.unspellable
    assert rates_at([unspellable], 10)[:2] == ((0, 1), (1, 1))


def test_few_uses_never_lower_mu_but_can_raise_it():
    easy = [outcome("to", to=1000, too=1)] * 20
    assert propose(easy, 0.005).mu == 10
    assert not propose(easy, 0.005).enough_uses
    assert propose([*easy, outcome("to", to=1, too=70)], 0.005).mu == 100
    assert propose(easy * 10, 0.005).mu == 2


def test_a_proposal_keeps_its_rate_on_new_text():
    draw = random.Random(0)

    def text(uses):
        return [outcome("to", to=1, too=math.exp(draw.gauss(-3, 4))) for _ in range(uses)]

    rates = [rates_at(text(500), propose(text(300), 0.02).mu).false_alarms.share for _ in range(20)]
    assert 0.005 < sum(rates) / len(rates) <= 0.02

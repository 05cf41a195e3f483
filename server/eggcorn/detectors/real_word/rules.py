"""The rules that judge a listed pair by its probability ratio alone, with nothing fitted."""

import math

from eggcorn.model.queries import MaskedScores
from eggcorn.settings import Sensitivity

SAFE_MU: dict[Sensitivity, float] = {"low": 3000, "normal": 300, "high": 30}
_OVERWHELMING = math.log(100)


def passes_plain_rule(scores: MaskedScores, candidate: int, mu: float) -> bool:
    """The paper's rule: the candidate is more than μ times as likely. The written word is the gap's first."""
    return scores.tokens[0] > 0 and log_ratio(scores, candidate) > math.log(mu)


def passes_safe_rule(scores: MaskedScores, candidate: int, sensitivity: Sensitivity) -> bool:
    """The plain rule with a high μ, unless a word outside the set is overwhelmingly likelier still."""
    is_outdone = scores.best - scores.comparable[candidate] > _OVERWHELMING
    return not is_outdone and passes_plain_rule(scores, candidate, SAFE_MU[sensitivity])


def log_ratio(scores: MaskedScores, candidate: int) -> float:
    return scores.comparable[candidate] - scores.comparable[0]

"""The two regressions behind the weights. Both pull toward a prior, so that a small sample adjusts another fit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from eggcorn.detectors.non_word.weights import Features


class Choice(NamedTuple):
    """Some options, of which those marked were right."""

    options: Sequence[Features]
    right: Sequence[bool]
    weight: float = 1.0


def yes_or_no(features: Features, answer: bool, weight: float = 1.0) -> Choice:
    """Logistic regression is a choice between the features and nothing."""
    return Choice([features, {}], [answer, not answer], weight)


def fit_choices(
    choices: Sequence[Choice], prior: Features, l2_strength: float, without: Sequence[str] = ()
) -> Features:
    """Conditional logit: make the right options likely under a softmax of the weighted features."""
    choices = [choice for choice in choices if any(choice.right)]
    options = [option for choice in choices for option in choice.options]
    names = sorted({name for option in options for name in option} - set(without))
    values = np.array([[option.get(name, 0.0) for name in names] for option in options], float)
    right = np.array([flag for choice in choices for flag in choice.right])
    sizes = [len(choice.options) for choice in choices]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(choices)), sizes)
    weights = np.array([choice.weight for choice in choices])
    centre = np.array([prior.get(name, 0.0) for name in names])

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        scores = values @ point
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner]) + 1e-300
        every, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        slope = values.T @ (weights[owner] * odds * (1 / every[owner] - right / good[owner]))
        offset = point - centre
        return weights @ np.log(every / good) + l2_strength * offset @ offset / 2, slope + l2_strength * offset

    fitted = minimize(loss, centre, jac=True, method="L-BFGS-B", options={"maxiter": 2000}).x
    return {name: round(float(weight), 3) for name, weight in zip(names, fitted, strict=True)}

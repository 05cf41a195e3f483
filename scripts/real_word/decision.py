"""Fits the confidence model on the tabulated suspects, and measures it by cross-validation."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from scripts.real_word.gather import Row, emphasis

FOLDS = 5
_LEAST_PAIR_ROWS = 3
_PAIR_FREEDOM = 1.5
"""The spread that a pair's own offset is expected to have, in log odds."""
_WRONG_FIX_WEIGHT = 0.3
"""A labelled edit may have more right answers than its label names."""

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    injected_weight: float
    real_errors: int
    """All the scored errors of the labelled files, reachable or not."""
    non_word_fixes: int
    """How many of them the lexicon does not know, and the non-word check fixes."""
    injected_errors: int
    edited_words: int
    noisy_sources: frozenset[str]
    """Clean files with too many unmarked errors to count alarms on."""


class Decision(NamedTuple):
    weights: dict[str, float]
    pairs: dict[str, float]

    def log_odds(self, rows: Sequence[Row]) -> Scores:
        return np.array(
            [
                self.weights["constant"]
                + self.pairs.get(row.pair, 0)
                + sum(self.weights.get(name, 0) * value for name, value in row.evidence.items())
                for row in rows
            ]
        )


class Rates(NamedTuple):
    threshold: float
    real_fixed: float
    injected_fixed: float
    stray: float


def fit_decision(rows: Sequence[Row], injected_weight: float, uses: Callable[[str], bool]) -> Decision:
    """`uses` picks the features by name, and the pairs' own offsets by the name "pairs"."""
    names = [name for name in rows[0].evidence if uses(name)]
    counts = Counter(row.pair for row in rows if row.group != "injected" or row.is_fix)
    pairs = sorted(pair for pair, count in counts.items() if count >= _LEAST_PAIR_ROWS and uses("pairs"))
    values = np.array([[row.evidence[name] for name in names] for row in rows], float)
    mean, spread = values.mean(axis=0), values.std(axis=0) + 1e-6
    is_pair = np.array([row.pair for row in rows])[:, None] == np.array(pairs, str)
    importance = [_importance(row, injected_weight) for row in rows]
    fit = LogisticRegression(solver="newton-cholesky")
    fit.fit(np.hstack([(values - mean) / spread, is_pair * _PAIR_FREEDOM]), [row.is_fix for row in rows], importance)
    weights = fit.coef_[0][: len(names)] / spread
    return Decision(
        {"constant": float(fit.intercept_[0] - weights @ mean), **dict(zip(names, weights.tolist(), strict=True))},
        dict(zip(pairs, (fit.coef_[0][len(names) :] * _PAIR_FREEDOM).tolist(), strict=True)),
    )


def _importance(row: Row, injected_weight: float) -> float:
    if row.group == "injected":
        return injected_weight * emphasis(row.evidence)
    return _WRONG_FIX_WEIGHT if row.touches_edit and not row.is_fix else 1


def held_out_scores(table: Table, uses: Callable[[str], bool]) -> Scores:
    scores, folds = np.zeros(len(table.rows)), np.array([row.sentence % FOLDS for row in table.rows])
    for fold in range(FOLDS):
        decision = fit_decision([r for r in table.rows if r.sentence % FOLDS != fold], table.injected_weight, uses)
        scores[folds == fold] = decision.log_odds([row for row in table.rows if row.sentence % FOLDS == fold])
    return scores


def best_of_sites(table: Table, scores: Scores) -> list[tuple[float, Row]]:
    """Each site's best candidate, strongest first."""
    best: dict[tuple[str, int], tuple[float, Row]] = {}
    for at in np.argsort(-scores):
        best.setdefault((table.rows[at].group, table.rows[at].site), (float(scores[at]), table.rows[at]))
    return list(best.values())


def on_edited_text(table: Table, best: Sequence[tuple[float, Row]]) -> list[tuple[float, Row]]:
    return [(score, row) for score, row in best if row.group == "clean" and row.source not in table.noisy_sources]


def rates_at(table: Table, scores: Scores, alarms_per_thousand: float) -> Rates:
    best = best_of_sites(table, scores)
    threshold, _ = on_edited_text(table, best)[round(alarms_per_thousand * table.edited_words / 1000)]
    real = [row for score, row in best if score > threshold and row.group == "real"]
    return Rates(
        threshold,
        (sum(row.is_scored for row in real) + table.non_word_fixes) / table.real_errors,
        sum(row.is_fix for score, row in best if score > threshold and row.group == "injected") / table.injected_errors,
        sum(not row.touches_edit for row in real) / max(1, len(real)),
    )

"""Fits the decision, which turns the tagger's odds into those of real text, and chooses its thresholds.

The right proposals are those that fix a real error. The wrong ones come mostly from the held-out clean text. A few
true errors remain in that text, so its alarms are not all false.
"""

import json
import shutil
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from eggcorn.detectors.tagger.decision import FILE, CodeDecision, log_odds
from eggcorn.detectors.tagger.detector import LEAST_MASKED, is_worth_masking
from eggcorn.detectors.tagger.proposal import masked_features
from eggcorn.language.language import data_folder
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.loading import load_scorer
from eggcorn.model.queries import MaskedScores
from training.tagger.cases import (
    INJECTED,
    Case,
    Text,
    add_masked_features,
    cases_in,
    clean_texts,
    injected_texts,
    real_texts,
)
from training.tagger.recipe import Recipe

_SENSITIVITIES = {"low": 0.4, "normal": 1, "high": 3.2}
"""As multiples of the recipe's alarms."""
_LEAST_THRESHOLDS = {"low": 0.0, "normal": -1.0, "high": -2.0}
"""Where false alarms are very rare, the allowed number would let in proposals that are mostly wrong."""
_MASKED_CODES = ("real-word", "word-form")
_MASKED_FEATURES = frozenset(masked_features(MaskedScores((0, 0), (1, 1), 0)))
_FOLDS = 5
_EXPECTED = {"bias": -3.0, "odds": 0.8, "ratio": 0.2, "by rule": 3.0, "noun for verb": 3.0}
"""Where there are few real errors to learn from, the weights stay near these, and the others near zero."""
_SPREAD, _PAIR_SPREAD, _BIAS_SPREAD = 0.5, 1.1, 5.0
_LEAST_PAIR_CASES = 4
_INJECTED_WEIGHT = 0.4
_BESIDE_AN_ERROR = 0.4
"""The weight of a wrong proposal in a sentence with real errors. Its label names only one of the right answers."""

Scores = NDArray[np.float64]
Weights = dict[str, float]


def install(recipe: Recipe, data: Path, work: Path) -> None:
    """Put the adapter in the package, and beside it a decision that is fitted to it on the 8-bit path."""
    folder = data_folder(recipe.language)
    for name in "adapter.safetensors", "exits.safetensors":
        shutil.copyfile(work / name, folder / name)
    model = CachedScorer(load_scorer(recipe.model))
    real, clean = list(real_texts(recipe, data)), list(clean_texts(recipe, work))
    real += islice(injected_texts(recipe, work, clean), recipe.injected)
    words = sum(len(text.sentence.text.split()) for text in clean)
    codes, found = fit(recipe, cases_in(real + clean, recipe.language, model), words, model)
    print(report(real, found, words))
    write_decision(folder / FILE, model, codes)


def write_decision(file: Path, model: CachedScorer, codes: dict[str, CodeDecision]) -> None:
    fitted = {"tagger": model.tagger, "codes": {code: asdict(own) for code, own in codes.items()}}
    file.write_text(json.dumps(fitted, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def fit(
    recipe: Recipe, cases: Sequence[Case], words: int, model: CachedScorer
) -> tuple[dict[str, CodeDecision], list[tuple[float, Case]]]:
    """Each code's decision, and each place's best proposal with its margin under cross-validation."""
    codes, found = {}, []
    for code, alarms in recipe.alarms.items():
        own = [case for case in cases if case.proposal.code == code]
        allowed = alarms * words / 1000
        quick, scores = _cross_validated(own, _MASKED_FEATURES)
        masked = None
        if code in _MASKED_CODES:
            threshold = _threshold(_best(own, scores), allowed, "normal")
            fitted = np.flatnonzero(scores > threshold + LEAST_MASKED)
            add_masked_features([own[index] for index in fitted], model)
            masked, new = _cross_validated([own[index] for index in fitted], frozenset())
            is_masked = [is_worth_masking(own[index].proposal, scores[index] - threshold) for index in fitted]
            scores[fitted] = np.where(is_masked, new, scores[fitted])
        best = _best(own, scores)
        thresholds = {name: _threshold(best, allowed, name) for name in _SENSITIVITIES}
        codes[code] = CodeDecision(thresholds | {"sure": max(recipe.sure, thresholds["low"])}, quick, masked)
        found += [(score - thresholds["normal"], case) for score, case in best]
    return codes, found


def report(real: Sequence[Text], found: Sequence[tuple[float, Case]], words: int) -> str:
    """An error that the lexicon does not know is left to the non-word detector, and counts as missed here."""
    flagged = [case for margin, case in found if margin > 0]
    seen = Counter((text.source, kind) for text in real for kind in (text.fixed or {}).values())
    fixed = Counter((case.text.source, case.fixes) for case in flagged)
    alarms: Counter[str] = Counter()
    for case in flagged:
        alarms[case.proposal.code] += case.text.fixed is None
    lines = [
        f"{source}: {kind} fixed {fixed[source, kind] / n:.3f} of {n}" for (source, kind), n in sorted(seen.items())
    ]
    return "\n".join(
        lines + [f"{code}: {1000 * n / words:.2f} alarms in 1,000 of {words} words" for code, n in alarms.items()]
    )


def _cross_validated(cases: Sequence[Case], unused: frozenset[str]) -> tuple[Weights, Scores]:
    folds = np.array([zlib.crc32(case.text.sentence.text.encode()) % _FOLDS for case in cases])
    scores = np.zeros(len(cases))
    for fold in range(_FOLDS):
        weights = _logistic([case for case, own in zip(cases, folds, strict=True) if own != fold], unused)
        for index in np.flatnonzero(folds == fold):
            scores[index] = log_odds(weights, cases[index].proposal.features, cases[index].proposal.pair)
    return _logistic(cases, unused), scores


def _logistic(cases: Sequence[Case], unused: frozenset[str]) -> Weights:
    """By Newton's method. scikit-learn can draw weights only towards zero."""
    names = sorted({name for case in cases for name in case.proposal.features} - unused)
    counts = Counter(case.proposal.pair for case in cases)
    pairs = sorted(pair for pair, count in counts.items() if count >= _LEAST_PAIR_CASES)
    columns = {name: column for column, name in enumerate(["bias", *names, *pairs])}
    values = np.zeros((len(cases), len(columns)))
    for row, case in zip(values, cases, strict=True):
        for name, value in (case.proposal.features | {"bias": 1, case.proposal.pair: 1}).items():
            if name in columns:
                row[columns[name]] = value
    is_right = np.array([bool(case.fixes) for case in cases])
    importance = np.array([_BESIDE_AN_ERROR if case.text.fixed and not case.fixes else 1 for case in cases])
    importance = importance * [_INJECTED_WEIGHT if case.text.source == INJECTED else 1 for case in cases]
    expected = np.array([_EXPECTED.get(name, 0) for name in columns])
    pull = np.array([_BIAS_SPREAD, *[_SPREAD] * len(names), *[_PAIR_SPREAD] * len(pairs)]) ** -2
    weights = np.zeros(len(columns))
    for _ in range(15):
        chances = 1 / (1 + np.exp(-values @ weights))
        gradient = values.T @ (importance * (chances - is_right)) + pull * (weights - expected)
        weights -= np.linalg.solve((values.T * importance * chances * (1 - chances)) @ values + np.diag(pull), gradient)
    return {
        name: round(w, 3)
        for name, w in zip(columns, weights.tolist(), strict=True)
        if name not in counts or abs(w) > 0.1
    }


def _best(cases: Sequence[Case], scores: Scores) -> list[tuple[float, Case]]:
    """Each place's best proposal, strongest first."""
    best: dict[tuple[int, int], tuple[float, Case]] = {}
    for index in np.argsort(-scores):
        case = cases[index]
        best.setdefault((id(case.text), case.proposal.words[0].start), (float(scores[index]), case))
    return list(best.values())


def _threshold(best: Sequence[tuple[float, Case]], allowed: float, sensitivity: str) -> float:
    alarms = 0
    for score, case in best:
        alarms += case.text.fixed is None
        if alarms > allowed * _SENSITIVITIES[sensitivity]:
            return round(max(score, _LEAST_THRESHOLDS[sensitivity]), 2)
    return _LEAST_THRESHOLDS[sensitivity]

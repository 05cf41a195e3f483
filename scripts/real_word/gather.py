"""Runs the model over the examples, fitting the screen on the way, and tabulates the suspects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from eggcorn.model.gap import GapScores
from eggcorn.model.network import Floats
from eggcorn.model.scorer import Scorer, SkimScores
from eggcorn.spelling.language import Language
from eggcorn.spelling.real_word.check import skim_for
from eggcorn.spelling.real_word.confidence import pair_name
from eggcorn.spelling.real_word.evidence import evidence_for, gap_for
from eggcorn.spelling.real_word.probes import Probes
from eggcorn.spelling.real_word.screen import FEATURES, Screened, screen, screen_features
from eggcorn.spelling.real_word.sites import Site, SiteFinder
from eggcorn.spelling.real_word.traits import TraitTable
from scripts.real_word.examples import Example

_SCREEN_NEGATIVES = 150_000
_SCREEN_INJECTED_WEIGHT = 0.03
_NO_SLIP, _FIX, _BESIDE_EDIT = 0, 1, -1


@dataclass
class Skimmed:
    """An example after the unmasked pass. `scores.readings` holds whole states."""

    example: Example
    sites: list[Site]
    scores: SkimScores
    labels: list[int]
    """For each candidate of each site in turn."""


class Row(NamedTuple):
    """A candidate that passed the screen and the masked passes."""

    group: str
    source: str
    sentence: int
    site: int
    pair: str
    is_fix: bool
    is_scored: bool
    touches_edit: bool
    evidence: dict[str, float]
    excerpt: str


def emphasis(features: Mapping[str, float]) -> float:
    """How much more an injected error counts, if it is of a kind that learners make and the labelled files lack."""
    if features["listed_phrase"]:
        # The model favours one word over two as it is.
        return 2 if features["wrongly_split"] else 5
    return 5 if features["listed_content_word"] else 1


def skim_all(examples: Sequence[Example], finder: SiteFinder, scorer: Scorer) -> list[Skimmed]:
    sited = [(example, sites) for example in examples if (sites := finder.sites(example.sentence))]
    answers = scorer.skim([skim_for(example.sentence, sites) for example, sites in sited], np.asarray)
    return [
        Skimmed(example, sites, scores, [label for site in sites for label in _labels(example, site)])
        for (example, sites), scores in zip(sited, answers, strict=True)
    ]


def features_of(skimmed: Sequence[Skimmed], probes: Probes, table: TraitTable) -> list[Floats]:
    return [
        screen_features(one.sites, one.scores._replace(readings=probes(one.scores.readings)), table) for one in skimmed
    ]


def fit_screen(
    skimmed: dict[str, list[Skimmed]], features: dict[str, list[Floats]], share: float
) -> tuple[Floats, float]:
    """The weights, and the constant with which `share` of the clean words pass."""
    rows = {group: np.concatenate(own) for group, own in features.items()}
    fixes = {group: rows[group][np.concatenate([one.labels for one in skimmed[group]]) == _FIX] for group in rows}
    parts = [fixes["real"], fixes["injected"], np.random.default_rng(0).choice(rows["clean"], _SCREEN_NEGATIVES)]
    sizes = [len(part) for part in parts]
    fit = LogisticRegression(solver="newton-cholesky")
    importance = np.repeat([1, _SCREEN_INJECTED_WEIGHT, 1], sizes)
    importance[sizes[0] : -sizes[2]] *= [emphasis(dict(zip(FEATURES, row, strict=True))) for row in parts[1]]
    fit.fit(np.concatenate(parts, dtype=float), np.repeat([1, 1, 0], sizes), importance)
    weights = fit.coef_[0].astype(np.float32)
    firsts = np.cumsum([0, *(len(site.choices.words) for one in skimmed["clean"] for site in one.sites)])[:-1]
    best = np.sort(np.maximum.reduceat(rows["clean"] @ weights, firsts))
    return weights, -float(best[-round(share * sum(len(one.example.sentence.words) for one in skimmed["clean"]))])


def suspects_of(
    skimmed: Sequence[Skimmed], features: Sequence[Floats], weights: Floats, constant: float, edits_only: bool
) -> list[tuple[int, Example, Screened]]:
    return [
        (number, one.example, suspect)
        for number, (one, own) in enumerate(zip(skimmed, features, strict=True))
        for suspect in screen(one.sites, own, own @ weights + constant)
        if not edits_only or any(one.example.edit_fixed_by(suspect.site, word) for word in suspect.site.choices.words)
    ]


def score_all(suspects: Sequence[tuple[int, Example, Screened]], scorer: Scorer, alone: bool) -> list[GapScores]:
    return scorer.score(
        [
            gap_for(suspect, [example.sentence], 0) if alone else gap_for(suspect, example.sentences, example.index)
            for _, example, suspect in suspects
        ]
    )


def tabulate(
    group: str, suspects: Sequence[tuple[int, Example, Screened]], answers: Sequence[GapScores], language: Language
) -> list[Row]:
    rows = []
    for site, ((number, example, suspect), scores) in enumerate(zip(suspects, answers, strict=True)):
        text, (start, end, words) = example.sentence.text, suspect.site.spot
        for candidate, evidence in evidence_for(suspect, example.sentence, scores, language):
            written, word = text[start:end], words[suspect.picks[candidate - 1]]
            edit = example.edit_fixed_by(suspect.site, word)
            row = Row(
                group=group,
                source=example.source,
                sentence=number,
                site=site,
                pair=pair_name(written, word),
                is_fix=edit is not None,
                is_scored=edit is not None and edit.is_scored,
                touches_edit=example.touches_edit(suspect.site),
                evidence=evidence,
                excerpt=f"{text[max(0, start - 45) : start]}[{written}|{word}]{text[end : end + 30]}",
            )
            rows.append(row)
    return rows


def _labels(example: Example, site: Site) -> list[int]:
    if not example.touches_edit(site):
        return [_NO_SLIP] * len(site.choices.words)
    return [_FIX if example.edit_fixed_by(site, word) else _BESIDE_EDIT for word in site.choices.words]

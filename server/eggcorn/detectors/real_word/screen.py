"""The cheap screen: from one unmasked pass over a sentence, which few candidates deserve masked passes.

The model mostly copies its input, but less surely at an error. Two things show it: how near a candidate's logit
comes to the written token's, and the probes.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from eggcorn.detectors.real_word import probes
from eggcorn.detectors.real_word.sites import Site
from eggcorn.detectors.real_word.traits import ErrorType, Traits, TraitTable
from eggcorn.model.network import Floats
from eggcorn.model.scorer import SentenceScores

FEATURES = (
    *Traits._fields[1:],
    *probes.NAMES,
    "margin",
    "margin_above_-10",
    "margin_above_-5",
    "margin_above_0",
    "margin_by_missing_apostrophe",
    "margin_by_written_zipf",
)

_MOST_CANDIDATES = 3
_MOST_BEHIND = 3.0
_ZIPF_COLUMN = Traits._fields.index("written_zipf")


class Screened(NamedTuple):
    """A site's candidates that go on to masked passes."""

    site: Site
    picks: list[int]
    features: Floats
    """A row of `FEATURES` for each pick."""


def screen_features(sites: Sequence[Site], skimmed: SentenceScores, table: TraitTable) -> Floats:
    """A row of `FEATURES` for each candidate of each site in turn."""
    traits = np.concatenate([table.matrix(site.choices) for site in sites])
    slips, margins = traits[:, :1], skimmed.margins[:, None]
    readings = np.repeat(skimmed.readings, [len(site.choices.words) for site in sites], axis=0)
    readings[:, 1:] *= slips == np.arange(1, len(ErrorType))
    return np.concatenate(
        [
            traits[:, 1:],
            readings,
            margins,
            np.maximum(margins, np.array([-10, -5, 0], np.float32)),
            margins * (slips == ErrorType.MISSING_APOSTROPHE),
            margins * traits[:, _ZIPF_COLUMN, None],
        ],
        axis=1,
    )


def screen(sites: Sequence[Site], features: Floats, scores: Floats) -> Iterator[Screened]:
    """Keep each site's best few candidates if one scores above zero, and always those of the user's own sets."""
    all_scores, first = scores.tolist(), 0
    for site in sites:
        own = all_scores[first : first + len(site.choices.words)]
        best = max(own)
        if best > 0 or site.choices.own:
            ranked = sorted(range(len(own)), key=own.__getitem__, reverse=True)[:_MOST_CANDIDATES]
            passed = [pick for pick in ranked if best > 0 and own[pick] > max(-1, best - _MOST_BEHIND)]
            picks = sorted({*passed, *site.choices.own})
            yield Screened(site, picks, features[first:][picks])
        first += len(own)

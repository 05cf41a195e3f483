"""The fitted figures for one language and model: two logistic models, and the probes that they read.

`scripts/real_word/fit.py` writes them.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from eggcorn.detectors.real_word.probes import Probes, load_probes
from eggcorn.detectors.real_word.screen import FEATURES
from eggcorn.model.network import Floats

FILE = "real-word-fit.json"
PROBES_FILE = "real-word-probes.npz"


@dataclass(frozen=True)
class Confidence:
    model: str
    thresholds: Mapping[str, float]
    """The log odds at which each sensitivity raises an alarm, and under "sure", those of a safe fix."""
    screen: Mapping[str, float]
    decision: Mapping[str, float]
    pairs: Mapping[str, float]
    """What a frequent pair adds to the log odds, which gives it a threshold of its own."""
    probes: Probes

    def screen_scores(self, features: Floats) -> Floats:
        return np.asarray(np.vecdot(features, self._screen_weights) + self.screen["constant"])

    def log_odds(self, evidence: Mapping[str, float], pair: str) -> float:
        weighed = sum(self.decision[name] * value for name, value in evidence.items())
        return self.decision["constant"] + self.pairs.get(pair, 0) + weighed

    @cached_property
    def _screen_weights(self) -> Floats:
        return np.array([self.screen[name] for name in FEATURES], np.float32)


def pair_name(written: str, candidate: str) -> str:
    return f"{written} > {candidate}".lower()


@lru_cache(maxsize=8)
def load_confidence(folder: Path, model: str) -> Confidence | None:
    """None unless the language's figures were fitted for this very model."""
    if not (folder / FILE).exists():
        return None
    confidence = Confidence(**json.loads((folder / FILE).read_bytes()), probes=load_probes(folder / PROBES_FILE))
    return confidence if confidence.model == model else None

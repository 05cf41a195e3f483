"""The fitted decision: for each code, a logistic model of a proposal's features. `training.tagger` writes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from eggcorn.detectors.tagger.proposal import Features

FILE = "decision.json"


@dataclass(frozen=True)
class CodeDecision:
    thresholds: Mapping[str, float]
    """The log odds at which each sensitivity raises an alarm, and under "sure", those of a safe fix."""
    quick: Mapping[str, float]
    """The weights of the features, and of frequent pairs, from the unmasked pass alone."""
    masked: Mapping[str, float] | None = None
    """The same with a masked pass, for the codes that gain from one."""


@dataclass(frozen=True)
class Decision:
    tagger: str
    """The stamp of the adapter that it was fitted to."""
    codes: Mapping[str, CodeDecision]


def log_odds(weights: Mapping[str, float], features: Features, pair: str) -> float:
    weighed = sum(weights.get(name, 0) * value for name, value in features.items())
    return weights["bias"] + weights.get(pair, 0) + weighed


@lru_cache(maxsize=8)
def load_decision(folder: Path, tagger: str | None) -> Decision | None:
    """None unless the language's decision was fitted to this very tagger."""
    if not (tagger and (folder / FILE).exists()):
        return None
    fitted = json.loads((folder / FILE).read_bytes())
    codes = {code: CodeDecision(**own) for code, own in fitted["codes"].items()}
    return Decision(tagger, codes) if fitted["tagger"] == tagger else None

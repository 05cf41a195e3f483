"""Has the tagger read each doubtful correction in its place. If it takes that word for a slip, the others gain.

The spelling favours "careful" for "carefull", but "handle it very careful" is itself an error.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.misspelling import SURE_FIX
from eggcorn.detectors.non_word.tagged import ask_tagger
from eggcorn.detectors.second_reading import SecondReading
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import ReplacementQuery
from eggcorn.text.sentence import Sentence

_LEAST_RIVAL = 0.003
"""The probability of the second correction, below which the first is not read again."""
_READINESS = 1.0
"""Added to the tagger's log odds, since a correction is wrong more often than a word that the writer chose."""


def revised(sentences: Sequence[Sentence], found: list[list[Detection]], model: CachedScorer) -> list[list[Detection]]:
    queries = {
        (number, index): query
        for number, (sentence, own) in enumerate(zip(sentences, found, strict=True))
        for index, detection in enumerate(own)
        if (query := _query(detection, sentence, own))
    }
    result = [list(own) for own in found]
    for (number, index), tagged in zip(queries, ask_tagger([*queries.values()], model), strict=True):
        if tagged and tagged.replacements:
            odds = [tagged.doubt.replace + _READINESS + score for score in tagged.replacements]
            result[number][index] = _reweighed(found[number][index], odds)
    return result


def _query(detection: Detection, sentence: Sentence, all_found: list[Detection]) -> ReplacementQuery | None:
    others = detection.alternatives[1:]
    if not (others and others[0].probability > _LEAST_RIVAL and detection.is_flagged):
        return None
    if " " in detection.alternatives[0].word or sentence.text.isupper():
        return None
    # The tagger's own detector reads this same text next, so one pass serves both.
    reading = SecondReading(sentence, all_found).sentence
    start = next((word.start for word in reading.words if word.at == detection.words[0].at), None)
    return None if start is None else ReplacementQuery(reading.text, start, tuple(other.word for other in others))


def _reweighed(detection: Detection, log_odds: Sequence[float]) -> Detection:
    """`log_odds` are those of each later correction against the first."""
    old = detection.alternatives
    weights = [each.probability * (1 + math.exp(odds)) for each, odds in zip(old, [-math.inf, *log_odds], strict=True)]
    scale = sum(each.probability for each in old) / sum(weights)
    new = [each._replace(probability=scale * weight) for each, weight in zip(old, weights, strict=True)]
    is_sure = detection.sure and new[0].probability >= SURE_FIX * old[0].probability
    return replace(detection, alternatives=tuple(sorted(new, key=lambda each: -each.probability)), sure=is_sure)

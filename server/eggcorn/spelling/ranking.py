"""Orders a misspelling's candidates by spelling alone: the channel, word frequency and pronunciation."""

from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA, Indel

from eggcorn.spelling.candidates import CandidateSearch
from eggcorn.spelling.language import Language
from eggcorn.spelling.weights import Features, weigh

Case = Literal["lower", "capital", "forced"]
"""What the writer chose. At a sentence's start and in a shouted word the capital is forced, and tells nothing."""
SUGGESTIONS = 6


class Candidate(NamedTuple):
    word: str
    score: float
    """Its log odds against the other candidates."""
    channel: float
    zipf: float
    edits: int


class Ranker:
    def __init__(self, language: Language, weights: Features) -> None:
        self.search = CandidateSearch(language)
        self._language = language
        self._weights = weights
        self._sound = lru_cache(maxsize=2000)(language.orthography.sound)
        self.closest = lru_cache(maxsize=10_000)(self._closest)
        self.ranked = lru_cache(maxsize=5000)(self._ranked)

    def _closest(self, written: str, case: Case) -> Candidate | None:
        return next(iter(self._order(written, case, self.search.closest(written))), None)

    def _ranked(self, written: str, case: Case) -> tuple[Candidate, ...]:
        variants = [word for word in self._language.lexicon.variants(written) if self._language.lexicon.offerings(word)]
        # A spelling of another dialect is no puzzle.
        return self._order(written, case, variants or self.search.all(written))[:SUGGESTIONS]

    def _order(self, written: str, case: Case, words: list[str]) -> tuple[Candidate, ...]:
        candidates = []
        for rank, word in enumerate(words):
            features = self.features(written, case, word)
            score = weigh(self._weights, features | {"guess rank": rank})
            candidates.append(Candidate(word, score, features["channel"], features["zipf"], int(features["edits"])))
        return tuple(sorted(candidates, key=lambda candidate: -candidate.score))

    def features(self, written: str, case: Case, candidate: str) -> dict[str, float]:
        wrong, right = written.lower(), candidate.lower()
        parts = right.split()
        joined = "".join(parts)
        zipf = min(map(self._language.lexicon.zipf, parts))
        channel = self._language.channel.log_probability(wrong, joined)
        sound, other_sound = self._sound(wrong.casefold()), self._sound(joined.casefold())
        edits = OSA.distance(wrong, right)
        return {
            "channel": channel,
            "channel per edit": channel / max(1, edits),
            "zipf": zipf,
            "zipf above 4": max(0.0, zipf - 4),
            "unlisted": not zipf,
            "edits": edits,
            "one edit": edits <= 1,
            "likeness": Indel.normalized_similarity(wrong, right),
            "length": len(right) - len(wrong),
            "same first letter": wrong[0] == right[0],
            "same last letter": wrong[-1] == right[-1],
            "same letters": sorted(wrong) == sorted(right),
            "doubling only": _undoubled(wrong) == _undoubled(right),
            "sound edits": OSA.distance(sound, other_sound),
            "same sound": sound == other_sound,
            "same first sound": sound[:1] == other_sound[:1],
            "apostrophe only": wrong != right and wrong.replace("'", "") == right.replace("'", ""),
            "possessive": right.endswith("'s") and "'" not in wrong,
            "two words": len(parts) > 1,
            "case only": wrong == right,
            "capital added": case == "lower" and not candidate.islower(),
            "capital kept": case == "capital" and not candidate.islower(),
            "capital forced": case == "forced" and not candidate.islower(),
        }


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]

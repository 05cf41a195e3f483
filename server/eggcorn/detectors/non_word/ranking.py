"""Orders a misspelling's candidates by spelling alone: the channel, word frequency and pronunciation."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA, Indel, Postfix, Prefix

from eggcorn.detectors.non_word.candidates import CandidateSearch
from eggcorn.detectors.non_word.weights import Features, weigh
from eggcorn.language.language import Language
from eggcorn.language.orthography import undoubled

Case = Literal["lower", "capital", "forced"]
"""What the writer chose. At a sentence's start and in a shouted word the capital is forced, and tells nothing."""
SUGGESTIONS = 6
_COMMON_MISSPELLING_LEAD = 3.0
"""How far a habit's correction starts ahead. A sentence can still overturn it: "drived from Latin"."""


class Candidate(NamedTuple):
    word: str
    score: float
    """Its log odds against the other candidates."""
    channel: float
    zipf: float
    edits: int
    possessive: bool


class Ranker:
    def __init__(self, language: Language, weights: Features) -> None:
        self.search = CandidateSearch(language)
        self._language = language
        self._weights = weights
        self._sounds = lru_cache(maxsize=5000)(self._pronounce)
        # The full search follows the quick one, and meets its candidates again.
        self._channel = lru_cache(maxsize=100)(language.channel.log_probability)
        self.closest = lru_cache(maxsize=5000)(self._closest)
        self.ranked = lru_cache(maxsize=2000)(self._ranked)

    def _closest(self, written: str, case: Case) -> Candidate | None:
        return next(iter(self._order(written, case, self.search.closest(written))), None)

    def _ranked(self, written: str, case: Case) -> tuple[Candidate, ...]:
        variants = [
            word for word in self._language.lexicon.variants(written) if self._language.lexicon.suggestions(word)
        ]
        # A spelling of another dialect is no puzzle.
        return self._order(written, case, variants or self.search.all(written))[:SUGGESTIONS]

    def _order(self, written: str, case: Case, words: list[str]) -> tuple[Candidate, ...]:
        candidates = []
        for rank, word in enumerate(words):
            features = self.features(written, case, word)
            score = weigh(self._weights, features | {"guess rank": rank})
            edits = OSA.distance(written.lower(), word.lower())
            possessive = bool(features["possessive"])
            candidates.append(Candidate(word, score, features["channel"], features["zipf"], edits, possessive))
        if meant := self._language.lexicon.meant_by(written):
            ahead = max((candidate.score for candidate in candidates), default=0.0) + _COMMON_MISSPELLING_LEAD
            candidates = [found._replace(score=ahead) if found.word in meant else found for found in candidates]
        return tuple(sorted(candidates, key=lambda candidate: -candidate.score))

    def features(self, written: str, case: Case, candidate: str) -> dict[str, float]:
        wrong, right = written.lower(), candidate.lower()
        parts = right.split()
        joined = "".join(parts)
        frequencies = sorted(map(self._language.lexicon.zipf, parts))
        # Two words meet less often than either occurs, though more often than chance would have it.
        zipf = frequencies[0] - sum(0.5 * (8 - other) for other in frequencies[1:])
        possessive = "'" in right and "'" not in wrong and zipf < 4.5
        channel = self._channel(wrong, joined)
        sound, consonants = self._sounds(wrong.casefold())
        other_sound, other_consonants = self._sounds(joined.casefold())
        return {
            "channel": channel,
            "zipf": zipf,
            "unlisted": not zipf,
            "likeness": Indel.normalized_similarity(wrong, right),
            "letters lost": max(0, len(wrong) - len(right)),
            "shared start": min(4, Prefix.similarity(wrong, right)),
            "shared end": min(4, Postfix.similarity(wrong, right)),
            "same letters": sorted(wrong) == sorted(right),
            "doubling only": undoubled(wrong) == undoubled(right),
            "same sound": sound == other_sound,
            "edits, with the same sound": OSA.distance(wrong, right) if sound == other_sound else 0,
            "sound edits": OSA.distance(sound, other_sound),
            "consonant sound edits": OSA.distance(consonants, other_consonants),
            "apostrophe only": not possessive and wrong != right and wrong.replace("'", "") == right.replace("'", ""),
            "possessive": possessive,
            "two words": len(parts) > 1,
            "case only": wrong == right,
            "capital added": case == "lower" and not candidate.islower(),
            "capital kept": case == "capital" and not candidate.islower(),
            "capital forced": case == "forced" and not candidate.islower(),
        }

    def _pronounce(self, folded: str) -> tuple[str, str]:
        sound = self._language.orthography.sound(folded)
        return sound, self._language.orthography.consonants(sound)

"""Orders a misspelling's candidates by spelling alone: the channel, word frequency and pronunciation."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from rapidfuzz.distance import OSA, Indel, Postfix, Prefix

from eggcorn.detectors.non_word.candidates import CandidateSearch
from eggcorn.detectors.non_word.weights import Features, Perceptron, log_softmax
from eggcorn.language.language import Language
from eggcorn.language.orthography import undoubled

Case = Literal["lower", "capital", "forced"]
"""What the writer chose. At a sentence's start and in an all-caps word the capital is forced, and tells nothing."""
_FEWEST, _MOST = 4, 10
_HOPELESS = -8.0
"""The log probability below which a candidate is not worth the model's time."""
_COMMON_MISSPELLING_LEAD = 3.0
"""How far a listed correction starts ahead. A sentence can still overturn it: "drived from Latin"."""
_UNLIKE = -25.0
"""The floor of the phonetic score."""


@dataclass(frozen=True, slots=True)
class Candidate:
    word: str
    score: float
    """The log probability that it is the word meant."""
    channel: float
    zipf: float
    edits: int
    features: Features = field(hash=False)


class Ranker:
    def __init__(self, language: Language, weights: Perceptron) -> None:
        self.search = CandidateSearch(language)
        self._language = language
        self._weights = weights
        self._forms = lru_cache(maxsize=10_000)(self._forms_of)
        # The full search follows the quick one, and meets its candidates again.
        self._likeness = lru_cache(maxsize=100)(self._likeness_of)
        self.closest = lru_cache(maxsize=3000)(self._closest)
        self.ranked = lru_cache(maxsize=1000)(self._ranked)

    def _closest(self, written: str, case: Case) -> Candidate | None:
        return next(iter(self._order(written, case, self.search.closest(written))), None)

    def _ranked(self, written: str, case: Case) -> tuple[Candidate, ...]:
        lexicon = self._language.lexicon
        # A spelling of another dialect is no puzzle.
        if variants := [word for word in lexicon.variants(written) if lexicon.suggestions(word)]:
            return tuple(self._order(written, case, variants, is_complete=True))
        order = self._order(written, case, self.search.all(written))[:_MOST]
        return tuple(found for rank, found in enumerate(order) if rank < _FEWEST or found.score > _HOPELESS)

    def _order(self, written: str, case: Case, words: list[str], is_complete: bool = False) -> list[Candidate]:
        *rows, none = self.options(written, case, words)
        scores = self._weights.scores(rows if is_complete else [*rows, none])
        if meant := self._language.lexicon.meant_by(written):
            ahead = max(scores) + _COMMON_MISSPELLING_LEAD
            scores[: len(words)] = [ahead if word in meant else old for word, old in zip(words, scores, strict=False)]
        candidates = [
            Candidate(word, score, row["channel"], row["zipf"], int(row["edits"]), row)
            for word, row, score in zip(words, rows, log_softmax(scores), strict=False)
        ]
        return sorted(candidates, key=lambda candidate: -candidate.score)

    def options(self, written: str, case: Case, words: Sequence[str]) -> list[Features]:
        """The features of each word as the correction, and lastly of the chance that none of them is meant."""
        wrong = written.lower()
        by_ear = self._language.phonetics.log_probabilities(wrong.replace("'", ""), [w.casefold() for w in words])
        rows: list[Features] = [
            {
                **self._likeness(wrong, word.lower()),
                "by ear": max(_UNLIKE, score or 0.0),
                "unpronounced": score is None,
                "capital added": case == "lower" and not word.islower(),
                "capital kept": case == "capital" and not word.islower(),
                "capital forced": case == "forced" and not word.islower(),
                "guess rank": 0 if self.search.has_word_list else rank,
            }
            for rank, (word, score) in enumerate(zip(words, by_ear, strict=True))
        ]
        return [*rows, {"bias": 1.0, "none": 1.0, "length": min(len(wrong), 14)}]

    def _likeness_of(self, wrong: str, right: str) -> Features:
        language, parts = self._language, right.split()
        joined = "".join(parts)
        frequencies = sorted(map(language.lexicon.zipf, parts))
        # Two words meet less often than either occurs, though more often than chance would have it.
        zipf = frequencies[0] - sum(0.5 * (8 - other) for other in frequencies[1:])
        possessive = "'" in right and "'" not in wrong and zipf < 4.5
        sound, consonants, letters, single = self._forms(wrong)
        other_sound, other_consonants, other_letters, other_single = self._forms(joined)
        edits, indels = OSA.distance(wrong, right), Indel.distance(wrong, right)
        return {
            "bias": 1.0,
            "channel": language.channel.log_probability(wrong, joined),
            "zipf": zipf,
            "unlisted": not zipf,
            "term": right in language.terms.offered,
            "length": min(len(wrong), 14),
            "edits": edits,
            "one edit": edits <= 1,
            "likeness": 1 - indels / (len(wrong) + len(right)),
            "letters lost": max(0, len(right) - len(wrong)),
            "letters added": max(0, len(wrong) - len(right)),
            "only lost": indels == len(right) - len(wrong),
            "same start": wrong[0] == right[0],
            "shared start": min(4, Prefix.similarity(wrong, right)),
            "shared end": min(4, Postfix.similarity(wrong, right)),
            "ending only": wrong.startswith(right) or right.startswith(wrong),
            "beginning only": wrong.endswith(right) or right.endswith(wrong),
            "same last letter": wrong[-1] == right[-1],
            "same letters": letters == other_letters,
            "doubling only": single == other_single,
            "same sound": sound == other_sound,
            "sound edits": OSA.distance(sound, other_sound),
            "consonant sound edits": OSA.distance(consonants, other_consonants),
            "apostrophe only": not possessive and wrong != right and wrong.replace("'", "") == right.replace("'", ""),
            "possessive": possessive,
            "two words": len(parts) > 1,
            "commoner of two": frequencies[-1] if len(parts) > 1 else 0.0,
            "starts with a little word": len(parts) > 1 and language.lexicon.zipf(parts[0]) >= 6,
            "case only": wrong == right,
        }

    def _forms_of(self, word: str) -> tuple[str, str, str, str]:
        """Its sound, that without vowels, its letters in order, and itself without doubled letters."""
        sound = self.search.sound(word.casefold())
        return sound, self._language.orthography.consonants(sound), "".join(sorted(word)), undoubled(word)

"""The non-word check."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eggcorn.finding import Alternative
from eggcorn.model.gap import Gap, GapScores
from eggcorn.spelling.language import Language
from eggcorn.spelling.verdict import Verdict
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word


@dataclass(frozen=True)
class Misspelling:
    word: Word
    alternatives: tuple[Alternative, ...]
    gap: Gap | None = None

    def verdict(self, scores: GapScores | None) -> Verdict:
        return Verdict("non-word", (self.word,), self.alternatives)


class NonWordCheck:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._alternatives = lru_cache(maxsize=5000)(self._search)

    def unknown_words(self, sentence: Sentence) -> tuple[Word, ...]:
        return tuple(word for word in sentence.words if not self._language.lexicon.knows(word.text))

    def is_foreign(self, sentence: Sentence) -> bool:
        unknown = [word for word in self.unknown_words(sentence) if word.text.islower()]
        return len(unknown) >= 3 and 2 * len(unknown) > len(sentence.words)

    def misspelling(
        self, word: Word, sentence: Sentence, vocabulary: Mapping[str, int], flag_unknown: bool
    ) -> Misspelling | None:
        alternatives = self._alternatives(word.text)
        return Misspelling(word, alternatives) if flag_unknown or word.text.islower() or alternatives else None

    def _search(self, written: str) -> tuple[Alternative, ...]:
        lexicon, channel = self._language.lexicon, self._language.channel
        cutoff = 2 if written.islower() else 1
        near = process.extract(
            written.lower(), lexicon.candidate_list.words[:30000], scorer=OSA.distance, score_cutoff=cutoff, limit=20
        )
        odds = {
            word: math.exp(channel.log_probability(written, word) + 1.5 * lexicon.zipf(word))
            for folded, _, _ in near
            for word in lexicon.offerings(folded)
        }
        best = sorted(odds, key=odds.__getitem__, reverse=True)[:5]
        return tuple(Alternative(match_case(word, written), odds[word] / sum(odds.values())) for word in best)

"""Pairs of words that nobody writes, but that are one slip from a usual pair: "study aboard", "descendant order".

The tagger has met too few slips of each rarer word to doubt them all, and hiding every such word would be slow and
noisy. A table of these pairs, from `training.collocations`, shows where a masked pass is worth its time.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import marisa_trie

from eggcorn.detectors.detection import Detection, alternatives_by_odds
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.real_word.sites import SiteFinder
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.detectors.tagger.proposal import rival_query
from eggcorn.finding import Code
from eggcorn.language.language import Language, data_folder
from eggcorn.language.lexicon import Lexicon
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedScores
from eggcorn.settings import Sensitivity, Settings
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word

FILE = "collocations.marisa"
_LITTLE_WORD = 6.0
"""The Zipf frequency from which a word is passed over. Two may stand within a pair: "foot of the stairs"."""
_BETWEEN = re.compile(r"[ -]|(?: [^\W\d_]+){1,2} ")
_THRESHOLDS: dict[Sensitivity, float] = {"low": 8.0, "normal": 5.0, "high": 3.5}
"""In 747,000 clean words that the table was not made from, the highest score is 4.5."""


class _Hint(NamedTuple):
    word: Word
    meant: str
    prior: int
    """From the usual pair's count and the likelihood of the slip."""

    def score(self, scores: MaskedScores) -> float:
        """The other word must fit far better, and also fit well."""
        written, meant = scores.comparable
        return self.prior + meant - written + scores.words[1] / 2 if all(scores.tokens) else float("-inf")


class CollocationDetector:
    codes: frozenset[Code] = frozenset({"real-word"})

    def __init__(self, language: Language, settings: Settings) -> None:
        self._lexicon = language.lexicon
        self._table = _table(language.code)
        self._finder = SiteFinder(language, settings)
        self._threshold = _THRESHOLDS[settings.sensitivity]
        self._note = read_usage(data_folder(language.code)).notes.get("look-alike")

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        asked = [(number, hint) for number, each in enumerate(inputs) for hint in self._hints(each)]
        answers = model.score(
            [rival_query(inputs[number].sentence, (hint.word,), hint.meant) for number, hint in asked]
        )
        found: list[list[Detection]] = [[] for _ in inputs]
        for (number, hint), scores in zip(asked, answers, strict=True):
            if (margin := hint.score(scores) - self._threshold) > 0:
                word, fixes = hint.word, alternatives_by_odds([(hint.meant, margin)])
                found[number].append(
                    Detection("real-word", (word,), fixes, False, self._note, margin, word.text.lower())
                )
        return [sorted(own, key=lambda each: -each.alternatives[0].probability) for own in found]

    def _hints(self, input: SentenceInput) -> Iterator[_Hint]:
        """None in a pair that has a finding already."""
        sentence = input.sentence
        flagged = {word for detection in input.earlier if detection.is_flagged for word in detection.words}
        for left, right, gap in word_pairs(sentence, self._lexicon):
            for key in self._table.keys(pair_key(left.text, right.text, gap)):
                _, side, meant, prior = key.split("\t")
                word = (left, right)[int(side)]
                is_offerable = self._lexicon.is_offerable(meant)
                if is_offerable and flagged.isdisjoint((left, right)) and self._finder.is_plain_use(sentence, word):
                    yield _Hint(word, match_case(meant, word.text), int(prior))


@cache
def _table(language: str) -> marisa_trie.Trie:
    return marisa_trie.Trie().frombytes((data_folder(language) / FILE).read_bytes())


def word_pairs(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[Word, Word, bool]]:
    """Neighbours, and whether little words stand between them."""
    for left, right in pairwise(word for word in sentence.words if lexicon.zipf(word.text) < _LITTLE_WORD):
        if _BETWEEN.fullmatch(sentence.text, left.end, right.start):
            yield left, right, right.start - left.end > 1


def pair_key(left: str, right: str, gap: bool) -> str:
    """In the table, it is followed by which of the two is wrong, the word meant, and the prior, with tabs between."""
    return f"{left}{'_' if gap else ' '}{right}\t".lower()

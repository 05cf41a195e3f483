"""Fixed phrases that people mishear, such as "free reign" and "baited breath", from `confusion_sets/`.

The list finds them, and the μ rule guards against words that only happen to stand together.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from eggcorn.confusion.sets import shipped_sets
from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.real_word.citing import is_quoted
from eggcorn.detectors.real_word.mu_rule import passing
from eggcorn.finding import Alternative, Code
from eggcorn.language.language import Language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import MaskedQuery
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word

_VETO_MU = 0.001
"""For a wrong form that is never right as a phrase. The model undervalues rare words, so it must object strongly."""
_BETWEEN_WORDS = re.compile("[ -]")


class _Phrase(NamedTuple):
    wrong: list[str]
    right: str
    changed: slice
    """The words of `wrong` that `fix` replaces."""
    fix: str
    mu: float
    note: str | None


class PhraseDetector:
    codes: frozenset[Code] = frozenset({"real-word"})

    def __init__(self, language: Language) -> None:
        self._by_first_word = _phrases(language.code)

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        matches = [(number, *match) for number, each in enumerate(inputs) for match in self._matches(each.sentence)]
        answers = model.score([_query(inputs[number].sentence, words, phrase) for number, words, phrase in matches])
        found: list[list[Detection]] = [[] for _ in inputs]
        for (number, words, phrase), scores in zip(matches, answers, strict=True):
            for log_ratio, _ in passing(scores, 0, [phrase.mu] * 2):
                fix = Alternative(match_case(phrase.fix, words[0].text), 1 / (1 + phrase.mu * math.exp(-log_ratio)))
                found[number].append(Detection("real-word", words, (fix,), note=phrase.note))
        return found

    def _matches(self, sentence: Sentence) -> Iterator[tuple[tuple[Word, ...], _Phrase]]:
        lower = [word.text.lower() for word in sentence.words]
        for at, first in enumerate(lower):
            for phrase in self._by_first_word.get(first, ()):
                end = at + len(phrase.wrong)
                if lower[at:end] == phrase.wrong and _is_used(phrase, sentence.words[at:end], sentence):
                    yield sentence.words[at:end][phrase.changed], phrase


def _is_used(phrase: _Phrase, words: Sequence[Word], sentence: Sentence) -> bool:
    """Whether the words stand together, and are neither a name nor quoted as an example."""
    text, start, end = sentence.text, words[0].start, words[-1].end
    if _BETWEEN_WORDS.split(text[start:end].lower()) != phrase.wrong:
        return False
    if is_quoted(text, start, end) or phrase.right.lower() in text.lower():
        return False
    word = words[phrase.changed][0]
    return sentence.is_title or not phrase.fix.islower() or word.text.islower() or word is sentence.words[0]


def _query(sentence: Sentence, words: Sequence[Word], phrase: _Phrase) -> MaskedQuery:
    text, start, end = sentence.text, words[0].start, words[-1].end
    left, written, right = text[:start], text[start:end], text[end:]
    if sentence.is_title:
        left, written, right = left.lower(), written.lower(), right.lower()
    return MaskedQuery(left, (written, match_case(phrase.fix, written)), right)


@cache
def _phrases(language: str) -> dict[str, list[_Phrase]]:
    phrases, note = defaultdict(list), None
    for row in shipped_sets(f"{language}-phrases"):
        note, right = row.note or note, row.members[0]
        for wrong in row.members[1:]:
            words = _BETWEEN_WORDS.split(wrong.lower())
            phrases[words[0]].append(_Phrase(words, right, *_difference(words, right), row.mu or _VETO_MU, note))
    return dict(phrases)


def _difference(wrong: list[str], right: str) -> tuple[slice, str]:
    parts = _BETWEEN_WORDS.split(right)
    lower = [part.lower() for part in parts]
    head = Prefix.similarity(wrong, lower)
    tail = Postfix.similarity(wrong[head + 1 :], lower[head + 1 :])
    start, end = len(" ".join([*parts[:head], ""])), len(" ".join(parts[: len(parts) - tail]))
    return slice(head, len(wrong) - tail), right[start:end]

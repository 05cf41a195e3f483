"""A space in the wrong place: inside a word (environ ment), or a letter early or late (o nthe)."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from eggcorn.detectors.non_word.ranking import Ranker
from eggcorn.detectors.non_word.surroundings import neighbours
from eggcorn.language.lexicon import Lexicon
from eggcorn.text.sentence import Sentence, Word

_STRAY_SPACE = -9.0
_MOVED_SPACE = -4.0
"""Log probabilities on the channel's scale. The second is the higher since no word need be rarer for it."""
_SPOILS_A_WORD = -2.0
"""Word frequencies alone would read "she dus" as "shed us"."""
_COINCIDENCE = -5.0
"""That a word lost the very letters that stand beside it: "a nd" for "a and"."""
_COMMON = 3.0


class Respacing(NamedTuple):
    words: tuple[Word, Word]
    fix: str
    odds: float
    """The log odds of this against a slip inside one of the two words."""


def respacing(word: Word, sentence: Sentence, lexicon: Lexicon, ranker: Ranker) -> Respacing | None:
    """The best way to respace the word and a neighbour, if that explains them better than a slip in either does."""
    before, after = neighbours(word, sentence)
    found = [
        Respacing((left, right), fix, score - sum(_alone(half.text, fix, lexicon, ranker) for half in (left, right)))
        for left, right in ((before, word), (word, after))
        if left and right
        for fix, score in _readings(left.text, right.text, lexicon)
    ]
    return max((option for option in found if option.odds > 0), key=lambda option: option.odds, default=None)


def _readings(left: str, right: str, lexicon: Lexicon) -> Iterator[tuple[str, float]]:
    def is_word(word: str, least: float) -> bool:
        return lexicon.zipf(word) > least and lexicon.knows(word) and bool(lexicon.suggestions(word.casefold()))

    if is_word(left + right, 0):
        yield left + right, _log_frequency(lexicon.zipf(left + right)) + _STRAY_SPACE
    moved = _MOVED_SPACE + _SPOILS_A_WORD * any(len(half) > 1 and lexicon.knows(half) for half in (left, right))
    for pair in ((left + right[0], right[1:]), (left[:-1], left[-1] + right)):
        if all(is_word(word, _COMMON if len(word) > 2 else 5.5) for word in pair):
            yield " ".join(pair), sum(_log_frequency(lexicon.zipf(word)) for word in pair) + moved


def _alone(word: str, fix: str, lexicon: Lexicon, ranker: Ranker) -> float:
    """The log probability of the word as it stands, or as a slip by itself."""
    closest = None if lexicon.knows(word) else ranker.closest(word, "forced")
    if closest is None:
        return _log_frequency(lexicon.zipf(word))
    return _log_frequency(closest.zipf) + closest.channel + _COINCIDENCE * (closest.word.lower() == fix.lower())


def _log_frequency(zipf: float) -> float:
    return (zipf - 9) * math.log(10)

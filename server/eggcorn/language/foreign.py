"""Finds the words of a sentence that are in another language than the one being checked, so that they are skipped.

Each word is weighed twice: by how often another language uses it, and by how often this language does, as it stands or
as a misspelling of its closest word. So a weak speller's "Ther wer meny pepol" stays English, although Germans write
wer and Swedes meny. Weights are Zipf frequencies, that is, base-10 logarithms.
"""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from eggcorn.language.identification import UNLISTED, frequencies
from eggcorn.language.language import Language
from eggcorn.text.sentence import Sentence, Word

AsSlip = Callable[[str], float]
"""The Zipf frequency of an unknown word as a misspelling of its closest word."""

# `python -m benchmarks.foreign` measures what these figures give.
_ENOUGH = 4.0
_ENOUGH_WITHOUT_KNOWN = 2.0
"""For a heading or list item that has no word of our own."""
_ENOUGH_UNMARKED = 7.0
"""For words that no quotation mark, bracket or colon sets off."""
_RAREST = 1.0
_SLIP_COST = 0.7
"""Even a weak speller gets four words in five right."""
_LIKELIEST_SLIP = 5.0
_COMMONEST = 5.6
_BOUNDARY = re.compile(r"""["“”„«»‹›‘‚()\[\]:;—–|]|(?<!\w)'|'(?!\w)""")


def in_other_script(word: str, language: Language) -> bool:
    script = language.orthography.script
    if not script or word.isascii():
        return False
    return not any(script in unicodedata.name(letter, "") for letter in word)


def foreign_words(sentence: Sentence, unknown: Sequence[Word], language: Language, as_slip: AsSlip) -> list[Word]:
    """All of a foreign sentence's words, or those of its foreign quotations and phrases."""
    words, strange = sentence.words, frozenset(unknown)
    if len(words) < 2 or not strange:
        return []
    if 2 * sum(in_other_script(word.text, language) for word in unknown) > len(words):
        return list(words)
    parts = _parts(sentence)
    # Looking for closest words is slow. It can only speak for our own language, so it is done only if need be.
    if found := _Evidence(words, strange, language, lambda _: 0.0).foreign(parts):
        surely = _Evidence(words, strange, language, lambda _: math.inf).foreign(parts)
        found = found if surely == found else _Evidence(words, strange, language, as_slip).foreign(parts)
    for part in parts:
        if not found.issuperset(part) and _resembles_nothing([words[at] for at in part], strange, language, as_slip):
            found.update(part)
    return [words[at] for at in sorted(found)]


def _parts(sentence: Sentence) -> list[range]:
    """The indices of the words between one quotation mark, bracket or colon and the next."""
    gaps = enumerate(pairwise(sentence.words), 1)
    cuts = [at for at, (left, right) in gaps if _BOUNDARY.search(sentence.text, left.end, right.start + 1)]
    return [range(start, end) for start, end in pairwise([0, *cuts, len(sentence.words)])]


def _resembles_nothing(words: Sequence[Word], unknown: frozenset[Word], language: Language, as_slip: AsSlip) -> bool:
    """For a language that has no list, such as Swahili."""
    strange = [word.text for word in words if word in unknown and word.text.islower()]
    if len(strange) < 3 or 2 * sum(word in unknown for word in words) <= len(words):
        return False
    if 4 * sum(language.lexicon.zipf(word.text) >= _COMMONEST for word in words) > len(words):
        return False
    return 2 * sum(as_slip(word) > UNLISTED for word in strange) < len(strange)


class _Evidence:
    def __init__(self, words: Sequence[Word], unknown: frozenset[Word], language: Language, as_slip: AsSlip) -> None:
        own = [_own_frequency(word.text, word in unknown, language, as_slip) for word in words]
        # A name says little of the sentence's language.
        weights = [0.5 if at and not word.text.islower() else 1.0 for at, word in enumerate(words)]
        unlisted = [weight * _lead_if_unlisted(zipf) for zipf, weight in zip(own, weights, strict=True)]
        self._enough = _ENOUGH_WITHOUT_KNOWN if len(unknown) == len(words) else _ENOUGH
        self._leads: dict[str, list[float]] = defaultdict(unlisted.copy)
        """For each other language, how much likelier it makes each word."""
        for at, word in enumerate(words):
            for code, zipf in frequencies(word.text).items():
                if code != language.code:
                    self._leads[code][at] = weights[at] * (zipf - own[at])

    def foreign(self, parts: list[range]) -> set[int]:
        found: set[int] = set()
        for leads in self._leads.values():
            if sum(lead for lead in leads if lead > 0) < self._enough:
                continue
            is_whole = sum(leads) >= self._enough
            for part in parts:
                own = leads[part.start : part.stop]
                if (is_whole and sum(own) > -_ENOUGH / 2) or (len(own) > 1 and sum(own) >= _ENOUGH):
                    found.update(part)
                else:
                    found.update(part.start + at for at in _best_run(own))
        return found


def _own_frequency(word: str, is_unknown: bool, language: Language, as_slip: AsSlip) -> float:
    zipf = language.lexicon.zipf(word)
    if is_unknown:
        return max(zipf, min(as_slip(word) - _SLIP_COST, _LIKELIEST_SLIP), _RAREST)
    # In a language with no frequencies of its own, a known word is no evidence for any other.
    return zipf or max([UNLISTED + 1, *frequencies(word).values()])


def _lead_if_unlisted(own: float) -> float:
    """A word that is like none of ours is likelier in another language, even if that language's list lacks it."""
    return UNLISTED + 0.5 - own if own < UNLISTED else UNLISTED - 1 - own


def _best_run(leads: list[float]) -> range:
    """The adjacent words that speak most for the other language (Kadane's algorithm), if they are enough."""
    best, best_total, start, total = range(0), _ENOUGH_UNMARKED, 0, 0.0
    for at, lead in enumerate(leads):
        if total <= 0:
            start, total = at, 0.0
        total += lead
        if total > best_total:
            best, best_total = range(start, at + 1), total
    return best

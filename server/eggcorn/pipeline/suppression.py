"""What the user does not want to be told: accepted words, dismissals, ignored pairs and disabled codes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from eggcorn.finding import Code, Finding
from eggcorn.language.orthography import Orthography
from eggcorn.settings import Settings
from eggcorn.source.normal_forms import normal_word
from eggcorn.text.sentence import Sentence, Word

_COMPOUND_BEFORE = re.compile(r"(?:[\w']+-)*$")
_COMPOUND_AFTER = re.compile(r"(?:-[\w']+)*")
_LONGEST_COMPOUND = 60


@dataclass(frozen=True)
class Suppression:
    """An accepted word outranks every rule. Its letter case does not matter, and it covers its possessive."""

    word_lists: tuple[frozenset[str], ...]
    dismissed: frozenset[str]
    ignored_pairs: frozenset[frozenset[str]]
    codes: frozenset[Code]
    """Those that are enabled."""

    @staticmethod
    def of(settings: Settings, document_words: frozenset[str] = frozenset()) -> "Suppression":
        lists = tuple(filter(None, (settings.words, document_words)))
        return Suppression(lists, settings.dismissed, settings.ignored_pairs, settings.codes)

    def hides(self, finding: Finding, orthography: Orthography) -> bool:
        if finding.fingerprint in self.dismissed or finding.code not in self.codes:
            return True
        if finding.code == "non-word":
            return self._has(finding.reading, orthography, spelling=True)
        fix = finding.alternatives[0].word
        word = fix if finding.code == "repeated-word" else finding.reading
        # Accepting IT or WHO says nothing about "it's" and "who's".
        is_accepted = self._has(word, orthography, spelling=word.isupper())
        return is_accepted or frozenset((finding.reading.lower(), fix.lower())) in self.ignored_pairs

    def accepts(self, word: Word, sentence: Sentence, orthography: Orthography) -> bool:
        """Whether an unknown word is accepted by itself, or as part of a hyphenated one."""
        if not self.word_lists:
            return False
        before = _COMPOUND_BEFORE.search(sentence.text, max(0, word.start - _LONGEST_COMPOUND), word.start)
        after = _COMPOUND_AFTER.match(sentence.text, word.end, word.end + _LONGEST_COMPOUND)
        assert before and after
        left, right = before[0].split("-")[:-1], after[0].split("-")[1:]
        return any(
            self._has("-".join([*left[first:], word.text, *right[:last]]), orthography, spelling=True)
            for first in range(len(left) + 1)
            for last in range(len(right) + 1)
        )

    def accepts_phrase(self, words: Sequence[Word], sentence: Sentence) -> bool:
        """Whether the words stand in a listed phrase."""
        start, end = words[0].start, words[-1].end
        return any(
            phrase in sentence.text[max(0, end - len(phrase)) : start + len(phrase)].lower()
            for each in self.word_lists
            for phrase in _phrases(each).get(_fold(words[0].text), ())
        )

    def _has(self, text: str, orthography: Orthography, spelling: bool) -> bool:
        """As a `spelling`, the text may also be an acronym, or one word of a phrase."""
        forms = _fold(text), _fold(orthography.split_clitic(text)[0])
        if any(not _folded(words, spelling).isdisjoint(forms) for words in self.word_lists):
            return True
        return spelling and any(form in _phrases(words) for words in self.word_lists for form in forms)


@lru_cache(maxsize=16)
def _folded(words: frozenset[str], acronyms: bool) -> frozenset[str]:
    return frozenset(_fold(word) for word in words if acronyms or not word.isupper())


@lru_cache(maxsize=16)
def _phrases(words: frozenset[str]) -> dict[str, list[str]]:
    """The entries of several words, by each of their words."""
    phrases: dict[str, list[str]] = {}
    for phrase in (_fold(entry) for entry in words if " " in entry):
        for word in set(phrase.split()):
            phrases.setdefault(word, []).append(phrase)
    return phrases


def _fold(word: str) -> str:
    return normal_word(word).lower()

"""The shipped confusion sets and the user's own, indexed by the written member."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from eggcorn.confusion.sets import ConfusionSet, shipped_sets
from eggcorn.language.language import Language


class SetEntry(NamedTuple):
    """What the confusion sets say about one pair."""

    own: bool
    """Whether one of the user's sets holds it."""
    mu: float | None
    note: str | None


class SetIndex:
    def __init__(self, language: Language, own_sets: Iterable[ConfusionSet]) -> None:
        self._language = language
        self.rivals: dict[str, dict[str, SetEntry]] = {}
        """From a member in lower case to the others of all its sets."""
        self.phrase_lengths: dict[str, set[int]] = defaultdict(set)
        """From a phrase's first word to its number of words."""
        for confusion_set in shipped_sets(language.code):
            self._add(confusion_set, own=False)
        for confusion_set in own_sets:
            self._add(confusion_set, own=True)

    def _add(self, confusion_set: ConfusionSet, own: bool) -> None:
        """A later set keeps the note of an earlier one, if it has none itself."""
        members = [as_usually_written(member, self._language) for member in confusion_set.members]
        for written in map(str.lower, members):
            rivals = self.rivals.setdefault(written, {})
            for other in members:
                if other.lower() != written:
                    earlier = rivals.get(other) or SetEntry(own, None, None)
                    rivals[other] = SetEntry(own, confusion_set.mu or earlier.mu, confusion_set.note or earlier.note)
            if len(parts := _parts(written)) > 1:
                self.phrase_lengths[parts[0]].add(len(parts))


def as_usually_written(word: str, language: Language) -> str:
    """Spreadsheets capitalise every cell, so a capital stays only where the lexicon wants one."""
    lower, spellings = word.lower(), language.lexicon.dictionary.spellings(word.casefold())
    if word in spellings and language.orthography.capitalises_nouns:
        return word
    if lower in spellings or not spellings:
        return lower if all(map(language.lexicon.knows, _parts(lower))) else word
    return next((spelling for spelling in spellings if spelling.lower() == lower), word)


def _parts(phrase: str) -> list[str]:
    return re.split("[ -]", phrase)

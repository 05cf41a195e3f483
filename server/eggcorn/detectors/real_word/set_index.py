"""The shipped confusion sets and the user's own, indexed by the written member."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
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

    def others(self, written: str) -> Mapping[str, SetEntry]:
        """The other members of the sets that hold a lower-case form, which may be a member with a clitic: "word's"."""
        if written in self.rivals:
            return self.rivals[written]
        stem, clitic = self._language.orthography.split_clitic(written)
        return {
            other + clitic: entry
            for other, entry in self.rivals.get(stem, {}).items()
            if other.isalpha() and self._language.lexicon.knows(other + clitic)
        }

    def _add(self, confusion_set: ConfusionSet, own: bool) -> None:
        """A later set keeps the note of an earlier one, if it has none itself."""
        members = [as_usually_written(member, self._language) for member in confusion_set.members]
        # A shipped set of three or more has a sentence for each member, so that a note can keep to its pair.
        sentences = re.split(r"(?<=\.) ", confusion_set.note or "") if len(members) > 2 and not own else []
        for at, written in enumerate(map(str.lower, members)):
            rivals = self.rivals.setdefault(written, {})
            for index, other in enumerate(members):
                if index != at:
                    earlier = rivals.get(other) or SetEntry(own, None, None)
                    note = f"{sentences[index]} {sentences[at]}" if sentences else confusion_set.note
                    rivals[other] = SetEntry(own, confusion_set.mu or earlier.mu, note or earlier.note)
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

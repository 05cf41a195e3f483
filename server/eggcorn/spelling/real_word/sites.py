"""Where in a sentence a real-word error could be, and the candidates for each place."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from eggcorn.model.gap import Spot
from eggcorn.settings import Settings
from eggcorn.spelling.language import Language, data_folder
from eggcorn.spelling.real_word.neighbours import Neighbours
from eggcorn.spelling.real_word.usage import read_usage
from eggcorn.spelling.sets import ConfusionSet, shipped_sets
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word

_QUOTES = "\"'“”‘„«»‚*"
_BEFORE_FIRST_WORD = re.compile(r"""(?:^|[.!?:"“„(])\W*$""")


class Listing(NamedTuple):
    """What the confusion sets say about one pair."""

    own: bool
    """Whether one of the user's sets holds it."""
    mu: float | None
    note: str | None


class Choices(NamedTuple):
    """The candidates for one written form."""

    written: str
    words: tuple[str, ...]
    listings: tuple[Listing | None, ...]


class Site(NamedTuple):
    words: tuple[Word, ...]
    choices: Choices

    @property
    def spot(self) -> Spot:
        return Spot(self.words[0].start, self.words[-1].end, self.choices.words)


class SiteFinder:
    def __init__(self, language: Language, settings: Settings, beyond_sets: bool) -> None:
        self._language = language
        self._usage = read_usage(data_folder(language.code))
        self._beyond_sets = beyond_sets
        self._all_sets_asked_for = settings.mu is not None
        self._ignored_pairs = settings.ignored_pairs
        self._listed: dict[str, dict[str, Listing]] = defaultdict(dict)
        for confusion_set in () if settings.only_sets else shipped_sets(language.code):
            self._add(confusion_set, own=False)
        for confusion_set in settings.sets:
            self._add(confusion_set, own=True)
        self._phrase_lengths: dict[str, set[int]] = defaultdict(set)
        for member in self._listed:
            if len(parts := re.split("[ -]", member)) > 1:
                self._phrase_lengths[parts[0]].add(len(parts))
        self.choices = lru_cache(maxsize=20_000)(self._choices)

    def sites(self, sentence: Sentence) -> list[Site]:
        words = sentence.words
        is_title = 2 * sum(word.text[0].isupper() for word in words) > len(words) + 1
        found = []
        for index, word in enumerate(words):
            for length in self._lengths(words, index):
                span = words[index : index + length]
                if length <= len(span) and not self._is_cited(sentence, span):
                    asked_only = not is_title and self._may_be_name(sentence, span)
                    choices = self.choices(sentence.text[word.start : span[-1].end], asked_only)
                    if sentence.text.startswith("'", span[-1].end):
                        choices = _only(choices, ["'" not in other[-2:] for other in choices.words])
                    if choices.words:
                        found.append(Site(span, choices))
        return found

    def _add(self, confusion_set: ConfusionSet, own: bool) -> None:
        members = [self._as_usually_written(member) for member in confusion_set.members]
        for written in members:
            rivals = self._listed[written.lower()]
            for other in members:
                if other.lower() != written.lower():
                    earlier = rivals.get(other) or Listing(own, None, None)
                    rivals[other] = Listing(own, confusion_set.mu or earlier.mu, confusion_set.note or earlier.note)

    def _as_usually_written(self, member: str) -> str:
        """Spreadsheets capitalise every cell, so a capital stays only where the lexicon wants one."""
        lexicon = self._language.lexicon
        spellings = lexicon.dictionary.spellings(member.casefold())
        if member in spellings and self._language.orthography.capitalises_nouns:
            return member
        if member.lower() in spellings or not spellings:
            return member.lower() if all(map(lexicon.knows, re.split("[ -]", member.lower()))) else member
        return next((spelling for spelling in spellings if spelling.lower() == member.lower()), member)

    def _lengths(self, words: Sequence[Word], index: int) -> Iterator[int]:
        yield 1
        first = words[index].text.lower()
        lengths = self._phrase_lengths.get(first, ())
        yield from lengths
        if self._beyond_sets and 2 not in lengths and index + 1 < len(words):
            if self._neighbours.joins(first, words[index + 1].text.lower()):
                yield 2

    def _is_cited(self, sentence: Sentence, span: Sequence[Word]) -> bool:
        start, end = span[0].start, span[-1].end
        if start and sentence.text[start - 1] in _QUOTES and sentence.text[end : end + 2].lstrip(",.")[:1] in _QUOTES:
            return True
        return sentence.text[max(0, start - 30) : start].rstrip().lower().endswith(self._usage.citing)

    def _may_be_name(self, sentence: Sentence, span: Sequence[Word]) -> bool:
        if span[0].text[0].islower() or self._language.orthography.capitalises_nouns:
            return False
        start = span[0].start
        return span[0].text[1:].isupper() or not _BEFORE_FIRST_WORD.search(sentence.text, max(0, start - 8), start)

    def _choices(self, written: str, asked_only: bool) -> Choices:
        """With `asked_only`, just the candidates that the user's own settings call for."""
        lower = written.lower()
        found: dict[str, Listing | None] = {}
        if self._beyond_sets and not asked_only:
            found = dict.fromkeys(self._unlisted(written))
        for other, listing in self._listed.get(lower, {}).items():
            is_asked_for = listing.own or self._all_sets_asked_for
            if (is_asked_for or not asked_only) and (listing.own or self._language.lexicon.is_offerable(other)):
                found[other] = listing
        cased = {
            self._cased(other, written): listing
            for other, listing in found.items()
            if frozenset((lower, other.lower())) not in self._ignored_pairs
        }
        return Choices(written, tuple(cased), tuple(cased.values()))

    def _cased(self, other: str, written: str) -> str:
        return match_case(other, written)

    def _unlisted(self, written: str) -> list[str]:
        first, *rest = written.lower().split(" ")
        if rest:
            return [first + rest[0]] if len(rest) == 1 and self._neighbours.joins(first, rest[0]) else []
        return self._neighbours.of_word(first) if self._language.lexicon.knows(written) else []

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._language, self._usage)


def _only(choices: Choices, kept: list[bool]) -> Choices:
    indices = [index for index, keep in enumerate(kept) if keep]
    return Choices(
        choices.written, tuple(choices.words[i] for i in indices), tuple(choices.listings[i] for i in indices)
    )

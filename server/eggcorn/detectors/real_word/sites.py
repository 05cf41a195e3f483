"""Where in a sentence a real-word error could be, and the candidates for each place."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import compress
from typing import NamedTuple

from eggcorn.detectors.real_word.citing import cited_words
from eggcorn.detectors.real_word.neighbours import Neighbours
from eggcorn.detectors.real_word.set_index import SetEntry, SetIndex, as_usually_written
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.language.language import Language, data_folder
from eggcorn.model.queries import MaskedQuery, Span
from eggcorn.settings import Settings
from eggcorn.text.casing import is_all_caps, match_case
from eggcorn.text.sentence import Sentence, Word

_BEFORE_FIRST_WORD = re.compile(r"""(?:^|[!?:"“„(])\W*$""")


class Position(Enum):
    """What a word's letter case means where it stands."""

    PLAIN = auto()
    """It is written as the dictionary has it."""
    RAISED = auto()
    """It begins a sentence or stands in a title, and a candidate would take its capitals."""
    NAME = auto()
    """It may be a name, so it gets only the candidates that the user asked for."""


class Candidates(NamedTuple):
    """The candidates for one written form."""

    written: str
    words: tuple[str, ...]
    listings: tuple[SetEntry | None, ...]
    own: tuple[int, ...]
    """The indices of those from the user's own sets."""

    @staticmethod
    def of(written: str, listings: dict[str, SetEntry | None]) -> "Candidates":
        own = tuple(index for index, listing in enumerate(listings.values()) if listing and listing.own)
        return Candidates(written, tuple(listings), tuple(listings.values()), own)

    def only(self, kept: Sequence[bool]) -> "Candidates":
        return Candidates.of(self.written, dict(compress(zip(self.words, self.listings, strict=True), kept)))


class Site(NamedTuple):
    words: tuple[Word, ...]
    choices: Candidates

    @property
    def spot(self) -> Span:
        return Span(self.words[0].start, self.words[-1].end, self.choices.words)

    def query(self, sentence: Sentence) -> MaskedQuery:
        """Asks for the written form first, and then each candidate."""
        start, end, words = self.spot
        forms = (self.choices.written, *words)
        # A clitic that all of them have is context, and helps the model more there than behind a mask.
        clitic = "'" + forms[0].rpartition("'")[2]
        if all(form.endswith(clitic) for form in forms):
            forms, end = tuple(form.removesuffix(clitic) for form in forms), end - len(clitic)
        return MaskedQuery(sentence.text[:start], forms, sentence.text[end:])


class SiteFinder:
    def __init__(self, language: Language, settings: Settings, beyond_sets: bool, with_mu: bool | None = None) -> None:
        """`with_mu` keeps only the candidates that have a μ, or only those that have none."""
        self._with_mu = with_mu
        self._language = language
        self._usage = read_usage(data_folder(language.code))
        self._beyond_sets = beyond_sets
        self._mu = settings.mu
        self._ignored_pairs = settings.ignored_pairs
        self._only_own = settings.only_sets
        self.listings = SetIndex(language, settings.sets)
        self.choices = lru_cache(maxsize=20_000)(self._choices)

    def sites(self, sentence: Sentence) -> list[Site]:
        words = sentence.words
        if len(words) == 1:
            return []
        is_title = sentence.is_title
        cited, found = cited_words(sentence, self._usage, self.listings), []
        for index, word in enumerate(words):
            for length in self._lengths(words, index):
                span = words[index : index + length]
                if length <= len(span) and word not in cited:
                    written = sentence.text[word.start : span[-1].end]
                    choices = self.choices(written, self._position(sentence, word, is_title))
                    if sentence.text.startswith("'", span[-1].end):
                        choices = choices.only(["'" not in other[-2:] for other in choices.words])
                    if choices.words:
                        found.append(Site(span, choices))
        return found

    def _lengths(self, words: Sequence[Word], index: int) -> Iterator[int]:
        yield 1
        first = words[index].text.lower()
        lengths = self.listings.phrase_lengths.get(first, ())
        yield from lengths
        may_join = self._beyond_sets and 2 not in lengths and index + 1 < len(words)
        if may_join and self._neighbours.joins(first, words[index + 1].text.lower()):
            yield 2

    def _position(self, sentence: Sentence, word: Word, is_title: bool) -> Position:
        if word.text[0].islower():
            return Position.PLAIN
        if _BEFORE_FIRST_WORD.search(sentence.text, max(0, word.start - 8), word.start) and not is_all_caps(word.text):
            return Position.RAISED
        if as_usually_written(word.text, self._language) == word.text and self._language.lexicon.knows(word.text):
            is_common = self._language.orthography.capitalises_nouns or "'" in word.text[:2] or len(word.text) == 1
            return Position.PLAIN if is_common else Position.NAME
        return Position.RAISED if is_title else Position.NAME

    def _choices(self, written: str, position: Position) -> Candidates:
        asked_only = position is Position.NAME
        lower = written.lower()
        found: dict[str, SetEntry | None] = {}
        if self._beyond_sets and not asked_only:
            found = dict.fromkeys(self._unlisted(written))
        for other, listing in self.listings.others(lower).items():
            if self._only_own and not listing.own:
                continue
            is_asked_for = listing.own or self._mu is not None
            is_welcome = is_asked_for or not asked_only or _is_little_slip(written, other)
            if is_welcome and (listing.own or self._language.lexicon.is_offerable(other)):
                found[other] = listing
        cased = {
            other if position is Position.PLAIN else match_case(other, written): listing
            for other, listing in found.items()
            if frozenset((lower, other.lower())) not in self._ignored_pairs
            and self._with_mu in (None, bool(listing and (self._mu or listing.mu)))
        }
        return Candidates.of(written, cased)

    def _unlisted(self, written: str) -> list[str]:
        first, *rest = written.lower().split(" ")
        if rest:
            return [first + rest[0]] if len(rest) == 1 and self._neighbours.joins(first, rest[0]) else []
        # What is a word only with its capital is a name or an abbreviation, even at the start of a sentence.
        known_as = written if self._language.orthography.capitalises_nouns or "'" in written else first
        return self._neighbours.of_word(first) if self._language.lexicon.knows(known_as) else []

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._language, self._usage)


def _is_little_slip(written: str, other: str) -> bool:
    """A listed pair that differs by an apostrophe, such as Its and It's, is no name."""
    return not written.isupper() and written.lower().replace("'", "") == other.lower().replace("'", "")

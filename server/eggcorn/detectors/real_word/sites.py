"""Where in a sentence a real-word error could be, and the candidates for each place."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from eggcorn.detectors.real_word.citing import is_cited
from eggcorn.detectors.real_word.set_index import SetEntry, SetIndex, as_usually_written
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.language.language import Language, data_folder
from eggcorn.model.queries import MaskedQuery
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
    entries: tuple[SetEntry | None, ...]

    def only(self, kept: Sequence[bool]) -> "Candidates":
        return Candidates(self.written, tuple(compress(self.words, kept)), tuple(compress(self.entries, kept)))


class Site(NamedTuple):
    words: tuple[Word, ...]
    candidates: Candidates

    def query(self, sentence: Sentence) -> MaskedQuery:
        """Asks for the written form first, and then each candidate."""
        start, end = self.words[0].start, self.words[-1].end
        forms = (self.candidates.written, *self.candidates.words)
        # A clitic that all of them have is context, and helps the model more there than behind a mask.
        clitic = "'" + forms[0].rpartition("'")[2]
        if all(form.endswith(clitic) for form in forms):
            forms, end = tuple(form.removesuffix(clitic) for form in forms), end - len(clitic)
        return MaskedQuery(sentence.text[:start], forms, sentence.text[end:])


class SiteFinder:
    def __init__(
        self,
        language: Language,
        settings: Settings,
        takes: Callable[[SetEntry], bool] = lambda entry: True,
        unlisted: Callable[[str], Iterable[str]] = lambda written: (),
    ) -> None:
        """`takes` chooses among the pairs that the sets list. `unlisted` gives a written form's further candidates."""
        self._language = language
        self._settings = settings
        self._takes = takes
        self._unlisted = unlisted
        self._usage = read_usage(data_folder(language.code))
        self._index = SetIndex(language, settings.sets)
        self._candidates = lru_cache(maxsize=5_000)(self._find_candidates)

    def sites(self, sentence: Sentence) -> list[Site]:
        """At each word, and at each listed phrase."""
        found = (
            self.site(sentence, index, length)
            for index, word in enumerate(sentence.words if len(sentence.words) > 1 else ())
            for length in (1, *self._index.phrase_lengths.get(word.text.lower(), ()))
        )
        return [site for site in found if site]

    def site(self, sentence: Sentence, index: int, length: int) -> Site | None:
        """At `length` words from the one at `index`, if they have candidates."""
        words = sentence.words[index : index + length]
        written = sentence.text[words[0].start : words[-1].end]
        candidates = self._candidates(written, self._position(sentence, words[0]))
        if sentence.text.startswith("'", words[-1].end):
            candidates = candidates.only(["'" not in other[-2:] for other in candidates.words])
        if len(words) < length or not candidates.words or is_cited(sentence, index, self._usage, self._index):
            return None
        return Site(words, candidates)

    def is_plain_use(self, sentence: Sentence, word: Word) -> bool:
        """Whether the word is neither a name nor cited."""
        is_name = self._position(sentence, word) is Position.NAME
        return not is_name and not is_cited(sentence, sentence.words.index(word), self._usage, self._index)

    def _position(self, sentence: Sentence, word: Word) -> Position:
        if word.text[0].islower():
            return Position.PLAIN
        if _BEFORE_FIRST_WORD.search(sentence.text, max(0, word.start - 8), word.start) and not is_all_caps(word.text):
            return Position.RAISED
        if as_usually_written(word.text, self._language) == word.text and self._language.lexicon.knows(word.text):
            is_common = self._language.orthography.capitalises_nouns or "'" in word.text[:2] or len(word.text) == 1
            return Position.PLAIN if is_common else Position.NAME
        # Where nouns have capitals, a capital on another word may show that a noun was meant: Seit for Zeit.
        may_be_noun = self._language.orthography.capitalises_nouns and word.text.istitle()
        if may_be_noun and not sentence.is_title and self._language.lexicon.knows(word.text):
            return Position.PLAIN
        return Position.RAISED if sentence.is_title else Position.NAME

    def _find_candidates(self, written: str, position: Position) -> Candidates:
        settings, lower = self._settings, written.lower()
        is_name = position is Position.NAME or lower in self._language.orthography.abbreviations
        found: dict[str, SetEntry | None] = {} if is_name else dict.fromkeys(self._unlisted(written))
        for other, entry in self._index.others(lower).items():
            is_asked_for = entry.own or settings.mu is not None
            is_welcome = is_asked_for or not is_name or _is_little_slip(written, other)
            is_allowed = entry.own or (not settings.only_sets and self._language.lexicon.is_offerable(other))
            if is_welcome and is_allowed:
                found[other] = entry
        cased: dict[str, SetEntry | None] = {}
        for other, listed in found.items():
            if frozenset((lower, other.lower())) not in settings.ignored_pairs and (not listed or self._takes(listed)):
                # With a capital, a listed word and an unlisted noun become one: das and Das.
                word = other if position is Position.PLAIN else match_case(other, written)
                cased[word] = cased.get(word) or listed
        return Candidates(written, tuple(cased), tuple(cased.values()))


def _is_little_slip(written: str, other: str) -> bool:
    """A listed pair that differs by an apostrophe, such as Its and It's, is no name."""
    return not written.isupper() and written.lower().replace("'", "") == other.lower().replace("'", "")

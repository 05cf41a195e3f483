"""Where in the clean text each unknown word stands, so that a fit can leave out the source that it is reading."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from eggcorn.language.language import load_language
from eggcorn.language.terms import Term, TermList
from training.data import Row
from training.non_word.corpus import on_disk, read_parts, word_counts

LEAST_PARTS = 2
"""A word in one part alone is as often a slip as a term."""
SOURCE_REACH = 4
"""How many parts on each side may be of the same source."""

Place = tuple[str, int]
Sightings = Mapping[str, tuple[list[Place], list[Place]]]
"""For each case-folded word that the dictionary lacks, the parts that have it in lower case, and with a capital."""


class HeldOutTerms(TermList):
    """The list as it would be without the source of the text being read. Set `place` to that text's part."""

    def __init__(self, folder: Path, sightings: Sightings) -> None:
        super().__init__(folder)
        self._sightings = sightings
        self.place: Place | None = None

    def term(self, word: str) -> Term:
        term = super().term(word)
        if self.place is None or not (term.lower_case or term.capitalised):
            return term
        genre, index = self.place
        counts = [
            sum(other != genre or abs(at - index) > SOURCE_REACH for other, at in places)
            for places in self._sightings.get(word.casefold(), ([], []))
        ]
        return term._replace(**spread(*counts))

    def is_known_misspelling(self, word: str) -> bool:
        """The list was made from the very commits that are fitted on. The fit is for slips that it lacks."""
        return False


@on_disk
def sightings_in(data: Path, code: str) -> Sightings:
    found: dict[str, tuple[list[Place], list[Place]]] = defaultdict(lambda: ([], []))
    for part in read_parts(data, code):
        for word in word_counts(part.paragraphs):
            found[word.casefold()][not word.islower()].append((part.genre, part.index))
    return {
        word: (sorted(set(lower)), sorted(set(capitalised)))
        for word, (lower, capitalised) in found.items()
        if len(lower) + len(capitalised) >= LEAST_PARTS and not load_language(code).lexicon.knows(word)
    }


def spread(lower_case: int, capitalised: int) -> dict[str, int]:
    enough = lower_case + capitalised >= LEAST_PARTS
    return {"lower_case": min(255, lower_case) * enough, "capitalised": min(255, capitalised) * enough}


def often_corrected(rows: Iterable[Row], terms: Mapping[str, Term]) -> set[str]:
    """The words that several projects corrected, and that edited text does not use far more often: wether, withing."""
    sources = defaultdict(set)
    for row in rows:
        for error in row.errors:
            if error.kind in ("non-word", "real-word") and re.fullmatch("[a-z]{4,}", error.wrong):
                sources[error.wrong].add(row.source)
    return {word for word, own in sources.items() if len(own) >= max(2, terms.get(word, Term()).lower_case / 2)}

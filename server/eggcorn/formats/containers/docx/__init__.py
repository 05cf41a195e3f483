"""A Word file as text, with a map back to its runs. Start at `read_docx`.

The text is what Word shows with every tracked change accepted: each paragraph that has text is one line, with
PARAGRAPH_SEPARATOR between them. The body comes first, then the footnotes and endnotes.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from eggcorn.errors import UnreadableDocument
from eggcorn.formats.containers.docx.package import naming_damage
from eggcorn.formats.containers.docx.paragraphs import RunText, read_paragraphs
from eggcorn.formats.files import PARAGRAPH_SEPARATOR

_LONGEST_PHRASE = 5


class Segment(NamedTuple):
    """`text[start:end]` is, letter for letter, one child of a run: a `w:t`, or a tab or the like as one character."""

    start: int
    end: int
    member: str
    """The name of the XML file in the zip."""
    run: int
    """Counts every `w:r` of that file from 0, in document order."""
    child: int
    """Counts the run's child elements from 0."""


@dataclass(frozen=True)
class WordText:
    text: str
    main_member: str
    segments: tuple[Segment, ...]
    """In order. Text from an embedded file has none."""
    skipped: tuple[tuple[int, int], ...]
    """Spans that are shown but not checked: code, subscripts, foreign phrases and "Do not check spelling"."""
    language: str | None
    """The language that most of the text is marked with."""

    def segments_in(self, start: int, end: int) -> list[Segment]:
        first = bisect_right(self.segments, start, key=lambda segment: segment.end)
        return list(self.segments[first : bisect_left(self.segments, end, key=lambda segment: segment.start)])


def read_docx(data: bytes) -> WordText:
    with naming_damage():
        main_member, paragraphs = read_paragraphs(data)
    paragraphs = [pieces for pieces in paragraphs if any(piece.text.strip() for piece in pieces)]
    prose = [piece for pieces in paragraphs for piece in pieces if _is_prose(piece) and piece.text.strip()]
    if prose and all(piece.style.is_exempt for piece in prose):
        raise UnreadableDocument("all its text is marked “Do not check spelling”. In Word, see Review > Language")
    language = _main_language(prose)
    segments, skipped, at = [], [], 0
    for pieces in paragraphs:
        for piece, is_foreign in _with_foreign_phrases(pieces, language):
            start, at = at, at + len(piece.text)
            if piece.source:
                segments.append(Segment(start, at, *piece.source))
            if is_foreign or piece.style.is_exempt or not _is_prose(piece):
                skipped.append((start, at))
        at += len(PARAGRAPH_SEPARATOR)
    text = PARAGRAPH_SEPARATOR.join("".join(piece.text for piece in pieces) for pieces in paragraphs)
    return WordText(text, main_member, tuple(segments), tuple(skipped), language)


def _with_foreign_phrases(pieces: list[RunText], language: str | None) -> Iterator[tuple[RunText, bool]]:
    """Word takes a run's language from the keyboard, so it is often wrong. Longer text is judged by its words later."""
    for marked, group in groupby(pieces, lambda piece: piece.style.language):
        stretch = list(group)
        is_phrase = len("".join(piece.text for piece in stretch).split()) <= _LONGEST_PHRASE
        yield from ((piece, is_phrase and marked not in (None, language)) for piece in stretch)


def _is_prose(piece: RunText) -> bool:
    is_index = piece.style.position == "subscript" and any(map(str.isalpha, piece.text))
    return not (piece.style.is_code or is_index)


def _main_language(pieces: list[RunText]) -> str | None:
    lengths: Counter[str | None] = Counter()
    for piece in pieces:
        lengths[piece.style.language or piece.style.default_language] += len(piece.text)
    return max(lengths, key=lengths.__getitem__, default=None)

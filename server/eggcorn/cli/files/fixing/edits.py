"""Chosen replacements as edits to a file's own bytes, so that no other byte can change."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from eggcorn.errors import EggcornError
from eggcorn.finding import Finding
from eggcorn.formats.files import Document

Choice = tuple[Finding, str]
"""A finding, and the suggestion that is to replace it."""


class ByteEdit(NamedTuple):
    start: int
    end: int
    new: bytes


def original_bytes(document: Document) -> bytes:
    return document.bom + _encode(document.parts[0].text, document)


def can_hold(document: Document, text: str) -> bool:
    """Windows-1252 lacks most letters, and a file that is only read takes no text at all."""
    if document.encoding is None:
        return False
    try:
        _encode(text, document)
    except EggcornError:
        return False
    return True


def edits_for(document: Document, choices: Iterable[Choice]) -> list[ByteEdit]:
    """The choices are in source order. Of two that overlap, the first is made."""
    text = document.parts[0].text
    edits = []
    characters, offset = 0, len(document.bom)
    for finding, replacement in choices:
        if finding.start >= characters:
            start = offset + len(_encode(text[characters : finding.start], document))
            characters, offset = finding.end, start + len(_encode(text[finding.start : finding.end], document))
            edits.append(ByteEdit(start, offset, _encode(replacement, document)))
    return edits


def apply(data: bytes, edits: Sequence[ByteEdit], start: int = 0, end: int | None = None) -> bytes:
    """`data[start:end]` with the edits, which lie inside it, made."""
    pieces: list[bytes] = []
    for edit in edits:
        pieces += (data[start : edit.start], edit.new)
        start = edit.end
    return b"".join([*pieces, data[start:end]])


def _encode(text: str, document: Document) -> bytes:
    assert document.encoding
    try:
        return text.encode(document.encoding)
    except UnicodeError:
        raise EggcornError(f"its text cannot be written back as {document.encoding}") from None

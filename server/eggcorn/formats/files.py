"""Files to documents. The messages of UnreadableDocument give the cause, and leave naming the file to the caller."""

from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO, Literal

from eggcorn.errors import UnreadableDocument
from eggcorn.formats.names import base_name, name_set, suffix
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.table import UNKNOWN, format_of, is_code
from eggcorn.source.decoding import decode

MAX_TEXT_BYTES = 20_000_000
MAX_CONTAINER_BYTES = 200_000_000
"""Notebooks and Word files are mostly pictures, so they may be larger."""

PARAGRAPH_SEPARATOR = "\n\n"

_CONTAINERS = (".docx", ".ipynb")
_UNREADABLE = name_set(".pdf .odt .ott .doc .dot .docm .dotx .fodt .rtf .pages .wpd .wps .epub .gdoc")
_WORD_JOINER = "\u2060"
_LONGEST_WORD = 40


@dataclass(frozen=True)
class Part:
    text: str
    format: str
    label: str | None = None
    """Where a part is, in a document that has several: "cell 3"."""
    skipped: tuple[tuple[int, int], ...] = ()
    """Spans, in order, that the container marks as not to be checked."""
    language: str | None = None
    """The language that the container declares."""

    def checked_text(self) -> str:
        """The text at the same length, with one placeholder for each skipped span and any word that it cuts."""
        text, done = self.text, 0
        pieces: list[str] = []
        for start, end in self.skipped:
            span = text[start:end]
            start, end = end - len(span.lstrip()), start + len(span.rstrip())
            if start < end and done < end:
                start = max(done, start - _letters(text[max(0, start - _LONGEST_WORD) : start][::-1]))
                end += _letters(text[end : end + _LONGEST_WORD])
                pieces += text[done:start], PLACEHOLDER.rjust(end - start, _WORD_JOINER)
                done = end
        return "".join([*pieces, text[done:]])


@dataclass(frozen=True)
class Document:
    parts: tuple[Part, ...]
    encoding: str | None
    """None if the file cannot be written back."""
    bom: bytes = b""
    unit: Literal["line", "paragraph"] = "line"
    """What a position in it is counted in.

    A Word file is one part, with each paragraph on one line and PARAGRAPH_SEPARATOR between them. Paragraphs without
    text are not counted, so line `n` (from 1) is paragraph `(n + 1) // 2`.
    """


def read_document(path: Path, format: str | None = None) -> Document:
    try:
        with path.open("rb") as file:
            _refuse_early(path.name, path.stat().st_size)
            return decode_document(read_limited(file, path.name), path.name, format)
    except OSError as error:
        raise UnreadableDocument(error.strerror or str(error)) from error


def read_limited(stream: BinaryIO, name: str) -> bytes:
    """A pipe has no size, and may have no end, so no more is read than shows that it is past the limit."""
    data = stream.read(_size_limit(name) + 1)
    _refuse_early(name, len(data))
    return data


def decode_document(data: bytes, name: str, format: str | None = None) -> Document:
    """Read a file's bytes. `format` outranks the name of a text file."""
    _refuse_early(name, len(data))
    if suffix(name) == ".docx":
        from eggcorn.formats.containers.docx import read_docx

        word = read_docx(data)
        return Document((Part(word.text, "text", None, word.skipped, word.language),), None, unit="paragraph")
    text, encoding, bom = decode(data)
    if suffix(name) == ".ipynb":
        from eggcorn.formats.containers.notebook import cells

        return Document(tuple(Part(cell.source, cell.format, f"cell {cell.number}") for cell in cells(text)), None)
    return Document((Part(text, format or format_of(name) or UNKNOWN),), encoding, bom)


def is_prose(name: str) -> bool:
    """Whether a folder walk reads this file."""
    if _is_lock_file(name):
        return False
    format = format_of(name)
    return suffix(name) in _CONTAINERS or (format is not None and not is_code(format))


def is_unreadable_document(name: str) -> bool:
    """Whether this file holds prose that Eggcorn cannot get at, so that a walk should say so."""
    return suffix(name) in _UNREADABLE and not _is_lock_file(name)


def _is_lock_file(name: str) -> bool:
    """Word's and Emacs's lock files, and the resource forks that macOS leaves in archives."""
    return base_name(name).startswith(("~$", ".#", "._"))


def _letters(text: str) -> int:
    """How many the text starts with."""
    return sum(1 for _ in takewhile(str.isalpha, text))


def _size_limit(name: str) -> int:
    return MAX_CONTAINER_BYTES if suffix(name) in _CONTAINERS else MAX_TEXT_BYTES


def _refuse_early(name: str, size: int) -> None:
    if suffix(name) in _UNREADABLE:
        raise UnreadableDocument(f"Eggcorn cannot read {suffix(name)} files; save it as .docx or plain text")
    if size > _size_limit(name):
        raise UnreadableDocument(f"it is larger than the limit of {_size_limit(name) // 1_000_000} MB")

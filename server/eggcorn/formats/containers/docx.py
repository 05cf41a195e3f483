"""The paragraphs of a Word file, as they read with every tracked change accepted."""

import zlib
from io import BytesIO
from typing import IO
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from eggcorn.errors import UnreadableDocument
from eggcorn.formats.passage import PLACEHOLDER

MAX_UNPACKED_BYTES = 100_000_000

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_BODIES = ("word/document.xml", "word/document2.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_REMOVED = frozenset({"del", "moveFrom"})
# Fallback repeats a text box for older programs, and pPr defines tab stops with the same element as a tab.
_UNREAD = _REMOVED | {"Fallback", "pPr", "rPrChange", "oMath", "rt"}
_READINGS = {
    "tab": " ",
    "ptab": " ",
    "br": " ",
    "cr": " ",
    "noBreakHyphen": "-",
    "oMath": PLACEHOLDER,
    "sym": PLACEHOLDER,
}


def paragraphs(data: bytes) -> list[str]:
    """The paragraphs that have text, each on one line: the body's, then the footnotes' and endnotes'."""
    if data.startswith(_OLE_SIGNATURE):
        raise UnreadableDocument("it is protected by a password, or is an old .doc file under a new name")
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [archive.getinfo(name) for name in (*_BODIES, *_NOTES) if name in archive.namelist()]
            if not members or members[0].filename not in _BODIES:
                raise UnreadableDocument("it is not a Word document: word/document.xml is missing")
            # zipfile never yields more than the size that a member declares.
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise UnreadableDocument(f"its text unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
            return [text for member in members for text in _Reader().read(archive.open(member))]
    except (
        BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
        LookupError,
    ) as error:
        raise UnreadableDocument(f"the Word file is damaged: {error}") from error


class _Reader:
    def __init__(self) -> None:
        self._paragraphs: list[list[str]] = []
        self._open: list[list[str]] = [[]]
        """A text box puts paragraphs inside a paragraph."""
        self._unread: list[str] = []
        """The open elements, from the first whose content is not read."""
        self._in_text = False
        self._run_is_hidden = False
        self._unended: list[str] | None = None
        """A paragraph whose end is deleted by a tracked change, so that the next one joins it."""

    def read(self, xml: IO[bytes]) -> list[str]:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.Parse(xml.read(), True)
        lines = (" ".join("".join(paragraph).splitlines()) for paragraph in self._paragraphs)
        return [line for line in lines if line.strip()]

    def _start(self, qualified_name: str, attributes: dict[str, str]) -> None:
        name = qualified_name.rpartition(":")[2]
        if not self._unread:
            self._in_text = name == "t" and not self._run_is_hidden
            self._read_element(name, attributes.get("w:val"))
        elif name in _REMOVED and self._unread == ["pPr", "rPr"]:
            self._unended = self._open[-1]
        if self._unread or name in _UNREAD:
            self._unread.append(name)

    def _read_element(self, name: str, value: str | None) -> None:
        if name == "p":
            if self._unended is None or self._unended is self._open[-1]:
                self._paragraphs.append([])
                self._open.append(self._paragraphs[-1])
            else:
                self._open.append(self._unended)
                self._unended = None
        elif name == "r":
            self._run_is_hidden = False
        elif name == "vanish":
            self._run_is_hidden = value not in ("0", "false", "off")
        elif name == "vertAlign" and value == "superscript" and "".join(self._open[-1][-1:])[-1:].isalpha():
            # A raised mark is no part of the word before it, though the "th" of "4th" is of its number.
            self._open[-1].append(" ")
        elif name in _READINGS:
            self._open[-1].append(_READINGS[name])

    def _end(self, qualified_name: str) -> None:
        self._in_text = False
        if self._unread:
            self._unread.pop()
        elif (name := qualified_name.rpartition(":")[2]) == "p":
            self._open.pop()
        elif name in ("tc", "footnote", "endnote", "txbxContent"):
            self._unended = None

    def _characters(self, text: str) -> None:
        if self._in_text:
            self._open[-1].append(text)


def _refuse_doctype(*declaration: object) -> None:
    """Entities could expand far past the limit on the unpacked size, and Word never writes them."""
    raise ValueError("its XML declares a document type")

"""The one place where bytes become text."""

import codecs
import re
from typing import NamedTuple

from eggcorn.errors import UnreadableDocument

_ENCODINGS = ("utf-8", "windows-1252", "utf-16le", "utf-16be", "utf-32le", "utf-32be")
# UnicodeDammit takes an empty result for a failure.
_EMPTY = {b"": "utf-8", codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16le", codecs.BOM_UTF16_BE: "utf-16be"}
# In Windows-1252, a word's last letter and the punctuation after it can be valid UTF-8 by chance: Fuß“, café…”.
_UTF8_BY_CHANCE = re.compile(rb"[\xc9\xdf-\xe1\xe8-\xed](?<=[A-Za-z\xc0-\xff].)[\x85\x91-\x94\x96\x97\xa0\xab\xbb]+")


class Decoded(NamedTuple):
    """`bom + text.encode(encoding)` gives the bytes back."""

    text: str
    """Without its BOM, and with its line ends untouched."""
    encoding: str
    bom: bytes


def decode(data: bytes) -> Decoded:
    """Read UTF-8, UTF-16 or UTF-32 with a BOM, or else UTF-8 or Windows-1252. Raises UnreadableDocument."""
    from bs4.dammit import UnicodeDammit

    if data in _EMPTY:
        return Decoded("", _EMPTY[data], data)
    if b"\0" not in data and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        _refuse_mixed(data)
    guess = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = guess.unicode_markup, guess.original_encoding
    if not text or encoding not in _ENCODINGS or guess.contains_replacement_characters or "\0" in text:
        cause = f": line {_line_of(data, data.index(0))} has a zero byte" if 0 in data else ""
        raise UnreadableDocument(f"it is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark{cause}")
    return Decoded(text, encoding, data[: len(data) - len(guess.markup)])


def _line_of(data: bytes, offset: int) -> int:
    return len(data[: offset + 1].splitlines())


def _refuse_mixed(data: bytes) -> None:
    """UTF-8 with a stray byte is also valid Windows-1252, in which each of its accented words would be misspelled."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        if not _UTF8_BY_CHANCE.sub(b" ", data).decode(errors="ignore").isascii():
            line = _line_of(data, error.start)
            raise UnreadableDocument(
                f"byte 0x{data[error.start]:02X} on line {line} is not UTF-8, but other parts of the file are. "
                "Type that character again, and save the file as UTF-8"
            ) from None

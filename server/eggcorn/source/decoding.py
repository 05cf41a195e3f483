"""The one place where bytes become text."""

import codecs
from typing import NamedTuple

from eggcorn.errors import UnreadableDocument

_ENCODINGS = ("utf-8", "windows-1252", "utf-16le", "utf-16be", "utf-32le", "utf-32be")
# UnicodeDammit takes an empty result for a failure.
_EMPTY = {b"": "utf-8", codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16le", codecs.BOM_UTF16_BE: "utf-16be"}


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
    guess = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = guess.unicode_markup, guess.original_encoding
    if not text or encoding not in _ENCODINGS or guess.contains_replacement_characters or "\0" in text:
        raise UnreadableDocument("it is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark")
    return Decoded(text, encoding, data[: len(data) - len(guess.markup)])

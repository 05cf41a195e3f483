"""What counts as a line end, and as the same word, wherever text comes in."""

import re
import unicodedata

LINE_END = re.compile(r"\r\n|\r|\n")
"""`str.splitlines` also breaks at a form feed and U+2028, which editors do not."""


def normal_word(word: str) -> str:
    """The form in which the checker compares words."""
    return unicodedata.normalize("NFC", word).replace("’", "'")


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))

"""The three kinds of list that Eggcorn stores: words, dismissals and ignored pairs. One entry a line.

These formats are read by every later release: add to them, never change them. No message quotes a list's content,
because a cloned project can name any file as its word list.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from eggcorn.errors import BadSetting
from eggcorn.finding import Finding
from eggcorn.source.normal_forms import LINE_END, normal_word

STORE_FOLDER = ".eggcorn"
WORDS = "words.txt"
DISMISSED = "dismissed.txt"
IGNORED_PAIRS = "ignored-pairs.txt"

_COMMENT = re.compile(r"(?:^|\s)#")
_SEPARATOR = re.compile(r"[,;\t]")
_FLAGS = re.compile(r"[=?!0-9]*|(?![A-Z]?[a-z]{2,}$)\S+")
"""Vim's, or Hunspell's affix flags, of which S is the plural by custom. In dplyr/tidyr the second part is a word."""


def parse_words(text: str) -> Iterator[str]:
    """Words, and phrases with single spaces. Reads the lists of cspell, Vim and Hunspell, and a spreadsheet's rows.

    What those mark as wrong is left out.
    """
    for _, line in _entries(normal_word(text)):
        for entry in _SEPARATOR.split(line):
            # A spreadsheet adds quotes; cspell marks compounds with * and +, and any case with ~.
            phrase = " ".join(filter(None, (part.strip('~*+"') for part in entry.split())))
            word, slash, flags = phrase.rpartition("/")
            if not (slash and _FLAGS.fullmatch(flags)):
                word, flags = phrase, ""
            if "!" in flags or word.startswith(("!", "/")) or not (word := " ".join(word.replace("/", " ").split())):
                continue
            yield word
            if "S" in flags:
                yield f"{word}s"


def parse_dismissals(text: str) -> Iterator[str]:
    return (entry.split()[0] for _, entry in _entries(text))


def parse_pairs(text: str, path: Path) -> Iterator[frozenset[str]]:
    for number, entry in _entries(text):
        try:
            yield parse_pair(entry)
        except ValueError as error:
            raise BadSetting(f"{path}:{number}: {error}") from None


def parse_pair(text: str) -> frozenset[str]:
    members = [" ".join(member.split()) for member in re.split(r"[/,]", normal_word(text).lower())]
    if len(members) != 2 or len(set(members) - {""}) != 2:
        raise ValueError("Expected two different words with a slash between them, such as then/than.")
    return frozenset(members)


def dismissal_line(finding: Finding) -> str:
    """The word is there only so that a person can find the line and delete it."""
    return " ".join([finding.fingerprint, *finding.reading.split()])


def pair_line(pair: frozenset[str]) -> str:
    return "/".join(sorted(pair))


def _entries(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(LINE_END.split(text), start=1):
        if entry := (_COMMENT.split(line, maxsplit=1)[0] if "#" in line else line).strip():
            yield number, entry

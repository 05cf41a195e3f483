"""Which spellings are correct. English has a shipped dictionary; other languages use Hunspell's."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import marisa_trie

from eggcorn.text.casing import is_all_caps


class Entry(NamedTuple):
    """One spelling in the shipped dictionary."""

    spelling: str
    dialects: str
    """A letter for each dialect that prefers it, in lower case for one that merely allows it; empty if all do."""
    obscure: bool
    """Whether it is so rare, or so like a common word, that it may well be a slip."""
    home: str = ""
    """The letter of a dialect in which it is not obscure."""

    def encode(self) -> bytes:
        return f"{self.dialects}\t{f'?{self.home}' * self.obscure}\t{self.spelling}".encode()


class Dictionary(Protocol):
    def knows(self, word: str) -> bool: ...

    def knows_as_obscure(self, word: str) -> bool: ...

    def spellings(self, folded: str) -> Sequence[str]:
        """The words to offer for a case-folded one, in their own case."""

    def dialects(self, word: str) -> str:
        """A letter for each dialect that prefers this spelling; empty if the word has no dialect."""

    def guesses(self, word: str) -> Sequence[str]:
        """The dictionary's own corrections, for a language with no frequency list to search."""


class ShippedDictionary:
    """A trie from case-folded words to their entries."""

    def __init__(self, path: Path, dialect: str | None) -> None:
        self._trie = marisa_trie.BytesTrie().frombytes(path.read_bytes())
        self._dialect = dialect

    def knows(self, word: str) -> bool:
        return any(not entry.obscure and _case_fits(word, entry.spelling) for entry in self._entries(word))

    def knows_as_obscure(self, word: str) -> bool:
        return any(entry.obscure and _case_fits(word, entry.spelling) for entry in self._entries(word))

    def spellings(self, folded: str) -> Sequence[str]:
        offered = [entry.spelling for entry in self._entries(folded) if not entry.obscure and self._prefers(entry)]
        return [folded] if folded in offered else sorted(offered, reverse=True)[:1]

    def dialects(self, word: str) -> str:
        return min((entry.dialects for entry in self._entries(word)), key=len, default="")

    def guesses(self, word: str) -> Sequence[str]:
        return ()

    def _prefers(self, entry: Entry) -> bool:
        if not entry.dialects:
            return True
        return self._dialect in entry.dialects if self._dialect else not entry.dialects.islower()

    def _entries(self, word: str) -> list[Entry]:
        entries = []
        for record in self._trie.get(word.casefold(), ()):
            dialects, obscure, spelling = record.decode().split("\t")
            if not (self._dialect and dialects) or self._dialect in dialects.upper():
                entries.append(Entry(spelling, dialects, obscure not in ("", f"?{self._dialect}")))
        return entries


def _case_fits(written: str, spelling: str) -> bool:
    return written == spelling or is_all_caps(written) or written == spelling[:1].upper() + spelling[1:]

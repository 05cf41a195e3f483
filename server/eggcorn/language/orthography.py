"""What a language's `language.toml` says about its spelling. The defaults suit a language with no such file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from eggcorn.installation import read_table


@dataclass(frozen=True, eq=False)
class Orthography:
    """docs/languages.md explains each field."""

    name: str
    model: str | None = None
    hunspell: str | None = None
    script: str | None = None
    capitalises_nouns: bool = False
    clitics: Sequence[str] = ()
    never_known: Sequence[str] = ()
    elided: Sequence[str] = ()
    abbreviations: Sequence[str] = ()
    prefixes: Sequence[str] = ()
    suffixes: Sequence[tuple[str, str]] = ()
    compound_links: Sequence[str] = ()
    unfoldings: Sequence[tuple[str, str]] = ()
    sounds: Sequence[tuple[str, str]] = ()
    vowels: str = ""
    borrows_from: str | None = None
    dialects: Mapping[str, str] = field(default_factory=dict)
    dialect_names: Mapping[str, str] = field(default_factory=dict)
    mistaken_codes: Mapping[str, str] = field(default_factory=dict)

    def sound(self, folded: str) -> str:
        """A rough pronunciation, by rule, so that a misspelling has one too."""
        for pattern, replacement in self._sound_rules:
            folded = pattern.sub(replacement, folded)
        return folded

    def consonants(self, sound: str) -> str:
        """A sound without its vowels, which are what writers are least sure of."""
        return undoubled("".join([letter for letter in sound if letter not in self.vowels]))

    def split_clitic(self, word: str) -> tuple[str, str]:
        """The word without an ending such as 's, and that ending."""
        cut = word.rfind("'")
        if cut > 0 and word[cut:].lower() in self.clitics:
            return word[:cut], word[cut:]
        return word, ""

    @cached_property
    def _sound_rules(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(pattern), replacement) for pattern, replacement in self.sounds]


def undoubled(word: str) -> str:
    return "".join([letter for letter, _ in groupby(word)])


@lru_cache(maxsize=16)
def read_orthography(folder: Path) -> Orthography:
    return Orthography(**{"name": folder.name, **read_table(folder / "language.toml")})

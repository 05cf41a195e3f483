"""The few facts about a language that the real-word detectors need, from its optional `real-word.toml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from eggcorn.installation import read_table


@dataclass(frozen=True)
class Usage:
    """The English file explains each field."""

    prefixes: Sequence[str] = ()
    possessives: Sequence[str] = ()
    citing: Sequence[str] = ()
    contrasting: Sequence[str] = ()
    letter_words: Sequence[str] = ()
    shorthands: Sequence[Sequence[str]] = ()
    particles: Sequence[str] = ()
    before_verb: Sequence[str] = ()
    after_verb: Sequence[str] = ()
    said_twice: Sequence[str] = ()
    articles: Sequence[str] = ()
    article_rules: Sequence[Sequence[str]] = ()
    optional_accents: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)

    def meant_by(self, word: str) -> list[str]:
        return [meant for shorthand, meant in self.shorthands if shorthand == word]

    def possessive_stem(self, word: str) -> str | None:
        endings = [ending for ending in self.possessives if word.endswith(ending)]
        return word.removesuffix(max(endings, key=len)) if endings else None

    def article_before(self, word: str) -> str:
        """Empty where the spelling does not tell how the word is said."""
        return next((article for pattern, article in self.article_rules if re.match(pattern, word)), "")


@lru_cache(maxsize=8)
def read_usage(folder: Path) -> Usage:
    return Usage(**read_table(folder / "real-word.toml"))

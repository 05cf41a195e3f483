"""The few facts about a language that the real-word detectors need, from its optional `real-word.toml`."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path


@dataclass(frozen=True)
class Usage:
    """The English file explains each field."""

    prefixes: tuple[str, ...] = ()
    possessives: tuple[str, ...] = ()
    citing: tuple[str, ...] = ()
    contrasting: tuple[str, ...] = ()
    letter_words: tuple[str, ...] = ()
    shorthands: tuple[tuple[str, str], ...] = ()
    before_verb: tuple[str, ...] = ()
    after_verb: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()
    article_rules: tuple[tuple[str, str], ...] = ()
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
    file = folder / "real-word.toml"
    table = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return Usage(**table | {key: tuple(value) for key, value in table.items() if isinstance(value, list)})

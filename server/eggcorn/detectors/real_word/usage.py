"""The few facts about a language that the real-word check needs, from its optional `real-word.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Usage:
    inflections: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    possessives: tuple[str, ...] = ()
    citing: tuple[str, ...] = ()
    contrasting: tuple[str, ...] = ()
    letter_words: tuple[str, ...] = ()
    shorthands: tuple[tuple[str, str], ...] = ()

    def forms_of(self, word: str) -> set[str]:
        """What differs from the word by an inflection alone."""
        stems = {word.removesuffix(ending) for ending in self.inflections if word.endswith(ending)}
        return {stem + ending for stem in stems if len(stem) >= _SHORTEST_STEM for ending in self.inflections}

    def meant_by(self, word: str) -> list[str]:
        return [meant for shorthand, meant in self.shorthands if shorthand == word]

    def possessive_stem(self, word: str) -> str | None:
        endings = [ending for ending in self.possessives if word.endswith(ending)]
        return word.removesuffix(max(endings, key=len)) if endings else None


def read_usage(folder: Path) -> Usage:
    file = folder / "real-word.toml"
    table = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return Usage(**{key: tuple(values) for key, values in table.items()})

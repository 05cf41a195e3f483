"""The few facts about a language that the real-word check needs, from its optional `real-word.toml`."""

import tomllib
from dataclasses import dataclass
from os.path import commonprefix
from pathlib import Path

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Usage:
    inflections: tuple[str, ...] = ()
    possessives: tuple[str, ...] = ()
    citing: tuple[str, ...] = ()
    shorthands: tuple[tuple[str, str], ...] = ()

    def are_inflections(self, a: str, b: str) -> bool:
        shared = len(commonprefix([a, b]))
        return any(
            a[stem:] in self.inflections and b[stem:] in self.inflections
            for stem in range(max(_SHORTEST_STEM, shared - 1), shared + 1)
        )

    def possessive_stem(self, word: str) -> str | None:
        endings = [ending for ending in self.possessives if word.endswith(ending)]
        return word.removesuffix(max(endings, key=len)) if endings else None


def read_usage(folder: Path) -> Usage:
    file = folder / "real-word.toml"
    table = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return Usage(**{key: tuple(values) for key, values in table.items()})

"""The forms of a word, such as try, tries and tried, from a language's optional `inflection.toml`."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from eggcorn.installation import read_table

_SHORTEST_STEM = 3


class Inflection:
    def __init__(self, folder: Path, knows: Callable[[str], bool]) -> None:
        table = read_table(folder / "inflection.toml")
        self._knows = knows
        self._endings: list[tuple[str, str]] = table.get("endings", [])
        self._doubling: list[str] = table.get("doubling", [])
        self._bound_stems: bool = table.get("bound_stems", False)
        self._irregular: dict[str, list[str]] = defaultdict(list)
        for group in map(str.split, table.get("irregular", "").split(",")):
            for word in group:
                self._irregular[word] += group

    def forms(self, word: str) -> list[str]:
        """Its other known forms. Two stems with one ending, as in hoping and hopping, are not forms of one word."""
        found = [form for stem, ending in self._analyses(word) for form in self._inflected(stem, but=ending)]
        found += self._irregular.get(word, ())
        return [form for form in dict.fromkeys(found) if form != word and self._knows(form)]

    def _analyses(self, word: str) -> list[tuple[str, str]]:
        analyses = [(word, "")]
        for ending, tail in self._endings:
            if word.endswith(ending) and len(stem := word.removesuffix(ending) + tail) >= _SHORTEST_STEM:
                analyses.append((stem, ending))
                if ending in self._doubling and stem[-1] == stem[-2]:
                    analyses.append((stem[:-1], ending))
        return [(stem, ending) for stem, ending in analyses if self._bound_stems or self._knows(stem)]

    def _inflected(self, stem: str, but: str) -> list[str]:
        forms = [stem.removesuffix(tail) + end for end, tail in self._endings if end != but and stem.endswith(tail)]
        forms += [stem + stem[-1] + ending for ending in self._doubling if ending != but]
        return [stem, *forms, *self._irregular.get(stem, ())]

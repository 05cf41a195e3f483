"""The words of a language that show that a word near them is a name, or is cited and not used."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from eggcorn.installation import read_table
from eggcorn.language.language import data_folder

_WORD = re.compile(r"[^\W\d_]++")
_SENTENCE_END = re.compile(r"[.!?]\s")


class Cues:
    """`data/en/cues.toml` explains each argument. A language without that file has no cues."""

    def __init__(
        self,
        titles: Sequence[str] = (),
        citing: Sequence[str] = (),
        linking: Sequence[str] = (),
        languages: Sequence[str] = (),
        translating: Sequence[str] = (),
        contrasting: Sequence[str] = (),
    ) -> None:
        title = _any_of(form for title in titles for form in {title, title.rstrip(".")})
        self._title = re.compile(rf"\b{title}\s++(?:(?:[^\W\da-z_]\.\s*+|[^\W\da-z_][\w'’]++[\s-]++){{0,2}})\Z")
        self._citing = re.compile(rf"\b{_any_of(citing)}(?:\s++{_any_of(linking)}\b)*[\s:,(]++\Z", re.IGNORECASE)
        phrases = _any_of(translating).replace(re.escape("{}"), _any_of(languages))
        self._translating = re.compile(rf"\b{phrases}\b", re.IGNORECASE)
        self._contrasting = frozenset(contrasting)

    def ends_with_title(self, text: str) -> bool:
        """Given names and initials may follow the title."""
        return bool(self._title.search(text))

    def ends_with_citing(self, text: str) -> bool:
        return bool(self._citing.search(text))

    def speaks_of_translation(self, before: str, after: str) -> bool:
        """Whether the sentence that lies across the two texts does."""
        sentence = f"{_SENTENCE_END.split(before)[-1]} {_SENTENCE_END.split(after)[0]}"
        return bool(self._translating.search(" ".join(sentence.split())))

    def only_contrasts(self, between: str) -> bool:
        """Whether the text between two words does no more than set one against the other."""
        return self._contrasting.issuperset(_WORD.findall(between.lower()))


@lru_cache(maxsize=16)
def read_cues(code: str) -> Cues:
    return Cues(**read_table(data_folder(code) / "cues.toml"))


def _any_of(phrases: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, phrases)) or '(?!)'})"

"""The clean text of a data folder, cut into parts, without anything that accuracy is measured on."""

import lzma
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from diskcache import Cache
from platformdirs import user_cache_path

CACHE = Cache(user_cache_path("eggcorn-training"), eviction_policy="none")
on_disk = CACHE.memoize()
"""For steps that take minutes and depend only on the data. Delete the folder when they or the data change."""

Pair = tuple[str, str]
"""What was written and what was meant."""
PART_WORDS = 50_000
_MEASURED = ("wild", "clean", "de/clean", "slips/errors")
_SHINGLE = 6
_LETTERS = re.compile(r"[^\W\d_]+")
_PUNCTUATION = "\"'“”‘’„«»()[]*_.,;:!?…"


class Part(NamedTuple):
    """A run of paragraphs. A file holds its sources one after another, so parts far apart share no source."""

    genre: str
    index: int
    paragraphs: list[str]


class MeasuredText:
    """Recognises text that accuracy is measured on, by any run of a few words. Nothing may be fitted on it."""

    def __init__(self, data: Path) -> None:
        files = [file for folder in _MEASURED for file in (data / folder).glob("*") if file.suffix != ".docx"]
        self._shingles = {shingle for file in files for shingle in _shingles(file.read_text(encoding="utf-8"))}

    def __contains__(self, text: str) -> bool:
        return not self._shingles.isdisjoint(_shingles(text))


def word_counts(paragraphs: Iterable[str]) -> Counter[str]:
    """Nearly as the segmenter would count them, and many times faster."""
    counts: Counter[str] = Counter()
    for run, count in Counter(re.sub(r"['’]s\b|[-—–]", " ", " ".join(paragraphs)).split()).items():
        if (word := run.strip(_PUNCTUATION)).isalpha():
            counts[word] += count
    return counts


@on_disk
def read_parts(data: Path, code: str) -> list[Part]:
    measured, found = MeasuredText(data), []
    for file in sorted((data / "train" / ("clean" if code == "en" else f"clean-{code}")).glob("*.txt.xz")):
        parts, words = [Part(file.name.removesuffix(".txt.xz"), 0, [])], 0
        for paragraph in lzma.decompress(file.read_bytes()).decode().splitlines():
            if words >= PART_WORDS * len(parts):
                parts.append(Part(parts[0].genre, len(parts), []))
            words += paragraph.count(" ") + 1
            if paragraph not in measured:
                parts[-1].paragraphs.append(paragraph)
        found += parts
    return found


def _shingles(text: str) -> Iterator[tuple[str, ...]]:
    words = _LETTERS.findall(text)
    return zip(*(words[skip:] for skip in range(_SHINGLE)), strict=False)

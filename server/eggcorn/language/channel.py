"""The noisy channel: how likely a writer who means one word is to write another.

This is Brill and Moore's model. The two words are cut into pieces of a few letters, each piece is copied or replaced,
and the best such cutting gives the score. Cuts are tried only along the Levenshtein alignment, as they are when the
replacements are counted. Marks at the ends of a word make the learned replacements aware of position. A replacement
that was never seen falls back on Damerau's four edits, which is all that a language without a fitted channel has.
"""

import gzip
import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from rapidfuzz.distance import OSA, Levenshtein, Postfix, Prefix

FILE = "channel.json.gz"
WINDOW = 4
"""The longest piece."""
_UNSEEN = -11.0

Replacements = Mapping[str, Mapping[str, float]]
"""For each written piece, the intended pieces and the log probability of writing it for them."""


def marked(word: str) -> str:
    return f"^{word.lower()}$"


def cuts(written: str, intended: str) -> list[tuple[int, int]]:
    """The pairs of offsets along the alignment. Each is one copied or edited letter on from the last."""
    path = [(0, 0)]
    for tag, start, end, other_start, other_end in Levenshtein.opcodes(written, intended).as_list():
        if tag == "insert":
            path += [(start, at + 1) for at in range(other_start, other_end)]
        elif tag == "delete":
            path += [(at + 1, other_start) for at in range(start, end)]
        else:
            path += zip(range(start + 1, end + 1), range(other_start + 1, other_end + 1), strict=True)
    return path


class Channel:
    def __init__(self, replacements: Replacements, unseen: float = _UNSEEN) -> None:
        self._replacements = replacements
        self._unseen = unseen

    def log_probability(self, written: str, intended: str) -> float:
        """The natural log of the chance of this very slip, given that the word is misspelled. Case is ignored."""
        written, intended = _trim(marked(written), marked(intended))
        known, path = self._replacements.get, cuts(written, intended)
        best = [0.0]
        for step in range(1, len(path)):
            (end, other_end), (start, other_start) = path[step], path[step - 1]
            score = best[-1] + (written[start:end] != intended[other_start:other_end]) * self._unseen
            for first in range(max(0, step - WINDOW - 1), step):
                start, other_start = path[first]
                if best[first] > score and (meant := known(written[start:end])):
                    score = max(score, best[first] + meant.get(intended[other_start:other_end], score))
            best.append(score)
        return max(best[-1], self._unseen * OSA.distance(written, intended))


def _trim(written: str, intended: str) -> tuple[str, str]:
    """Drop the shared beginning and end, but for the letters that a piece could take in."""
    head = Prefix.similarity(written, intended)
    tail = Postfix.similarity(written[head:], intended[head:])
    start, cut = max(0, head - WINDOW + 1), max(0, tail - WINDOW + 1)
    return written[start : len(written) - cut], intended[start : len(intended) - cut]


@lru_cache(maxsize=8)
def load_channel(folder: Path) -> Channel:
    file = folder / FILE
    if not file.exists():
        return Channel({}, unseen=-6.0)
    # The figures are rounded, so a few objects serve for all of them.
    return Channel(json.loads(gzip.decompress(file.read_bytes()), parse_float=cache(float)))

"""The noisy channel: how likely a writer who means one word is to write another.

This is Brill and Moore's model. The two words are cut into pieces of a few letters, each piece is copied or replaced,
and the best such cutting gives the score. Marks at the ends of a word make the learned replacements aware of
position. A replacement that was never seen falls back on Damerau's four edits, which is all that a language
without a fitted channel has.
"""

import gzip
import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

FILE = "channel.json.gz"
WINDOW = 4
"""The longest piece."""
_BEAM = 7.0
_OWED = 3.0
"""About what each letter of difference in the remaining lengths will cost. It guides the beam."""
_NEVER = float("-inf")
_UNSEEN = -11.0

Replacements = Mapping[str, Mapping[str, float]]
"""For each written piece, the intended pieces and the log probability of writing it for them."""


def marked(word: str) -> str:
    return f"^{word.lower()}$"


class Channel:
    def __init__(self, replacements: Replacements, unseen: float = _UNSEEN) -> None:
        self._replacements = replacements
        self._unseen = unseen

    def log_probability(self, written: str, intended: str) -> float:
        """The natural log of the chance of this very slip, given that the word is misspelled. Case is ignored."""
        written, intended = _trim(marked(written), marked(intended))
        size = len(intended)
        meant = [[(intended[i:end], end) for end in range(i, min(i + WINDOW, size) + 1)] for i in range(size + 1)]
        # reached[j][i] is the best score for writing written[:j] when intended[:i] was meant.
        reached: list[dict[int, float]] = [{} for _ in range(len(written) + WINDOW + 1)]
        reached[0][0] = 0.0
        for j in range(len(written) + 1):
            here = reached[j]
            pieces = [
                (reached[end], known)
                for end in range(j, min(j + WINDOW, len(written)) + 1)
                if (known := self._replacements.get(written[j:end]))
            ]
            balance = size - len(written) + j
            floor = max([score - _OWED * abs(balance - i) for i, score in here.items()]) - _BEAM
            for i in range(min(here), size + 1):
                score = here.get(i, _NEVER)
                if score - _OWED * abs(balance - i) < floor and j < len(written):
                    continue
                for there, known in pieces:
                    for piece, end in meant[i]:
                        if piece in known and score + known[piece] > there.get(end, _NEVER):
                            there[end] = score + known[piece]
                for ahead, end, cost in self._plain_steps(written[j : j + 2], intended[i : i + 2], i):
                    if score + cost > reached[j + ahead].get(end, _NEVER):
                        reached[j + ahead][end] = score + cost
        return reached[len(written)][size]

    def _plain_steps(self, written: str, intended: str, i: int) -> list[tuple[int, int, float]]:
        """Copying and Damerau's edits at the start of both: the letters written, the place reached, and the cost."""
        unseen = self._unseen
        if not (written and intended):
            return [(1, i, unseen)] if written else [(0, i + 1, unseen)] if intended else []
        if written[0] == intended[0]:
            return [(1, i + 1, 0.0)]
        steps = [(1, i + 1, unseen), (1, i, unseen), (0, i + 1, unseen)]
        return [*steps, (2, i + 2, unseen)] if written == intended[::-1] else steps


def _trim(written: str, intended: str) -> tuple[str, str]:
    """Drop the shared beginning and end, but for the letters that a piece could take in."""
    head = Prefix.similarity(written, intended)
    tail = Postfix.similarity(written[head:], intended[head:])
    start, cut = max(0, head - WINDOW + 1), max(0, tail - WINDOW + 2)
    return written[start : len(written) - cut], intended[start : len(intended) - cut]


@lru_cache(maxsize=8)
def load_channel(folder: Path) -> Channel:
    file = folder / FILE
    return Channel(json.loads(gzip.decompress(file.read_bytes()))) if file.exists() else Channel({}, unseen=-6.0)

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
from itertools import islice
from os.path import commonprefix
from pathlib import Path

FILE = "channel.json.gz"
WINDOW = 4
"""The longest piece."""
_BEAM = 13.0
_UNSEEN = -11.0
_UNDONE_PER_PIECE = 5

Replacements = Mapping[str, Mapping[str, float]]
"""For each written piece, the intended pieces and the log probability of writing it for them, likeliest first."""


def marked(word: str) -> str:
    return f"^{word.lower()}$"


class Channel:
    def __init__(self, replacements: Replacements, unseen: float = _UNSEEN) -> None:
        self._replacements = replacements
        self._unseen = unseen

    def log_probability(self, written: str, intended: str) -> float:
        """The natural log of the chance of this very slip, given that the word is misspelled. Case is ignored."""
        written, intended = _trim(marked(written), marked(intended))
        # reached[j][i] is the best score for writing written[:j] when intended[:i] was meant.
        reached: list[dict[int, float]] = [{} for _ in range(len(written) + 1)]
        reached[0][0] = 0.0
        unseen, size, lowest = self._unseen, len(intended), float("-inf")
        for j, here in enumerate(reached):
            pieces = [
                (reached[end], known)
                for end in range(j, min(j + WINDOW, len(written)) + 1)
                if (known := self._replacements.get(written[j:end]))
            ]
            floor = max(here.values()) - _BEAM if j < len(written) else lowest
            for i in range(min(here), size + 1):
                score = here.get(i)
                if score is None or score < floor:
                    continue
                steps = [(here, i + 1, unseen)]
                if j < len(written):
                    after = reached[j + 1]
                    steps += (after, i + 1, 0.0 if written[j] == intended[i : i + 1] else unseen), (after, i, unseen)
                    if j + 1 < len(written) and written[j + 1] + written[j] == intended[i : i + 2]:
                        steps.append((reached[j + 2], i + 2, unseen))
                for end in range(i, min(i + WINDOW, size) + 1):
                    piece = intended[i:end]
                    steps += [(there, end, known[piece]) for there, known in pieces if piece in known]
                for there, end, cost in steps:
                    if end <= size and score + cost > there.get(end, lowest):
                        there[end] = score + cost
        return reached[-1][size]

    def undo(self, written: str, limit: int) -> list[str]:
        """The strings, words or not, from which one slip most readily gives this one."""
        word = marked(written)
        scores: dict[str, float] = {}
        for start in range(len(word)):
            for end in range(max(1, start), min(start + WINDOW - 1, len(word)) + 1):
                for piece, score in islice(self._replacements.get(word[start:end], {}).items(), _UNDONE_PER_PIECE):
                    guess = word[:start] + piece + word[end:]
                    if guess[:1] == "^" and guess[-1] == "$" and score > scores.get(guess, self._unseen):
                        scores[guess] = score
        return [guess[1:-1] for guess in sorted(scores, key=scores.__getitem__, reverse=True)[:limit]]


def _trim(written: str, intended: str) -> tuple[str, str]:
    """Drop the shared beginning and end, but for the letters that a piece could take in."""
    head = len(commonprefix([written, intended]))
    tail = len(commonprefix([written[head:][::-1], intended[head:][::-1]]))
    start, cut = max(0, head - WINDOW + 1), max(0, tail - WINDOW + 2)
    return written[start : len(written) - cut], intended[start : len(intended) - cut]


@lru_cache(maxsize=8)
def load_channel(folder: Path) -> Channel:
    file = folder / FILE
    return Channel(json.loads(gzip.decompress(file.read_bytes()))) if file.exists() else Channel({}, unseen=-6.0)

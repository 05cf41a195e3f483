"""Makes misspellings: a typist's from the error model, and a weak speller's from the word's sound."""

import math
import re
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from random import Random

_LONGEST_PIECE = 3
_SPELLINGS = {
    "AA": "o o a ar", "AE": "a", "AH": "u u a e i o", "AO": "o or aw or", "AW": "ow ou", "AY": "i i y ie",
    "B": "b", "CH": "ch", "D": "d", "DH": "th th th th th d v", "EH": "e e e a", "ER": "er er ur or ir a",
    "EY": "a a ay ai", "F": "f", "G": "g", "HH": "h", "IH": "i i e", "IY": "e ee y ea i", "JH": "j g",
    "K": "c c k ck", "L": "l l l ll", "M": "m", "N": "n", "NG": "ng ng n", "OW": "o o ow oa", "OY": "oy oi", "P": "p",
    "R": "r", "S": "s s s s ss c", "SH": "sh", "T": "t", "TH": "th th f", "UH": "u oo", "UW": "oo u o ew",
    "V": "v", "W": "w w w wh", "Y": "y", "Z": "s s z", "ZH": "sh s",
}  # fmt: skip
"""How a child may write each sound of the CMU Pronouncing Dictionary. Likelier spellings stand more often."""
_NEVER_WRITTEN = re.compile(r"(?<![aeiou])(?:c(?=k)|s(?=s)|l(?=l))|(?<=.w)h")


class Typist:
    """Draws from the error model, given as `channel.json.gz` holds it."""

    def __init__(self, replacements: dict[str, dict[str, float]]) -> None:
        self._written_for: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for written, meant in replacements.items():
            for piece, score in meant.items():
                if len(piece) <= _LONGEST_PIECE and score > -8:
                    self._written_for[piece].append((written, math.exp(score)))
        self._drawable = lru_cache(maxsize=20_000)(self._accumulated)

    def slips(self, word: str) -> dict[str, float]:
        """Each string that one slip makes of a word in lower case, with its probability."""
        marked, slips = f"^{word}$", {}
        for start in range(len(marked)):
            for end in range(start + 1, min(start + _LONGEST_PIECE, len(marked)) + 1):
                for written, chance in self._written_for.get(marked[start:end], ()):
                    slip = marked[:start] + written + marked[end:]
                    if chance > slips.get(slip, 0):
                        slips[slip] = chance
        return {slip[1:-1]: chance for slip, chance in slips.items() if slip[0] + slip[-1] == "^$"}

    def misspell(self, word: str, random: Random) -> str:
        slips, weights = self._drawable(word)
        return random.choices(slips, cum_weights=weights)[0] if slips else word

    def _accumulated(self, word: str) -> tuple[list[str], list[float]]:
        slips = {slip: chance for slip, chance in self.slips(word).items() if slip.replace("'", "").isalpha()}
        return list(slips), list(accumulate(slips.values()))


def by_sound(word: str, sounds: list[str], random: Random) -> str:
    """The word as it sounds, but for those parts of its spelling that the writer happens to remember."""
    from rapidfuzz.distance import Levenshtein

    heard = "".join(random.choice(_SPELLINGS[sound.rstrip("012")].split()) for sound in sounds)
    heard = _NEVER_WRITTEN.sub("", heard)
    forgotten = random.uniform(0.3, 0.9)
    return "".join(
        heard[new_start:new_end] if random.random() < forgotten else word[start:end]
        for _, start, end, new_start, new_end in Levenshtein.opcodes(word, heard)
    )

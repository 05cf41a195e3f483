"""Puts errors into clean sentences (Whitelaw), as a typist or a weak speller would make them.

Each word takes its chance by itself, so a sentence's length and its other errors tell the tagger only what they would
in real text. But a writer who confuses two words often does so each time, and must not be believed for that.
"""

import re
from bisect import bisect
from collections import defaultdict
from itertools import accumulate
from random import Random
from typing import Any

from training.tagger.examples import Example
from training.tagger.misspelling import Typist

WORD = re.compile(r"(\w+(?:'\w+)*(?:(?<=s)'(?= \w))?)")
"""A unit, with the apostrophe of a plural possessive."""

_MOST_CHANCE = 0.3
"""Of one wrong word for a right one. Were it the usual spelling, it would not be learned as an error."""
_SAME_AGAIN = 0.4
_OPENERS = ('"', "“", "„", ": ", ". ", "! ", "? ", "(")


class Injector:
    def __init__(self, confusions: dict[str, Any], rates: dict[str, float], typist: Typist) -> None:
        chances: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for kind, table in confusions["tables"].items():
            for right, wrongs in table.items():
                for wrong, weight in wrongs.items():
                    chances[right][wrong] += rates[kind] * weight
        self._errors = {
            right: (list(wrongs), list(accumulate(min(chance, _MOST_CHANCE) for chance in wrongs.values())))
            for right, wrongs in chances.items()
        }
        self._known = frozenset(confusions["known"])
        self._rates, self._typist = rates, typist

    def inject(self, sentence: str, strength: float, random: Random, is_title: bool = False) -> Example:
        """`strength` multiplies every rate."""
        parts = WORD.split(sentence)
        example, at, habits = Example(parts[0]), 1, dict[str, str]()
        while at < len(parts):
            right, gap = parts[at : at + 2]
            following = parts[at + 2] if gap == " " and at + 2 < len(parts) else None
            is_raised = right not in self._errors and (at == 1 or is_title or parts[at - 1].endswith(_OPENERS))
            key = right[0].lower() + right[1:] if is_raised else right
            if following and (wrong := self._joined(key, following, strength, random)):
                right, gap, at = f"{right} {following}", parts[at + 3], at + 2
            elif key in habits and random.random() < _SAME_AGAIN:
                wrong = habits[key]
            elif (wrong := self._wrong(key, strength, random)) and " " not in wrong:
                habits[key] = wrong
            if wrong == "" and at > 1 and following and example.text.endswith(" "):
                example.missing[len(example.text)] = right
                # The next word stays as it is, so that the label stays on it.
                example.text += following + parts[at + 3]
                at += 4
                continue
            if wrong and wrong.lower() != right.lower():
                # A writer who means a noun gives it its capital.
                is_noun = right.istitle() and len(right) > 1 and " " not in wrong
                wrong = wrong[0].upper() + wrong[1:] if is_noun or (is_raised and right[0].isupper()) else wrong
                example.label(len(example.text), wrong, right)
                right = wrong
            example.text += right + gap
            at += 2
        return example

    def _wrong(self, word: str, strength: float, random: Random) -> str | None:
        if word.endswith(("'s", "s'")) and random.random() / strength < self._rates.get("possessive", 0):
            return word.replace("'", "")
        draw = random.random() / strength
        if word in self._errors:
            wrongs, bounds = self._errors[word]
            if draw < min(bounds[-1], 2 * _MOST_CHANCE):
                return wrongs[bisect(bounds, random.random() * bounds[-1])]
        # Names and terms are left as they are, which is how the tagger learns to tell them from misspellings.
        if len(word) < 3 or word not in self._known:
            return None
        draw = random.random() / strength
        if draw < self._rates["stray_space"] and word.isalpha():
            cut = random.randrange(1, len(word))
            return f"{word[:cut]} {word[cut:]}"
        if draw < self._rates["typo"] * min(len(word), 10) ** 2 / 30:
            wrong = self._typist.misspell(word.lower(), random)
            wrong = self._typist.misspell(wrong, random) if random.random() < 0.012 * len(word) else wrong
            return wrong.capitalize() if word[0].isupper() else wrong
        return None

    def _joined(self, word: str, following: str, strength: float, random: Random) -> str | None:
        draw = random.random() / strength
        if errors := self._errors.get(f"{word} {following}"):
            return errors[0][0] if draw < errors[1][0] else None
        return word + following if draw < self._rates["lost_space"] and following in self._known else None

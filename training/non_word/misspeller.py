"""Makes misspellings of a word: a typist's, and those of a beginner who spells by ear."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np

from eggcorn.language.language import Language
from training.non_word.corpus import Pair

# Rules of spelling that beginners have yet to learn, and the sounds that they fail to hear. Model-written.
BEGINNERS_SLIPS = {
    "en": [
        *[(r"([^aeiou])\1", r"\1"), (r"(?<=[aeiou])([ltnsrpfd])(?=[aeiouy]|$)", r"\1\1"), ("e$", ""), ("(?<!e)$", "e")],
        *[("ied$", "yed"), ("ies$", "ys"), ("ies$", "is"), ("ily$", "yly"), ("ing$", "eing"), ("ed$", "d")],
        *[("(?<=[aeiou])[nmlr](?=[^aeiouy])", ""), ("(?<=[^aeiou])[rl](?=[aeiou])", ""), ("'", ""), ("^w(?!h)", "wh")],
        *[("([aeiou])([aeiouy])", r"\2\1"), ("([aeiou])([aeiou])", r"\1"), ("([aeiou])([aeiou])", r"\2")],
        *[("([aeiou])([rlw])", r"\2\1"), ("([rl])([aeiou])", r"\2\1"), ("(?<=..)[^aeiou][aeiou](?=...)", "")],
    ],
    "de": [
        *[(r"([^aeiou])\1", r"\1"), (r"(?<=[aeiou])([ltnsrpfm])(?=[aeiou]|$)", r"\1\1"), ("ä", "a"), ("ä", "e")],
        *[("ü", "u"), ("ö", "o"), ("u", "ü"), ("o", "ö"), ("ß", "ss"), ("ss", "ß"), ("ie", "i"), ("ie", "ei")],
        *[("ei", "ie"), ("(?<=[aeiouäöü])h", ""), ("sch", "sh"), ("sch", "ch"), ("ck", "k"), ("tz", "z"), ("k", "c")],
        *[("d$", "t"), ("v", "f"), ("w", "v"), ("z", "s"), ("(?<=..)e(?=[nrl])", ""), ("(?<=...)s(?=....)", "")],
    ],
}


class Misspeller:
    def __init__(self, language: Language, pairs: Iterable[Pair], chance: random.Random) -> None:
        self._phonetics = language.phonetics
        self._rules = [(re.compile(pattern), written) for pattern, written in BEGINNERS_SLIPS[language.code]]
        self._chance = chance
        self._graphemes = ["", *language.phonetics.columns]
        self._aligned = cache(self._align)
        self._listed: dict[str, list[str]] = defaultdict(list)
        for written, intended in pairs:
            self._listed[intended.lower()].append(written.lower())

    def as_typist(self, word: str) -> str:
        listed = self._listed.get(word)
        return self._chance.choice(listed) if listed and self._chance.random() < 0.9 else self._mistyped(word)

    def as_beginner(self, word: str) -> str:
        draw = self._chance.random
        written = self._by_ear(word) if draw() < 0.55 else word
        if written == word or draw() < 0.2:
            written = self._by_rule(written) if draw() < 0.7 else self._mistyped(written)
        return self._by_rule(written) if len(word) > 6 and draw() < 0.2 else written

    def gibberish(self) -> str:
        return "".join(self._chance.choices("asdfghjklqwertzxcvbnu", k=self._chance.randint(5, 10)))

    def _mistyped(self, word: str) -> str:
        if len(word) < 3:
            return word + word[-1]
        at, letter = self._chance.randrange(1, len(word)), self._chance.choice("eeaaiionnrtslhducmw")
        head, own, after, tail = word[:at], word[at], word[at + 1 : at + 2], word[at + 2 :]
        middles = [after, after, after, after + own, letter + after, letter + own + after]
        return head + self._chance.choice(middles) + tail

    def _by_rule(self, word: str) -> str:
        matches = [(match, written) for pattern, written in self._rules for match in pattern.finditer(word)]
        if not matches:
            return word
        match, written = self._chance.choice(matches)
        return word[: match.start()] + match.expand(written) + word[match.end() :]

    def _by_ear(self, word: str) -> str:
        """Write the sounds afresh: all of them, or all of those of a part of the word."""
        aligned = self._aligned(word)
        share = self._chance.choice([0.3, 0.5, 1.0])
        for _ in range(5 if aligned else 0):
            written = "".join(self._draw(sound) if self._chance.random() < share else own for sound, own in aligned)
            if written not in ("", word):
                return written
        return word

    def _draw(self, phoneme: int) -> str:
        # Beginners keep to the commonest ways of writing a sound.
        return self._chance.choices(self._graphemes, (self._phonetics.table[phoneme] ** 1.25).tolist())[0]

    def _align(self, word: str) -> list[tuple[int, str]]:
        """Each phoneme with its letters, by Viterbi's algorithm."""
        spoken = self._phonetics.pronunciations(word)
        if not spoken:
            return []
        steps, best, origins = self._phonetics.steps(word), np.eye(len(word) + 1)[0], []
        for phoneme in spoken[0]:
            paths = best[:, None] * steps[phoneme]
            best = paths.max(0)
            origins.append(paths.argmax(0))
        aligned, end = [], len(word)
        for phoneme, origin in zip(spoken[0][::-1], origins[::-1], strict=True):
            aligned.append((phoneme, word[origin[end] : end]))
            end = origin[end]
        return aligned[::-1]

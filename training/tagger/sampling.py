"""Draws training examples: clean sentences in the shapes that people write them, with errors put in."""

import json
import re
from itertools import accumulate, takewhile
from pathlib import Path
from random import Random

from training.tagger.examples import Example, aligned
from training.tagger.injection import Injector
from training.tagger.misspelling import Typist
from training.tagger.recipe import Recipe

_WEAK_SHARE, _WEAK_SHARE_IF_INFORMAL = 0.09, 0.5
_TYPISTS = (1e-9, 0.25, 0.25, 0.6, 0.6, 1, 1, 1.3)
"""Writers differ. One of these multiplies the typist's rates."""
_CARELESSNESS = {
    # The chance for a typist, and for a weak speller.
    "run on": (0.03, 0.45),
    "no commas": (0.03, 0.6),
    "no capital": (0.04, 0.25),
    "no capitals": (0.01, 0.08),
    "no stop": (0.08, 0.2),
}
"""None of these is an error that we report, so the tagger must learn to read past them."""
_HEADING_SHARE = 0.04
_NOTE_SHARE = 0.015


class Sampler:
    def __init__(self, recipe: Recipe, work: Path) -> None:
        confusions = json.loads((work / "confusions.json").read_bytes())
        typist = Typist(confusions["channel"])
        self._injectors = [Injector(confusions, rates, typist) for rates in (recipe.typist, recipe.weak_speller)]
        files = sorted((work / "train").iterdir())
        self._sources = [(file.stem in recipe.informal, file.read_text(encoding="utf-8").split("\n")) for file in files]
        sizes = (
            len(lines) * recipe.repeats.get(file.stem, 1) for file, (_, lines) in zip(files, self._sources, strict=True)
        )
        self._bounds = list(accumulate(sizes))
        self._articles = re.compile(rf"(?<= )(?:{'|'.join(recipe.articles)}) ")
        pairs = ((aligned(wrong, right), right) for wrong, right, _ in json.loads((work / "edits.json").read_bytes()))
        self.real = [(wrong, Example(right)) for wrong, right in pairs if wrong]
        """Each real error's sentence, and the same corrected."""
        Random(0).shuffle(self.real)

    def draw(self, random: Random) -> Example:
        [(is_informal, lines)] = random.choices(self._sources, cum_weights=self._bounds)
        while not lines[at := random.randrange(len(lines))]:
            pass
        is_weak = random.random() < (_WEAK_SHARE_IF_INFORMAL if is_informal else _WEAK_SHARE)
        faults = {fault for fault, chances in _CARELESSNESS.items() if random.random() < chances[is_weak]}
        text, is_title = _careless(lines[at], lines[at + 1 : at + random.choice((2, 2, 3))], faults, random), False
        if (shape := random.random()) < _HEADING_SHARE:
            is_title = random.random() < 0.4
            text = _heading(text, is_title, random)
        elif shape < _HEADING_SHARE + _NOTE_SHARE and not is_informal:
            text = self._articles.sub("", text)
        strength = random.uniform(0.25, 1.3) if is_weak else random.choice(_TYPISTS)
        return self._injectors[is_weak].inject(text, strength, random, is_title)


def _careless(text: str, following: list[str], faults: set[str], random: Random) -> str:
    for other in takewhile(bool, following if "run on" in faults else ()):
        keeps_capital = random.random() < 0.3 or other.startswith(("I ", "I'", "X"))
        text = f"{text.rstrip('.!?')} {other if keeps_capital else other[0].lower() + other[1:]}"
    if "no commas" in faults:
        text = re.sub(r'[,;](?= |[”"])|[“”„"]', "", text)
    if "no capital" in faults and not text.startswith("X"):
        text = text[:1].lower() + text[1:]
    if "no capitals" in faults and "X" not in text:
        text = text.lower()
    return text.rstrip(".:") if "no stop" in faults else text


def _heading(text: str, is_title: bool, random: Random) -> str:
    """A few words of a sentence, as a heading or a table's cell has."""
    words = text.split()
    start = random.randrange(max(1, len(words) - 2))
    words = words[start : start + random.randint(2, 6)]
    raised = (index == 0 or (is_title and len(word) > 3) for index, word in enumerate(words))
    return " ".join(w[0].upper() + w[1:] if up else w for w, up in zip(words, raised, strict=True)).strip(".,;:")

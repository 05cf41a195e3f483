"""Puts slips into clean sentences (Whitelaw). Likelier slips are drawn more often, but rare ones are seen too."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from eggcorn.engine import Engine
from eggcorn.spelling.real_word.sites import Position, SiteFinder
from eggcorn.spelling.real_word.traits import Slip, slip_between
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word
from scripts.real_word.examples import Edit, Example

_KIND_WEIGHTS = {Slip.LETTERS: 3, Slip.MISSING_APOSTROPHE: 4, Slip.EXTRA_APOSTROPHE: 0.6, Slip.SPACE: 8}
"""For a sentence with a likely slip of that kind. Few have an apostrophe to lose, or a listed phrase."""
_SLIP_WORDS = 25_000
_LISTED_WEIGHT = 0.1
_LEAST_CHARACTERS_APART = 15

Slips = Callable[[str, Slip], list[tuple[str, float]]]
"""From a right word and a kind of slip to the wrong words that have it as a candidate, each with a weight."""


class Injector:
    def __init__(self, engine: Engine, finder: SiteFinder) -> None:
        self._slips = _slips(engine, finder)
        self._has_nouns = engine.language.orthography.capitalises_nouns
        self._chance = random.Random(0)

    def inject(self, example: Example, count: int) -> Example:
        """The example with up to `count` more slips."""
        for _ in range(count):
            spans = self._free_spans(example)
            options = {
                kind: [(span, *slip) for span, right in spans for slip in self._slips(right, kind)] for kind in Slip
            }
            shares = [_KIND_WEIGHTS[kind] * min(1, sum(weight for *_, weight in options[kind])) for kind in Slip]
            if any(shares):
                (kind,) = self._chance.choices(list(Slip), shares)
                ((span, wrong, _),) = self._chance.choices(options[kind], [weight for *_, weight in options[kind]])
                example = _with_slip(example, span, wrong)
        return example

    def _free_spans(self, example: Example) -> list[tuple[Sequence[Word], str]]:
        words, text, apart = example.sentence.words, example.sentence.text, _LEAST_CHARACTERS_APART
        return [
            (span, text[span[0].start : span[-1].end].lower())
            for span in (words[i : i + length] for length in (1, 2) for i in range(len(words) + 1 - length))
            if span[0].text[0].islower() or span[0] is words[0] or self._has_nouns
            if all(span[-1].end + apart < edit.start or edit.end + apart < span[0].start for edit in example.edits)
        ]


def _slips(engine: Engine, finder: SiteFinder) -> Slips:
    lexicon, channel = engine.language.lexicon, engine.language.channel
    has_nouns = engine.language.orthography.capitalises_nouns
    common = [word for word in lexicon.common_words()[:_SLIP_WORDS] if has_nouns or word.islower()]
    possessives = [word[:-1] + "'s" for word in common if word.endswith("s") and not has_nouns]
    wrongs = defaultdict(list)
    for wrong in dict.fromkeys([*common, *possessives, *finder.listings.rivals]):
        choices = finder.choices(wrong, Position.PLAIN)
        for right, listing in zip(choices.words, choices.listings, strict=True):
            kind = slip_between(wrong, right)
            if listing or kind is not Slip.LETTERS or "'" not in wrong:
                wrongs[right.lower(), kind].append((wrong if has_nouns else wrong.lower(), listing is not None))

    @cache
    def slips(right: str, kind: Slip) -> list[tuple[str, float]]:
        if kind is Slip.SPACE:
            damping = 10 ** max(0, lexicon.zipf(right.replace(" ", "")) - 5.3)
            return [(wrong, (1 if is_listed else 0.05) / damping) for wrong, is_listed in wrongs.get((right, kind), ())]
        if kind is not Slip.LETTERS:
            return [(wrong, 10 if is_listed else 1) for wrong, is_listed in wrongs.get((right, kind), ())]
        weights = [
            (wrong, _LISTED_WEIGHT if is_listed else math.exp(channel.log_probability(wrong, right) / 2))
            for wrong, is_listed in wrongs.get((right, kind), ())
        ]
        # Little words have dozens of neighbours, and would otherwise take every draw.
        total = sum(weight for _, weight in weights) * 10 ** max(0, lexicon.zipf(right) - 6)
        return [(wrong, weight / total**0.5) for wrong, weight in weights]

    return slips


def _with_slip(example: Example, span: Sequence[Word], wrong: str) -> Example:
    sentence, start, end = example.sentence, span[0].start, span[-1].end
    right = sentence.text[start:end]
    wrong = match_case(wrong, right) if span[0] is sentence.words[0] else wrong
    shift = len(wrong) - len(right)
    slip = [Word(part, start + wrong.rindex(part) * bool(n), 0) for n, part in enumerate(wrong.rstrip("'").split())]
    after = [word._replace(start=word.start + shift) for word in sentence.words if word.start > end]
    words = (*(word for word in sentence.words if word.start < start), *slip, *after)
    sentences = list(example.sentences)
    sentences[example.index] = Sentence(sentence.text[:start] + wrong + sentence.text[end:], words)
    edits = [Edit(start, start + len(wrong), frozenset([right]), True)]
    edits += [e if e.start < start else replace(e, start=e.start + shift, end=e.end + shift) for e in example.edits]
    return replace(example, sentences=tuple(sentences), edits=tuple(edits))

"""Sentences to fit on: real errors, clean text, and clean text with one error injected (Whitelaw)."""

import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path

from eggcorn.engine import Engine
from eggcorn.formats import format_of, passages
from eggcorn.spelling.real_word.sites import Position, Site, SiteFinder
from eggcorn.spelling.real_word.traits import Slip, slip_between
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word

_SLIP_WORDS = 25_000
_LISTED_WEIGHT = 0.1

Slips = Callable[[str, Slip], list[tuple[str, float]]]
"""From a right word and a kind of slip to the wrong words that have it as a candidate, each with a weight."""


@dataclass(frozen=True)
class Edit:
    """A labelled edit, by its offsets in a sentence."""

    start: int
    end: int
    right: frozenset[str]
    is_scored: bool


@dataclass(frozen=True)
class Example:
    sentences: tuple[Sentence, ...]
    index: int
    vocabulary: Counter[str] = field(repr=False)
    source: str
    edits: tuple[Edit, ...] = ()

    @property
    def sentence(self) -> Sentence:
        return self.sentences[self.index]

    def edit_fixed_by(self, site: Site, word: str) -> Edit | None:
        text, (start, end, _) = self.sentence.text, site.spot
        for edit in self.edits:
            if edit.start <= end and start <= edit.end:
                fixed = (text[:start] + word + text[end:]).lower()
                if any(fixed == (text[: edit.start] + right + text[edit.end :]).lower() for right in edit.right):
                    return edit
        return None

    def touches_edit(self, site: Site) -> bool:
        return any(edit.start <= site.words[-1].end and site.words[0].start <= edit.end for edit in self.edits)


def clean_examples(engine: Engine, file: Path) -> list[Example]:
    """A .tsv file has an unrelated sentence in the last cell of each row."""
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".tsv":
        text = "\n\n".join(line.rpartition("\t")[2] for line in text.split("\n"))
    analyses = [engine.analyse(passage.text) for _, passage in passages(text, format_of(file.name) or "text")]
    examples = []
    # The files are anthologies, so a stretch of passages stands for a document.
    for first in range(0, len(analyses), 60):
        document = analyses[first : first + 60]
        vocabulary = Counter(word for analysis in document for word in analysis.counts.elements())
        for analysis in document:
            examples += [Example(analysis.sentences, i, vocabulary, file.name) for i in range(len(analysis.sentences))]
    return examples


def real_examples(engine: Engine, file: Path) -> tuple[list[Example], int]:
    """The labelled sentences, and how many real-word errors the file has, reachable or not."""
    examples, total = [], 0
    for line in file.read_text(encoding="utf-8").split("\n")[:-1]:
        row = json.loads(line)
        total += sum(error["kind"] == "real-word" for error in row["errors"])
        for offset, passage in passages(row["text"] + "\n", format_of("row." + row["ext"]) or "text"):
            analysis = engine.analyse(passage.text)
            for index, sentence in enumerate(analysis.sentences):
                spans = [passage.source_span(word.at, word.at + len(word.text)) for word in sentence.words]
                edits = []
                for error in row["errors"]:
                    low, high = error["start"] - offset, error["end"] - offset
                    inside = [w for w, (a, b) in zip(sentence.words, spans, strict=True) if a < high and low < b]
                    if inside:
                        right = frozenset(right.replace("’", "'") for right in error["right"])
                        edits.append(Edit(inside[0].start, inside[-1].end, right, error["kind"] == "real-word"))
                examples.append(Example(analysis.sentences, index, analysis.counts, file.name, tuple(edits)))
    return examples, total


def injected_examples(
    engine: Engine, finder: SiteFinder, clean: Sequence[Example], counts: Mapping[Slip, int]
) -> Iterator[Example]:
    """Put one slip into each of so many sentences. Likelier slips are drawn more often, but rare ones are seen too."""
    slips = _slips(engine, finder)
    for kind, count in counts.items():
        yield from islice(_injected(engine, clean, kind, slips), count)


def _injected(engine: Engine, clean: Sequence[Example], kind: Slip, slips: Slips) -> Iterator[Example]:
    chance = random.Random(kind.value)
    for example in chance.sample(clean, len(clean)):
        words, text = example.sentence.words, example.sentence.text
        spans = [words[i : i + length] for length in (1, 2) for i in range(len(words) + 1 - length)]
        options = [
            (span, wrong, weight)
            for span in spans
            if span[0].text[0].islower() or span[0] is words[0] or engine.language.orthography.capitalises_nouns
            for wrong, weight in slips(text[span[0].start : span[-1].end].lower(), kind)
        ]
        if options:
            span, wrong, _ = chance.choices(options, [weight for *_, weight in options])[0]
            yield _with_slip(example, span, wrong)


def _slips(engine: Engine, finder: SiteFinder) -> Slips:
    lexicon, channel = engine.language.lexicon, engine.language.channel
    has_nouns = engine.language.orthography.capitalises_nouns
    common = [word for word in lexicon.common_words()[:_SLIP_WORDS] if has_nouns or word.islower()]
    possessives = [word[:-1] + "'s" for word in common if word.endswith("s") and not has_nouns]
    wrongs = defaultdict(list)
    for wrong in dict.fromkeys([*common, *possessives, *finder.listed_words]):
        choices = finder.choices(wrong, Position.PLAIN)
        for right, listing in zip(choices.words, choices.listings, strict=True):
            kind = slip_between(wrong, right)
            if listing or kind is not Slip.LETTERS or "'" not in wrong:
                wrongs[right.lower(), kind].append((wrong if has_nouns else wrong.lower(), listing is not None))

    @cache
    def slips(right: str, kind: Slip) -> list[tuple[str, float]]:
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
    slip = [Word(part, start + wrong.rindex(part) * bool(n), 0) for n, part in enumerate(wrong.rstrip("'").split())]
    after = [word._replace(start=word.start + len(wrong) - len(right)) for word in sentence.words if word.start > end]
    words = (*(word for word in sentence.words if word.start < start), *slip, *after)
    sentences = list(example.sentences)
    sentences[example.index] = Sentence(sentence.text[:start] + wrong + sentence.text[end:], words)
    vocabulary = _Changed(example.vocabulary, right, wrong)
    edit = Edit(start, start + len(wrong), frozenset([right]), True)
    return replace(example, sentences=tuple(sentences), vocabulary=vocabulary, edits=(edit,))


class _Changed(Counter[str]):
    """A vocabulary with one word swapped for another, without a copy of it."""

    def __init__(self, before: Counter[str], removed: str, added: str) -> None:
        super().__init__({removed: before[removed] - 1, added: before[added] + 1})
        self._before = before

    def get(self, word: str, default: int = 0) -> int:  # type: ignore[override]
        return self[word] if word in self else self._before[word]

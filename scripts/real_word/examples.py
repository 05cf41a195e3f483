"""Sentences to fit on: real errors and clean text."""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from eggcorn.engine import Engine
from eggcorn.formats import format_of, passages
from eggcorn.spelling.real_word.sites import Site
from eggcorn.text.sentence import Sentence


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
    return [Example(one.sentences, i, one.counts, file.name) for one in analyses for i in range(len(one.sentences))]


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

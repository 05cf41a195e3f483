"""Turns a data folder into examples: words in their sentences and documents, each misspelled or correct."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from eggcorn.formats import format_of, passages
from eggcorn.text.casing import match_case
from eggcorn.text.segmenter import Segmenter
from eggcorn.text.sentence import Sentence, Word

Pair = tuple[str, str]
"""What was written and what was meant."""
Document = Sequence[Sentence]
DOCUMENT_WORDS = 3000


class Example(NamedTuple):
    word: Word
    sentence: Sentence
    vocabulary: Mapping[str, int]
    fixes: frozenset[str]
    """The accepted corrections, in lower case. There are none if the word is correct."""


class Row(NamedTuple):
    """A sentence with labelled errors."""

    errors: list[Example]
    """Its non-word errors."""
    correct: list[Example]
    """The words that no label touches."""
    pairs: list[Pair]
    """Its spelling errors of either kind."""
    size: int
    """How many non-word errors it has, with those that are no word to us."""


@cache
def segmenter(code: str) -> Segmenter:
    return Segmenter(code)


def sentences_of(text: str, format: str, code: str) -> list[Sentence]:
    return [sentence for _, passage in passages(text, format) for sentence in segmenter(code).sentences(passage.text)]


def vocabulary_of(document: Document) -> Counter[str]:
    return Counter(word.text for sentence in document for word in sentence.words)


def correct_examples(document: Document) -> list[Example]:
    vocabulary = vocabulary_of(document)
    return [Example(word, sentence, vocabulary, frozenset()) for sentence in document for word in sentence.words]


def read_pairs(path: Path) -> list[Pair]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return [(written, intended) for written, intended in rows]


def lone_examples(pairs: Iterable[Pair]) -> list[Example]:
    """Each misspelling as a document of its own."""
    examples = []
    for written, intended in pairs:
        word = Word(written, 0, 0)
        examples.append(Example(word, Sentence(written, (word,)), {written: 1}, frozenset([intended.lower()])))
    return examples


def read_rows(path: Path, code: str) -> list[Row]:
    rows = []
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line.replace("’", "'").replace("\\u2019", "'"))
        examples = correct_examples(sentences_of(row["text"], format_of("x." + row["ext"]) or "text", code))
        labels = [error for error in row["errors"] if error["kind"] == "non-word"]
        errors = [
            example._replace(fixes=frozenset(right.lower() for right in label["right"]))
            for label in labels
            for example in [example for example in examples if example.word.text == label["wrong"]][:1]
        ]
        touched = " ".join(error["wrong"] for error in row["errors"])
        correct = [example for example in examples if example.word.text not in touched]
        pairs = [(error["wrong"], error["right"][0]) for error in row["errors"] if error["kind"] != "other"]
        rows.append(Row(errors, correct, pairs, len(labels)))
    return rows


def read_document(path: Path, code: str) -> Document:
    return sentences_of(path.read_text(encoding="utf-8"), format_of(path.name) or "text", code)


def read_documents(folder: Path, code: str) -> Iterator[Document]:
    """The folder's files, cut to the length of an ordinary document."""
    for path in sorted(folder.iterdir()):
        document: list[Sentence] = []
        words = 0
        for sentence in read_document(path, code):
            document.append(sentence)
            words += len(sentence.words)
            if words >= DOCUMENT_WORDS:
                yield document
                document, words = [], 0
        yield document


def read_news(data: Path, limit: int) -> list[Document]:
    """Lone sentences, full of names."""
    lines = (data / "paper/news-sentences.tsv").read_text(encoding="utf-8").splitlines()
    return [sentences_of(line.split("\t")[-1], "text", "en") for line in lines[:: len(lines) // limit]]


class Injector:
    """Plants misspellings in clean documents."""

    def __init__(self, pairs: Iterable[Pair], code: str) -> None:
        self._code = code
        self._random = random.Random(0)
        self._slips: dict[str, list[str]] = defaultdict(list)
        for written, intended in pairs:
            self._slips[intended.lower()].append(written.lower())

    def inject(self, document: Document, rate: float) -> Iterator[Example]:
        """Some are habits, made several times over, some have a stray capital, and a few are gibberish."""
        vocabulary, chance = vocabulary_of(document), self._random
        for sentence in document:
            for word in sentence.words:
                slips = self._slips.get(word.text.lower())
                # Short words are common, but seldom misspelled as non-words.
                if not slips or chance.random() > rate * min(1.0, len(word.text) / 8) ** 2:
                    continue
                slip, times = chance.choice(slips), chance.randint(2, 8) if chance.random() < 0.1 else 1
                if word.text.islower() and chance.random() < 1 / 25:
                    slip, times = "".join(chance.choices("asdfghjklqwertzxcvbnu", k=chance.randint(5, 10))), 1
                elif chance.random() < 1 / 20:
                    slip = slip.capitalize()
                yield from self.planted(match_case(slip, word.text), word, sentence, vocabulary, times)

    def run_together(self, document: Document, rate: float) -> Iterator[Example]:
        vocabulary = vocabulary_of(document)
        for sentence in document:
            for left, right in pairwise(sentence.words):
                both = Word(sentence.text[left.start : right.end], left.start, left.at)
                if both.text == f"{left.text} {right.text.lower()}" and self._random.random() < rate:
                    yield from self.planted(left.text + right.text, both, sentence, vocabulary)

    def mistype(self, example: Example) -> Iterator[Example]:
        """A letter inside the word lost, doubled or swapped with the next."""
        text = example.word.text
        at = self._random.randrange(1, len(text) - 2)
        middle = self._random.choice([text[at + 1], text[at] + text[at : at + 2], text[at + 1] + text[at]])
        slip = text[:at] + middle + text[at + 2 :]
        if slip != text:
            yield from self.planted(slip, example.word, example.sentence, example.vocabulary)

    def planted(
        self, slip: str, word: Word, sentence: Sentence, vocabulary: Mapping[str, int], times: int = 1
    ) -> Iterator[Example]:
        counts = {**vocabulary, slip: 1, word.text: vocabulary[word.text] - times}
        if times > 1:
            is_name = not word.text.islower() and word.text.lower() not in vocabulary and word.start
            counts[slip if is_name else slip.lower()] = times
        if counts[word.text] <= 0:
            del counts[word.text]
        text = sentence.text[: word.start] + slip + sentence.text[word.end :]
        for changed in segmenter(self._code).sentences(text):
            for written in changed.words:
                if written.at == word.start and written.text == slip:
                    yield Example(written, changed, counts, frozenset([word.text.lower()]))

"""Turns a data folder into examples: unknown words in their sentences and documents, each misspelled or correct.

Real errors come as lone sentences, so each is given a document made of other sentences from its source. The same
share of every kind of example stands alone, so that the fit cannot tell the kinds apart by their documents.
"""

import random
import re
import zlib
from collections import ChainMap, Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from eggcorn.detectors.non_word.excuses import is_excused
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.language.language import load_language
from eggcorn.text.casing import match_case
from eggcorn.text.segmenter import Segmenter
from eggcorn.text.sentence import Sentence, Word
from training.data import Row, read_pairs, read_rows
from training.non_word.corpus import MeasuredText, Pair, Part, on_disk, read_parts, word_counts
from training.non_word.misspeller import Misspeller
from training.non_word.sightings import Place
from training.tagger.corpus import HELD_OUT_SHARE, is_held_out

Kind = Literal["real", "typed", "beginner's", "correct"]
HELD_OUT = 6
"""One source in this many is kept out of a first fit, to measure it."""
_LONE_SENTENCES, _LONE_WORDS = 0.35, 0.03
_MOST_ALIKE = 3
_STORIES = ("fiction-children", "picture-books", "news", "klexikon", "essays")
_TECHNICAL = ("docs", "blogs", "handbooks")
_INFORMAL = "informal"
_CODE = re.compile(r"`[^`]*`")


class Example(NamedTuple):
    word: Word
    sentence: Sentence
    vocabulary: Mapping[str, int]
    fixes: frozenset[str]
    """The accepted corrections, in lower case. There are none if the word is correct."""
    kind: Kind
    source: str
    place: Place | None = None
    weight: float = 1.0

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.source.encode()) % HELD_OUT == 0


def labelled_rows(data: Path, code: str) -> list[Row]:
    """The sentences with real errors that may be fitted on."""
    edits = read_rows(data / "train" / ("edits.jsonl.xz" if code == "en" else f"edits-{code}.jsonl.xz"))
    informal = read_rows(data / ("errors/web.jsonl" if code == "en" else f"{code}/errors/learner.jsonl"))
    return [*edits, *(row._replace(source=f"{_INFORMAL} {index // 10}") for index, row in enumerate(informal))]


def real_pairs(data: Path, code: str) -> list[Pair]:
    errors = (error for row in labelled_rows(data, code) for error in row.errors if error.kind == "non-word")
    return [(error.wrong.lower(), error.right[0].lower()) for error in errors]


@on_disk
def read_examples(data: Path, code: str, correct_words: int, planted: int) -> list[Example]:
    """About that many words of clean text are searched for unknown ones, and that many errors of each kind planted."""
    sampler, parts = Sampler(data, code), read_parts(data, code)
    stories = [part for part in parts if part.genre in _STORIES]
    return [
        *sampler.real(labelled_rows(data, code), MeasuredText(data)),
        *sampler.correct(parts, correct_words),
        *sampler.planted(parts, planted, "typed"),
        *sampler.planted(4 * stories + parts[::8], planted, "beginner's"),
    ]


@on_disk
def read_unseen_examples(data: Path, code: str, correct_words: int, planted: int) -> list[Example]:
    """The same from the text that the tagger was not trained on."""
    sampler, parts, zipf = Sampler(data, code), unseen_parts(read_parts(data, code)), load_language(code).lexicon.zipf
    rows = [row for row in labelled_rows(data, code) if is_held_out(row) or row.source.startswith(_INFORMAL)]
    real = list(islice(sampler.real(rows, MeasuredText(data)), planted))
    stories = [part for part in parts if part.genre.startswith(("fiction", *_STORIES))]
    beginners = sampler.planted(stories, planted, "beginner's")
    return [
        *real,
        *sampler.correct(parts, correct_words),
        *sampler.planted(parts, planted // 4, "typed"),
        # Beginners know fewer rare words than novelists do.
        *(each._replace(weight=min(1.5, 10 ** (zipf(min(each.fixes)) / 2 - 2.2))) for each in beginners),
    ]


def unseen_parts(parts: Sequence[Part]) -> list[Part]:
    """The end of each file. It is a little less than the tagger holds out, since the parts lack some paragraphs."""
    left: Counter[str] = Counter()
    for part in parts:
        left[part.genre] += len(part.paragraphs)
    wanted = {genre: int(0.9 * HELD_OUT_SHARE * size) for genre, size in left.items()}
    unseen = []
    for part in parts:
        seen = max(0, left[part.genre] - wanted[part.genre])
        left[part.genre] -= len(part.paragraphs)
        if paragraphs := part.paragraphs[seen:]:
            unseen.append(part._replace(paragraphs=paragraphs))
    return unseen


class Sampler:
    def __init__(self, data: Path, code: str) -> None:
        self._language = load_language(code)
        self._segmenter = Segmenter(code)
        self._chance = random.Random(0)
        pairs = 5 * real_pairs(data, code) + (read_pairs(data / "pairs/train.tsv") if code == "en" else [])
        self._slips = {written for written, _ in pairs if len(written) > 4}
        self._misspeller = Misspeller(self._language, pairs, self._chance)

    def real(self, rows: Sequence[Row], measured: MeasuredText) -> Iterator[Example]:
        by_source: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            by_source[row.source].append(row.corrected)
        documents = {source: word_counts(texts[:150]) for source, texts in by_source.items()}
        seen: Counter[str] = Counter()
        for row in self._chance.sample(rows, len(rows)):
            source = row.source
            for error in row.errors if row.text not in measured else ():
                written, fixes = error.wrong.replace("’", "'"), [fix.replace("’", "'") for fix in error.right]
                seen[written.lower()] += 1
                # The labels count a rare word, such as wether, as a real one. Our lexicon lacks it.
                if error.kind in ("non-word", "real-word", "space") and seen[written.lower()] <= _MOST_ALIKE:
                    # Many joined words (filesize) are a matter of taste.
                    weight = 0.3 if error.kind == "space" else 1.0
                    others = ChainMap({fixes[0]: self._chance.choice([0, 0, 1, 3])}, documents[source])
                    for word, sentence in self._unknown(row.text, lambda word, own=written: word.text == own)[:1]:
                        accepted = frozenset(fix.lower() for fix in fixes)
                        yield self._seen(Example(word, sentence, others, accepted, "real", source, None, weight), 0.07)

    def correct(self, parts: Sequence[Part], words: int) -> Iterator[Example]:
        """Technical text is half of the corpus, and has most of its unknown words."""
        while words > 0:
            part, paragraphs, vocabulary = self._document(parts)
            # A few paragraphs from each of many documents give more kinds of word for the same work.
            for paragraph in self._chance.sample(paragraphs, min(12, len(paragraphs))):
                words -= paragraph.count(" ")
                if all(map(self._language.lexicon.knows, word_counts([paragraph]))):
                    continue
                # Clean text still has some errors.
                for word, sentence in self._unknown(paragraph, lambda word: word.text.lower() not in self._slips):
                    yield self._seen(Example(word, sentence, vocabulary, frozenset(), "correct", *_origin(part)))

    def planted(self, parts: Sequence[Part], count: int, kind: Kind) -> Iterator[Example]:
        while count > 0:
            part, paragraphs, vocabulary = self._document(parts)
            for paragraph in self._chance.sample(paragraphs, min(6, len(paragraphs))):
                sentences = self._sentences(paragraph)
                if not sentences or not 4 <= len((sentence := self._chance.choice(sentences)).words) <= 40:
                    continue
                text, meant = self._typed(sentence) if kind == "typed" else self._written_by_a_beginner(sentence)
                found = self._unknown(text, lambda word, own=meant: word.text in own)
                for word, changed in self._chance.sample(found, min(2, len(found))):
                    right = meant[word.text]
                    others = ChainMap({right: max(0, vocabulary[right] - 1)}, vocabulary)
                    example = Example(word, changed, others, frozenset([right.lower()]), kind, *_origin(part))
                    yield self._seen(example, 0.07 if kind == "typed" else 0.25)
                    count -= 1

    def _typed(self, sentence: Sentence) -> tuple[str, dict[str, str]]:
        """One slip. A few are a lost space, have a stray capital, or are gibberish."""
        draw, words = self._chance.random(), sentence.words
        word = self._chance.choices(words, [min(len(word.text), 8) ** 2 for word in words])[0]
        slip = match_case(self._misspeller.as_typist(word.text.lower()), word.text)
        joinable = [(a, b) for a, b in pairwise(words) if sentence.text[a.end : b.start] == " " and b.text.islower()]
        if draw < 0.04 and joinable:
            left, right = self._chance.choices(joinable, [len(left.text) ** -1.5 for left, _ in joinable])[0]
            word, slip = left._replace(text=f"{left.text} {right.text}"), left.text + right.text
        elif draw < 0.06:
            slip = self._misspeller.gibberish()
        elif draw < 0.09:
            slip = slip.capitalize()
        elif draw < 0.12 and word.text.istitle():
            slip = self._chance.choice([slip, word.text]).lower()
        is_known = all(map(self._language.lexicon.knows, word.text.split()))
        return _replaced(sentence, {word: slip}), {slip: word.text} if is_known else {}

    def _written_by_a_beginner(self, sentence: Sentence) -> tuple[str, dict[str, str]]:
        rate, slips = self._chance.choice([0.05, 0.1, 0.15, 0.3]), {}
        for word in sentence.words:
            is_word = self._language.lexicon.knows(word.text) and len(word.text) > 1
            is_name = word.start and not self._language.lexicon.knows(word.text.lower())
            if is_word and self._chance.random() < rate * (min(len(word.text), 8) / 5) ** 1.5 / (1 + 2 * bool(is_name)):
                slip = self._misspeller.as_beginner(word.text.lower()) or word.text
                slips[word] = match_case(slip, word.text) if self._chance.random() < 0.93 else slip.capitalize()
        text = _replaced(sentence, slips)
        if self._chance.random() < 0.5:
            text = re.sub(r'[,;"“”]', "", text)
        return text, {slip: word.text for word, slip in slips.items()}

    def _document(self, parts: Sequence[Part]) -> tuple[Part, list[str], Counter[str]]:
        weights = [len(part.paragraphs) ** 0.3 / (1 + (part.genre in _TECHNICAL) / 2) for part in parts]
        part = self._chance.choices(parts, weights)[0]
        start = self._chance.randrange(max(1, len(part.paragraphs)))
        paragraphs = part.paragraphs[start : start + self._chance.choice([6, 15, 40, 100])]
        return part, paragraphs, word_counts(paragraphs)

    def _seen(self, example: Example, repeated: float | None = None) -> Example:
        """In its document, as a lone sentence, or as a lone word. A share of the errors are habits, made again."""
        draw, word = self._chance.random(), example.word
        if draw < _LONE_WORDS:
            word = Word(word.text, 0, 0)
            example = example._replace(word=word, sentence=Sentence(word.text, (word,)))
        elif draw < _LONE_SENTENCES:
            return example._replace(vocabulary=Counter(word.text for word in example.sentence.words))
        if repeated is None:
            return example
        times = self._chance.choice([2, 2, 2, 3, 3, 5]) if self._chance.random() < repeated else 1
        return example._replace(vocabulary=ChainMap({word.text: times}, example.vocabulary))  # type: ignore[arg-type]

    def _sentences(self, text: str) -> Sequence[Sentence]:
        return self._segmenter.sentences(_CODE.sub(PLACEHOLDER, text))

    def _unknown(self, text: str, is_wanted: Callable[[Word], bool]) -> list[tuple[Word, Sentence]]:
        return [
            (word, sentence)
            for sentence in self._sentences(text)
            for word in sentence.words
            if is_wanted(word) and not self._language.lexicon.knows(word.text)
            if not is_excused(word, sentence, self._language)
        ]


def _origin(part: Part) -> tuple[str, Place]:
    return f"{part.genre} {part.index // 2}", (part.genre, part.index)


def _replaced(sentence: Sentence, slips: Mapping[Word, str]) -> str:
    text = sentence.text
    for word in sorted(slips, key=lambda word: -word.start):
        text = text[: word.start] + slips[word] + text[word.end :]
    return text

"""The tagger's proposals on text that it never saw, each labelled right or wrong. The decision is fitted on these."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from eggcorn.detectors.tagger.detector import Proposer
from eggcorn.detectors.tagger.proposal import Proposal, masked_features
from eggcorn.formats import PLACEHOLDER, passages
from eggcorn.language.language import load_language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.settings import Settings
from eggcorn.text.casing import recased
from eggcorn.text.segmenter import Segmenter
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence
from training.data import Row, read_rows
from training.tagger.corpus import is_held_out
from training.tagger.injection import Injector
from training.tagger.misspelling import Typist
from training.tagger.recipe import Recipe

INJECTED = "injected"
_WORDS_FROM_A_FILE = 70_000
"""So that no one kind of text sets the thresholds."""
_AT_ONCE = 300


class Text(NamedTuple):
    sentence: Sentence
    source: str
    fixed: dict[str, str] | None = None
    """For a sentence with real errors: from how it reads with one of them fixed, to that error's kind."""


@dataclass
class Case:
    proposal: Proposal
    text: Text
    fixes: str | None
    """The kind of the error that it fixes."""
    is_masked: bool = False


def real_texts(recipe: Recipe, data: Path) -> Iterator[Text]:
    segmenter = Segmenter(recipe.language)

    def sentences(row: Row) -> list[Sentence]:
        read = (passage.text for _, passage in passages(row.corrected + "\n", row.format))
        return [sentence for text in read for sentence in segmenter.sentences(text)]

    files = [(recipe.edits, filter(is_held_out, read_rows(data / recipe.edits)))]
    files += [(name, read_rows(data / name)) for name in recipe.fitted_errors]
    for name, row in ((name, row) for name, rows in files for row in rows):
        # The detector reads a sentence with its misspellings corrected.
        misspellings = tuple(error for error in row.errors if error.kind == "non-word")
        if len(misspellings) == len(row.errors):
            continue
        written = sentences(row._replace(errors=misspellings))
        fixed: list[dict[str, str]] = [{} for _ in written]
        for error in (error for error in row.errors if error.kind != "non-word"):
            for right in error.right:
                corrected = sentences(row._replace(errors=(*misspellings, error._replace(right=(right,)))))
                for own, before, after in zip(fixed, written, corrected, strict=False):
                    own |= {after.text.lower(): error.kind} if before.text.lower() != after.text.lower() else {}
        yield from (Text(sentence, name, own) for sentence, own in zip(written, fixed, strict=True) if own)


def clean_texts(recipe: Recipe, work: Path) -> Iterator[Text]:
    """Sentences from all through each held-out file."""
    segmenter = Segmenter(recipe.language)
    for file in sorted((work / "held-out").iterdir()):
        whole = file.read_text(encoding="utf-8")
        share, random = _WORDS_FROM_A_FILE / len(whole.split()), Random(0)
        lines = (line for line in whole.split("\n") if random.random() < share)
        yield from (Text(sentence, file.stem) for line in lines for sentence in _sentences(line, segmenter))


def injected_texts(recipe: Recipe, work: Path, clean: Sequence[Text]) -> Iterator[Text]:
    """Held-out sentences with one injected error each, for a language that has few real ones (Whitelaw)."""
    confusions, segmenter, random = (
        json.loads((work / "confusions.json").read_bytes()),
        Segmenter(recipe.language),
        Random(0),
    )
    injector = Injector(confusions, recipe.typist, Typist(confusions["channel"]))
    for text in random.sample(clean, len(clean)):
        example = injector.inject(text.sentence.text, 1, random)
        if len(example.tags) + len(example.missing) == 1:
            fixed = {text.sentence.text.lower(): "any"}
            yield from (Text(sentence, INJECTED, fixed) for sentence in _sentences(example.text, segmenter)[:1])


def _sentences(text: str, segmenter: Segmenter) -> list[Sentence]:
    return segmenter.sentences(re.sub(rf"\b{PLACEHOLDER_READING}\b", PLACEHOLDER, text))


def cases_in(texts: Sequence[Text], language: str, model: CachedScorer) -> list[Case]:
    proposer, cases = Proposer(load_language(language), Settings(language=language)), []
    texts = [text._replace(sentence=recased(text.sentence)) for text in texts if len(text.sentence.words) > 1]
    texts = sorted(texts, key=lambda text: len(text.sentence.text))
    for first in tqdm(range(0, len(texts), _AT_ONCE), "Proposing edits", unit="batch"):
        some = texts[first : first + _AT_ONCE]
        for text, proposals in zip(some, proposer.propose([text.sentence for text in some], model), strict=True):
            cases += [Case(proposal, text, _fixed_kind(proposal, text)) for proposal in proposals]
    return cases


def add_masked_features(cases: Sequence[Case], model: CachedScorer) -> None:
    cases = [case for case in cases if not case.is_masked]
    queries = [case.proposal.masked_query(case.text.sentence) for case in cases]
    firsts = tqdm(range(0, len(cases), _AT_ONCE), "Masking", unit="batch")
    answers = chain.from_iterable(model.score(queries[first : first + _AT_ONCE]) for first in firsts)
    for case, scores in zip(cases, answers, strict=True):
        case.proposal.features.update(masked_features(scores))
        case.is_masked = True


def _fixed_kind(proposal: Proposal, text: Text) -> str | None:
    written = text.sentence.text
    edited = written[: proposal.words[0].start] + proposal.replacement + written[proposal.words[-1].end :]
    return (text.fixed or {}).get(edited.lower())

"""Makes trials from clean text: each use of a member is taken as right, and the set's other members as errors."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from eggcorn.confusion.sets import ConfusionSet
from eggcorn.detectors.real_word.sites import SiteFinder
from eggcorn.errors import UnreadableDocument
from eggcorn.evaluation.trial import Sample, Trial
from eggcorn.formats import passages
from eggcorn.formats.files import read_document
from eggcorn.language.language import Language
from eggcorn.model.queries import MaskedQuery
from eggcorn.settings import Settings
from eggcorn.text.segmenter import Segmenter
from eggcorn.text.sentence import Sentence

_NUMBERED_LINE = re.compile(r"^\d+\t", re.MULTILINE)


def inject_errors(
    files: Iterable[Path], sets: Sequence[ConfusionSet], language: Language, sample: Sample
) -> list[Trial]:
    """Each set is sampled by itself, so that the frequent ones do not crowd out the rest."""
    sets_of = defaultdict(list)
    for each in dict.fromkeys(sets):
        for member in each.members:
            sets_of[member.lower()].append(each)

    # The check's own finder, so that a proposed μ is tried on the places and forms to which it will apply.
    finder = SiteFinder(language, Settings(sets=tuple(sets), only_sets=True))
    trials = defaultdict(list)
    for sentence in _sentences(files, Segmenter(language.code)):
        for site in finder.sites(sentence):
            start, end, candidates = site.words[0].start, site.words[-1].end, site.candidates.words
            right = sentence.text[start:end]
            for each in sets_of[right.lower()]:
                if errors := tuple(word for word in candidates if each in sets_of[word.lower()]):
                    query = MaskedQuery(sentence.text[:start], (right, *errors), sentence.text[end:])
                    trials[each].append(Trial(each, query, right, errors))
    return [trial for of_one_set in trials.values() for trial in sample.of(of_one_set)]


def _sentences(files: Iterable[Path], segmenter: Segmenter) -> Iterator[Sentence]:
    """Each sentence once: a footer on every page would otherwise pass for many independent uses."""
    seen = set()
    for path in files:
        for text in _passage_texts(path):
            for sentence in segmenter.sentences(text):
                if sentence.text not in seen:
                    seen.add(sentence.text)
                    yield sentence


def _passage_texts(path: Path) -> Iterator[str]:
    try:
        for part in read_document(path).parts:
            # The Leipzig corpora give a number, a tab and a sentence on each line.
            source = _NUMBERED_LINE.sub("\n", part.text) if _NUMBERED_LINE.match(part.text) else part.text
            yield from (passage.text for _, passage in passages(source, part.format))
    except UnreadableDocument as error:
        raise UnreadableDocument(f"{path}: {error}") from error

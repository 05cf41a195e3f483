"""Fits the weights of the non-word check, one stage on the results of the last."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain

from rapidfuzz.distance import OSA

from eggcorn.model.gap import Gap, GapScores
from eggcorn.model.loading import load_scorer
from eggcorn.spelling.language import Language, data_folder
from eggcorn.spelling.misspelling import Misspelling
from eggcorn.spelling.non_word import NonWordCheck
from eggcorn.spelling.surroundings import surroundings
from eggcorn.spelling.weights import FILE, Weights
from scripts.spelling.examples import Example
from scripts.spelling.regression import Choice, fit_choices, yes_or_no


@dataclass(frozen=True)
class Lesson:
    """Examples, and a language whose channel has not seen them."""

    language: Language
    real: Sequence[Example]
    """Errors that people made in sentences."""
    listed: Sequence[Example] = ()
    """Misspellings without context."""
    injected: Sequence[Example] = ()
    correct: Sequence[Example] = ()


class Model:
    """The masked model, asked each question once."""

    def __init__(self, language: Language, name: str | None = None) -> None:
        self._scorer = load_scorer(name or language.orthography.model or "")
        self.answers: dict[Gap | None, GapScores | None] = {None: None}

    def scores(self, misspellings: Sequence[Misspelling | None]) -> list[GapScores | None]:
        gaps = [found.gap if found else None for found in misspellings]
        new = [gap for gap in dict.fromkeys(gaps) if gap and gap not in self.answers]
        self.answers.update(zip(new, self._scorer.score(new), strict=True))
        return [self.answers[gap] for gap in gaps]


def judge(check: NonWordCheck, example: Example, flag_unknown: bool = False) -> Misspelling | None:
    if not is_judged(check, example):
        return None
    return check.misspelling(example.word, example.sentence, example.vocabulary, flag_unknown)


def is_judged(check: NonWordCheck, example: Example) -> bool:
    word, sentence = example.word, example.sentence
    if check.knows(word.text):
        return False
    unknown = check.unknown_words(sentence)
    return word in unknown and not check.is_foreign(sentence, unknown)


def fit_weights(lessons: Sequence[Lesson], model: Model, prior: Weights, pull: float) -> Weights:
    ranked = [choice for lesson in lessons for choice in ranking_choices(NonWordCheck(lesson.language, prior), lesson)]
    weights = replace(prior, ranking=fit_choices(ranked, prior.ranking, pull))

    checks = [NonWordCheck(lesson.language, weights) for lesson in lessons]
    detected = list(chain.from_iterable(map(detection_choices, checks, lessons)))
    weights = replace(
        weights,
        lower_case=fit_choices([choice for lower, choice in detected if lower], prior.lower_case, pull),
        capitalised=fit_choices([choice for lower, choice in detected if not lower], prior.capitalised, pull),
    )

    read = [item for lesson in lessons for item in readings(NonWordCheck(lesson.language, weights), lesson, model)]
    in_context = [
        Choice(found.context_features(scores), [option.word.lower() in fixes for option in found.corrections])
        for found, scores, fixes in read
    ]
    weights = replace(weights, context=fit_choices(in_context, prior.context, pull))

    sure = []
    for found, scores, fixes in read:
        found = replace(found, weights=weights)
        right = found.verdict(scores).alternatives[0].word.lower() in fixes
        if math.isfinite(found.slip_odds):
            sure.append(yes_or_no(found.sure_features(scores, found.chances(scores)), right))
    return replace(weights, sure=fit_choices(sure, prior.sure, pull))


def write_weights(code: str, weights: Weights) -> None:
    (data_folder(code) / FILE).write_text(json.dumps(asdict(weights), indent=1) + "\n", encoding="utf-8")


def ranking_choices(check: NonWordCheck, lesson: Lesson) -> Iterator[Choice]:
    for examples, weight in ((lesson.real, 2.0), (lesson.listed, 1.0)):
        for example in examples:
            written = example.word.text
            if not check.knows(written):
                case = surroundings(example.word, example.sentence, lesson.language.lexicon).case
                words = check.ranker.search.all(written)
                options = [check.ranker.features(written, case, word) for word in words]
                right = [word.lower() in example.fixes for word in words]
                yield Choice(options, right, weight * emphasis(written.lower(), min(example.fixes), lesson.language))


def emphasis(written: str, intended: str, language: Language) -> float:
    """Lists of misspellings are mostly slips of the finger. Learners more often spell by ear, and stray further."""
    orthography = language.orthography
    by_ear = len({orthography.consonants(orthography.sound(word)) for word in (written, intended)}) == 1
    return (1.0 if by_ear else 0.33) * (2.0 if OSA.distance(written, intended) > 1 else 1.0)


def detection_choices(check: NonWordCheck, lesson: Lesson) -> Iterator[tuple[bool, Choice]]:
    """Each choice, and whether its word is in lower case."""
    detector = check.detector
    for examples, weight in ((lesson.real, 6), (lesson.listed[::5], 1), (lesson.injected, 2), (lesson.correct, 1)):
        for example in examples:
            if not is_judged(check, example):
                continue
            written = example.word.text
            around = surroundings(example.word, example.sentence, lesson.language.lexicon)
            if not detector.is_plain_slip(written, around):
                features = detector.features(written, around, detector.usage(written, around, example.vocabulary))
                yield around.case == "lower", yes_or_no(features, bool(example.fixes), weight)


def readings(
    check: NonWordCheck, lesson: Lesson, model: Model
) -> Iterator[tuple[Misspelling, GapScores, frozenset[str]]]:
    flagged = [judge(check, example) for example in lesson.real]
    for example, found, scores in zip(lesson.real, flagged, model.scores(flagged), strict=True):
        if found and scores:
            yield found, scores, example.fixes

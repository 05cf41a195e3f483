"""Fits the weights of the non-word check, one stage on the results of the last."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain

from rapidfuzz.distance import OSA

from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.non_word.misspelling import Misspelling
from eggcorn.detectors.non_word.surroundings import surroundings
from eggcorn.detectors.non_word.weights import FILE, Weights
from eggcorn.language.language import Language, data_folder
from eggcorn.model.loading import load_scorer
from eggcorn.model.queries import MaskedQuery, MaskedScores
from training.non_word.examples import Example
from training.non_word.regression import Choice, fit_choices, yes_or_no


@dataclass(frozen=True)
class TrainingSet:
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
        self.answers: dict[MaskedQuery | None, MaskedScores | None] = {None: None}

    def scores(self, misspellings: Sequence[Misspelling | None]) -> list[MaskedScores | None]:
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


def fit_weights(training_sets: Sequence[TrainingSet], model: Model, prior: Weights, l2_strength: float) -> Weights:
    ranked = [
        choice
        for training_set in training_sets
        for choice in ranking_choices(NonWordCheck(training_set.language, prior), training_set)
    ]
    weights = replace(prior, ranking=fit_choices(ranked, prior.ranking, l2_strength))

    checks = [NonWordCheck(training_set.language, weights) for training_set in training_sets]
    detected = list(chain.from_iterable(map(detection_choices, checks, training_sets)))
    weights = replace(
        weights,
        lower_case=fit_choices([choice for lower, choice in detected if lower], prior.lower_case, l2_strength),
        capitalised=fit_choices([choice for lower, choice in detected if not lower], prior.capitalised, l2_strength),
    )

    read = [
        item
        for training_set in training_sets
        for item in readings(NonWordCheck(training_set.language, weights), training_set, model)
    ]
    in_context = [
        Choice(found.context_features(scores), [option.word.lower() in fixes for option in found.corrections])
        for found, scores, fixes in read
    ]
    weights = replace(weights, context=fit_choices(in_context, prior.context, l2_strength))

    sure = []
    for found, scores, fixes in read:
        found = replace(found, weights=weights)
        right = found.detection(scores).alternatives[0].word.lower() in fixes
        if math.isfinite(found.slip_odds):
            sure.append(yes_or_no(found.sure_features(scores, found.chances(scores)), right))
    return replace(weights, sure=fit_choices(sure, prior.sure, l2_strength))


def write_weights(code: str, weights: Weights) -> None:
    (data_folder(code) / FILE).write_text(json.dumps(asdict(weights), indent=1) + "\n", encoding="utf-8")


def ranking_choices(check: NonWordCheck, training_set: TrainingSet) -> Iterator[Choice]:
    for examples, weight in ((training_set.real, 2.0), (training_set.listed, 1.0)):
        for example in examples:
            written = example.word.text
            if not check.knows(written):
                case = surroundings(example.word, example.sentence, training_set.language.lexicon).case
                words = check.ranker.search.all(written)
                options = [check.ranker.features(written, case, word) for word in words]
                right = [word.lower() in example.fixes for word in words]
                yield Choice(
                    options, right, weight * emphasis(written.lower(), min(example.fixes), training_set.language)
                )


def emphasis(written: str, intended: str, language: Language) -> float:
    """Lists of misspellings are mostly slips of the finger. Learners more often spell by ear, and stray further."""
    orthography = language.orthography
    by_ear = len({orthography.consonants(orthography.sound(word)) for word in (written, intended)}) == 1
    return (1.0 if by_ear else 0.33) * (2.0 if OSA.distance(written, intended) > 1 else 1.0)


def detection_choices(check: NonWordCheck, training_set: TrainingSet) -> Iterator[tuple[bool, Choice]]:
    """Each choice, and whether its word is in lower case."""
    detector = check.detector
    for examples, weight in (
        (training_set.real, 6),
        (training_set.listed[::5], 1),
        (training_set.injected, 2),
        (training_set.correct, 1),
    ):
        for example in examples:
            if not is_judged(check, example):
                continue
            written = example.word.text
            around = surroundings(example.word, example.sentence, training_set.language.lexicon)
            if not detector.is_plain_slip(written, around):
                features = detector.features(written, around, detector.usage(written, around, example.vocabulary))
                yield around.case == "lower", yes_or_no(features, bool(example.fixes), weight)


def readings(
    check: NonWordCheck, training_set: TrainingSet, model: Model
) -> Iterator[tuple[Misspelling, MaskedScores, frozenset[str]]]:
    flagged = [judge(check, example) for example in training_set.real]
    for example, found, scores in zip(training_set.real, flagged, model.scores(flagged), strict=True):
        if found and scores:
            yield found, scores, example.fixes

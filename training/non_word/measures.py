"""The figures of the non-word check, taken in process."""

from collections.abc import Sequence

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.check import NonWordCheck
from training.non_word.examples import Example
from training.non_word.training import Model, judge


def detections(
    check: NonWordCheck, examples: Sequence[Example], model: Model | None, flag_unknown: bool = False
) -> list[Detection | None]:
    flagged = [judge(check, example, flag_unknown) for example in examples]
    scores = model.scores(flagged) if model else [None] * len(flagged)
    return [found.detection(answer) if found else None for found, answer in zip(flagged, scores, strict=True)]


def is_fixed(example: Example, detection: Detection | None, top: int = 1) -> bool:
    return detection is not None and any(word.lower() in example.fixes for word, _ in detection.alternatives[:top])


def count_fixed(
    check: NonWordCheck, examples: Sequence[Example], model: Model | None, top: int = 1, flag_unknown: bool = False
) -> int:
    found = detections(check, examples, model, flag_unknown)
    return sum(is_fixed(example, detection, top) for example, detection in zip(examples, found, strict=True))


def count_flagged(check: NonWordCheck, examples: Sequence[Example]) -> int:
    return sum(judge(check, example) is not None for example in examples)

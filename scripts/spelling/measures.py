"""The figures of the non-word check, taken in process."""

from collections.abc import Sequence

from eggcorn.spelling.non_word import NonWordCheck
from eggcorn.spelling.verdict import Verdict
from scripts.spelling.examples import Example
from scripts.spelling.training import Model, judge


def verdicts(
    check: NonWordCheck, examples: Sequence[Example], model: Model | None, flag_unknown: bool = False
) -> list[Verdict | None]:
    flagged = [judge(check, example, flag_unknown) for example in examples]
    scores = model.scores(flagged) if model else [None] * len(flagged)
    return [found.verdict(answer) if found else None for found, answer in zip(flagged, scores, strict=True)]


def is_fixed(example: Example, verdict: Verdict | None, top: int = 1) -> bool:
    return verdict is not None and any(word.lower() in example.fixes for word, _ in verdict.alternatives[:top])


def count_fixed(
    check: NonWordCheck, examples: Sequence[Example], model: Model | None, top: int = 1, flag_unknown: bool = False
) -> int:
    found = verdicts(check, examples, model, flag_unknown)
    return sum(is_fixed(example, verdict, top) for example, verdict in zip(examples, found, strict=True))


def count_flagged(check: NonWordCheck, examples: Sequence[Example]) -> int:
    return sum(judge(check, example) is not None for example in examples)

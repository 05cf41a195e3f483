"""Chooses what the model does next for an open document."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice

from eggcorn.pipeline.engine import Task

_STEP_TOKENS = 1500
_CONSIDERED = 500


def next_step(nearest_first: Iterable[Task], count_tokens: Callable[[str], int]) -> list[Task]:
    """A few tenths of a second of work. Only sentences of one length share a batch, so each brings its like."""
    by_length: dict[int, list[Task]] = defaultdict(list)
    for task in islice(nearest_first, _CONSIDERED):
        by_length[count_tokens(task.text)].append(task)
    step, tokens = [], 0
    for length, task in ((length, task) for length, tasks in by_length.items() for task in tasks):
        step.append(task)
        if (tokens := tokens + length) >= _STEP_TOKENS:
            break
    return step

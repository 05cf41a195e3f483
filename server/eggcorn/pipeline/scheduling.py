"""Groups the model's tasks into batches. The grouping never changes a finding.

The server and the command line both call `run_batch`. The server wants short batches, nearest the cursor first
(`short_batch`). The command line wants the model kept busy (`finished`).
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

from eggcorn.pipeline.document_check import DocumentCheck
from eggcorn.pipeline.engine import Engine, Task

_SHORT_BATCH_TOKENS = 1500
_CONSIDERED = 500
_LONG_BATCH_SENTENCES = 300
_UNDER_WAY = 3
"""While one batch has the model busy, the others, or the reading of the next document, can be in Python."""


def run_batch(tasks: Iterable[Task]) -> None:
    by_engine: dict[Engine, list[Task]] = defaultdict(list)
    for task in dict.fromkeys(tasks):
        if task.result is None:
            by_engine[task.engine].append(task)
    for engine, own in by_engine.items():
        for task, result in zip(own, engine.detect([task.input for task in own]), strict=True):
            task.result = result


def short_batch(nearest_first: Iterable[Task], engine: Engine) -> list[Task]:
    """A few tenths of a second of work. Only sentences of one length share a pass, so each brings its like."""
    count_tokens = len if engine.lacks_model else engine.load().scorer.tokenizer.count
    by_length: dict[int, list[Task]] = defaultdict(list)
    for task in islice(nearest_first, _CONSIDERED):
        if task.engine is engine:
            by_length[count_tokens(task.text)].append(task)
    batch, tokens = [], 0
    for length, task in ((length, task) for length, tasks in by_length.items() for task in tasks):
        batch.append(task)
        if (tokens := tokens + length) >= _SHORT_BATCH_TOKENS:
            break
    return batch


class _LongBatch(NamedTuple):
    tasks: list[Task]
    completes: list[DocumentCheck]
    """The checks that have no work after this batch."""


def finished(checks: Iterable[DocumentCheck], on_checked: Callable[[int], None]) -> Iterator[DocumentCheck]:
    """Do the checks' tasks, in batches that cross their borders, and yield the checks in order."""
    under_way: deque[tuple[_LongBatch, Future[None]]] = deque()

    def oldest() -> Sequence[DocumentCheck]:
        batch, future = under_way.popleft()
        future.result()
        on_checked(sum(len(task.text) for task in batch.tasks))
        return batch.completes

    with ThreadPoolExecutor(_UNDER_WAY, "batch") as pool:
        for batch in _long_batches(checks):
            if len(under_way) == _UNDER_WAY:
                yield from oldest()
            for engine in {task.engine for task in batch.tasks}:
                # On this thread, where Ctrl-C can interrupt a first fetch.
                engine.prepare()
            under_way.append((batch, pool.submit(run_batch, batch.tasks)))
        while under_way:
            yield from oldest()


def _long_batches(checks: Iterable[DocumentCheck]) -> Iterator[_LongBatch]:
    batch = _LongBatch([], [])
    for check in checks:
        for task in [*check.tasks(), None]:
            if len(batch.tasks) + len(batch.completes) == _LONG_BATCH_SENTENCES:
                yield batch
                batch = _LongBatch([], [])
            if task:
                batch.tasks.append(task)
            else:
                batch.completes.append(check)
    yield batch

"""Does the model's work for many documents, in batches that cross their borders.

Three batches are under way at once, so that one has the model busy while the others, or the reading of the next
document, is in Python.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from eggcorn.pipeline.document_check import DocumentCheck
from eggcorn.pipeline.engine import Engine, Task

_BATCH_SENTENCES = 300
_UNDER_WAY = 3


class _Batch(NamedTuple):
    tasks: dict[Engine, list[Task]]
    completes: list[DocumentCheck]
    """The reviews that have no work after this batch."""


def finished(
    reviews: Iterable[DocumentCheck], on_checked: Callable[[int], None] = lambda _: None
) -> Iterator[DocumentCheck]:
    """Yield the reviews in order, each once it has no work left. `on_checked` hears each batch's size in characters."""
    under_way: deque[Future[_Batch]] = deque()

    def oldest() -> list[DocumentCheck]:
        batch = under_way.popleft().result()
        on_checked(sum(len(task.text) for tasks in batch.tasks.values() for task in tasks))
        return batch.completes

    with ThreadPoolExecutor(_UNDER_WAY, "batch") as pool:
        for batch in _batches(reviews):
            if len(under_way) == _UNDER_WAY:
                yield from oldest()
            for engine in batch.tasks:
                # On this thread, where Ctrl-C can interrupt a first fetch.
                engine.load()
            under_way.append(pool.submit(_settle, batch))
        while under_way:
            yield from oldest()


def _batches(reviews: Iterable[DocumentCheck]) -> Iterator[_Batch]:
    batch, size = _Batch(defaultdict(list), []), 0
    for review in reviews:
        for task in [*review.tasks(), None]:
            if size == _BATCH_SENTENCES:
                yield batch
                batch, size = _Batch(defaultdict(list), []), 0
            if task:
                batch.tasks[review.engine].append(task)
            else:
                batch.completes.append(review)
            size += 1
    yield batch


def _settle(batch: _Batch) -> _Batch:
    for engine, tasks in batch.tasks.items():
        engine.run_batch(tasks)
    return batch

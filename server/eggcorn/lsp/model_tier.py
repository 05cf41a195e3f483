"""The slow tier: does each document's tasks with the model, the last edited place first.

Steps follow one another, but the first after an edit does not wait: a second thread takes it at once.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakSet

from eggcorn.errors import EggcornError
from eggcorn.lsp.client import Client

if TYPE_CHECKING:
    from eggcorn.pipeline.document_check import DocumentCheck
    from eggcorn.pipeline.engine import Engine, Task

logger = logging.getLogger(__name__)

THREADS = 2
# The longest wait, in seconds, before a long check shows what it has found so far.
_SLOWEST_REPORT = 0.5
# Work that ends sooner than this, as after a keystroke, does not make the status flicker.
_NOTICEABLE = 0.3


@dataclass(eq=False)
class _Job:
    uri: str
    check: "DocumentCheck"
    near: int
    batches: int = 0
    began: float = field(default_factory=time.monotonic)
    reported: float = field(default_factory=time.monotonic)

    def is_due_to_report(self, now: float) -> bool:
        """The first answers are about the edited place and go out at once; then the interval doubles."""
        return now - self.reported >= min(self.reported - self.began, _SLOWEST_REPORT)


class ModelTier:
    def __init__(self, editor: Client) -> None:
        self._editor = editor
        self._jobs: dict[str, _Job] = {}
        """By URI, the most urgent last."""
        self._steps_under_way = 0
        self._changed = threading.Condition()
        self._loaded: WeakSet[Engine] = WeakSet()
        self._failed: WeakSet[Engine] = WeakSet()
        """Other settings bring another engine, and with it one more try."""
        self._said: set[str] = set()
        self._failure: str | None = None
        """Why the last step failed, if it did."""

    def submit(self, uri: str, check: "DocumentCheck", near: int) -> None:
        with self._changed:
            self._jobs.pop(uri, None)
            job = _Job(uri, check, near)
            if not self._failed or any(self._tasks(job)):
                self._jobs[uri] = job
                self._changed.notify()

    def abandon(self, uri: str) -> None:
        with self._changed:
            self._jobs.pop(uri, None)

    def is_working_on(self, uri: str) -> bool:
        return uri in self._jobs

    def run(self, may_work: threading.Event, report: Callable[[str], None]) -> None:
        """For each of `THREADS`: take a step whenever `may_work` is set, and `report` each URI with new findings."""
        while True:
            job = self._take(may_work)
            has_more = self._advance(job)
            with self._changed:
                self._steps_under_way -= 1
                if not has_more and self._jobs.get(job.uri) is job:
                    del self._jobs[job.uri]
            if job.is_due_to_report(now := time.monotonic()) or not has_more:
                job.reported = now
                report(job.uri)

    def _take(self, may_work: threading.Event) -> _Job:
        while True:
            may_work.wait()
            with self._changed:
                job = next(reversed(self._jobs.values()), None)
                if job and not (job.batches and self._steps_under_way):
                    job.batches += 1
                    self._steps_under_way += 1
                    return job
                if not self._steps_under_way:
                    self._editor.set_status(*(("failed", self._failure) if self._failure else ("ready", "")))
                self._changed.wait()

    def _advance(self, job: _Job) -> bool:
        """Run one batch, and say whether another can follow."""
        from eggcorn.pipeline.scheduling import run_batch, short_batch  # `initialize` must not wait for spaCy.

        if not (first := next(self._tasks(job), None)):
            return False
        engine = first.engine
        if engine not in self._loaded:
            self._editor.set_status("loading", "Loading the model")
        elif time.monotonic() - job.began > _NOTICEABLE:
            self._editor.set_status("checking")
        try:
            # The edited sentence goes alone, so that its answer comes soonest.
            run_batch(short_batch(self._tasks(job), engine) if job.batches > 1 else [first])
        except EggcornError as error:
            self._failed.add(engine)
            self._tell_of_failure(str(error))
            return any(self._tasks(job))
        except Exception:
            logger.exception("The model's check of a document failed")
            self._tell_of_failure("The cause is a fault in Eggcorn, which its log describes.")
            return False
        finally:
            self._editor.end_fetch()
        self._loaded.add(engine)
        self._failure = None
        return any(self._tasks(job))

    def _tasks(self, job: _Job) -> Iterator["Task"]:
        return (task for task in job.check.tasks(job.near) if task.engine not in self._failed)

    def _tell_of_failure(self, cause: str) -> None:
        self._failure = f"Only misspellings are checked, not real words. {cause}"
        if self._failure not in self._said:
            self._said.add(self._failure)
            self._editor.show_error(self._failure)

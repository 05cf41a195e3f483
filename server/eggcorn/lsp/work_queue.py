"""The documents that the quick tier must look at. Each stands once, however often it is added."""

import threading
import time


class WorkQueue:
    def __init__(self) -> None:
        self.is_clear = threading.Event()
        """Set while the taker waits. The model tier steps only then, since both need the interpreter's lock."""
        self._now: dict[str, None] = {}
        self._later: dict[str, float] = {}
        self._changed = threading.Condition()

    def add(self, uri: str) -> None:
        with self._changed:
            self._now.pop(uri, None)
            self._now[uri] = None
            self.is_clear.clear()
            self._changed.notify()

    def add_at(self, uri: str, when: float) -> None:
        with self._changed:
            self._later[uri] = when
            self._changed.notify()

    def take(self) -> str:
        """Wait for a URI. The last one added comes first: that is where the writer is looking."""
        with self._changed:
            while not self._now:
                uri = min(self._later, key=self._later.__getitem__, default=None)
                wait = None if uri is None else self._later[uri] - time.monotonic()
                if uri is not None and wait is not None and wait <= 0:
                    del self._later[uri]
                    self.add(uri)
                else:
                    self.is_clear.set()
                    self._changed.wait(wait)
            return self._now.popitem()[0]

"""The `ignore-patterns` setting: regular expressions for source that is not reported on.

A pattern may come with a cloned project, so neither compiling nor matching it may take long. The `regex` library,
unlike `re`, can be stopped.
"""

import math
import re
import time
from functools import lru_cache
from typing import TYPE_CHECKING

from eggcorn.errors import UnreadableDocument

if TYPE_CHECKING:
    import regex

_LONGEST = 1000
_MOST_COPIES = 10_000
_SECONDS = 2.0
_SECONDS_PER_CHARACTER = 1e-6
_COUNT = re.compile(r"([\w\].]?)\{([\d\s]+)|\)\s*\+|\s\+")

_too_slow: set[str] = set()
"""Patterns that ran out of time once. They are refused at once from then on, in every file and at every keystroke."""


@lru_cache(maxsize=256)
def compile_pattern(pattern: str) -> "regex.Pattern[str]":
    """Raises ValueError with the cause."""
    import regex

    if len(pattern) > _LONGEST:
        raise ValueError(f"it has more than {_LONGEST} characters")
    if _copies(pattern) > _MOST_COPIES:
        raise ValueError("it repeats its parts too many times")
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError, KeyError) as error:
        raise ValueError(str(error)) from None


def _copies(pattern: str) -> int:
    """At most how often the library writes out one part. It unrolls repeats, and those of groups may be nested."""
    of_letters, of_groups = [1], [1]
    for repeat in _COUNT.finditer(pattern):
        count = int("0" + "".join((repeat[2] or "1").split())) + 1
        (of_letters if repeat[1] else of_groups).append(count)
    return max(of_letters) * math.prod(of_groups)


def ignored_spans(source: str, patterns: tuple[str, ...]) -> list[tuple[int, int]]:
    """Raises UnreadableDocument if the patterns take too long, since the findings would otherwise depend on luck."""
    compiled = [compile_pattern(pattern) for pattern in patterns]
    deadline = time.monotonic() + _SECONDS + _SECONDS_PER_CHARACTER * len(source)
    spans = []
    for pattern in compiled:
        try:
            if pattern.pattern not in _too_slow:
                seconds = max(deadline - time.monotonic(), 0.001)
                spans += [match.span() for match in pattern.finditer(source, concurrent=True, timeout=seconds)]
                continue
        except (TimeoutError, MemoryError):
            _too_slow.add(pattern.pattern)
        raise UnreadableDocument(
            f"the pattern {pattern.pattern!r} in ignore-patterns takes too long. Simplify it: avoid a repeat "
            "inside a repeat, as in (a+)+."
        )
    return spans

"""The words that a piece of code uses. In the prose beside it, they are terms."""

import re

_RUN = re.compile(r"[^\W\d_]{2,48}")
_HUMP = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def words_in(code: str) -> frozenset[str]:
    """Each run of letters, and the parts of one in camel case, all case-folded."""
    runs = set(_RUN.findall(code))
    humps = {hump for run in runs if not run.islower() for hump in _HUMP.findall(run)}
    return frozenset(word.casefold() for word in runs | humps)

"""How much of a document was skipped for its language, and what to tell the user. This module is cheap to import."""

from collections.abc import Sequence
from typing import NamedTuple


class Coverage(NamedTuple):
    checked: int = 0
    """In letters, as some scripts have no spaces between words."""
    skipped: int = 0
    cause: str = ""
    """Why so much is skipped, and what to do. Empty unless most is."""
    limit: str = ""
    """What the check of the rest lacks, if anything."""

    @property
    def is_mostly_skipped(self) -> bool:
        return self.skipped > self.checked

    @property
    def is_all_skipped(self) -> bool:
        """But for names, terms and the odd heading."""
        return self.skipped > 9 * self.checked

    @property
    def notice(self) -> str:
        return f"most of it is not checked: {self.cause}" if self.is_mostly_skipped else self.limit


def combined(parts: Sequence[Coverage]) -> Coverage:
    """A notebook's, from those of its cells."""
    return Coverage(
        sum(part.checked for part in parts),
        sum(part.skipped for part in parts),
        max(parts, key=lambda part: part.skipped - part.checked, default=Coverage()).cause,
        max((part.limit for part in parts), default=""),
    )

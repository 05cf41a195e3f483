"""One place in a sentence where the right word is known."""

import random
from dataclasses import dataclass

from eggcorn.confusion.sets import ConfusionSet
from eggcorn.model.queries import MaskedQuery


@dataclass(frozen=True)
class Trial:
    confusion_set: ConfusionSet
    query: MaskedQuery
    """Its words are the forms that compete here. They may hold one word in two cases."""
    right: str
    errors: tuple[str, ...]
    """The forms that are tried in place of the right one."""

    @property
    def sentence(self) -> str:
        return f"{self.query.left}[{self.right}]{self.query.right}"


@dataclass(frozen=True)
class Sample:
    size: int | None = None
    """None keeps everything."""
    seed: int = 0

    def of(self, trials: list[Trial]) -> list[Trial]:
        if self.size is None or self.size >= len(trials):
            return trials
        return [trials[index] for index in sorted(random.Random(self.seed).sample(range(len(trials)), self.size))]

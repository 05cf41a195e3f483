"""Instructions in a document's comments: Eggcorn's own, such as `<!-- eggcorn: off -->`, and other checkers'.

This runs on every keystroke. A document that has none costs a few searches.
"""

from dataclasses import dataclass, field

from eggcorn.directives.other_checkers import OtherCheckersReader
from eggcorn.directives.own import OwnReader, Problem
from eggcorn.formats import Parse
from eggcorn.formats.spans import Spans

__all__ = ["Directives", "Problem", "read_directives"]


@dataclass(frozen=True)
class Directives:
    language: str | None = None
    words: frozenset[str] = frozenset()
    problems: tuple[Problem, ...] = ()
    silent: Spans = field(default_factory=Spans)

    def silences(self, offset: int) -> bool:
        return offset in self.silent


def read_directives(parse: Parse) -> Directives:
    own, others = OwnReader(parse), OtherCheckersReader(parse)
    silent = Spans([*own.silenced.spans(), *others.silenced.spans()])
    return Directives(own.language, frozenset(own.words | others.words), tuple(own.problems), silent)

"""Instructions to Eggcorn in a document's comments, such as `<!-- eggcorn: off -->`.

This runs on every keystroke. A document that never says `eggcorn:` costs one search.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from eggcorn.config.names import language_code, nearest, unknown
from eggcorn.formats import Parse
from eggcorn.formats.spans import Span, Spans
from eggcorn.source.normal_forms import LINE_END, normal_word

_VERBS = ("off", "on", "skip-line", "skip-next-line", "words", "language")
# What other checkers call them.
_OTHER_NAMES = {
    "disable": "off",
    "enable": "on",
    "disable-line": "skip-line",
    "disable-next-line": "skip-next-line",
    "ignore": "words",
    "lang": "language",
}
# It opens its comment, so a comment that quotes or shows a directive is none.
_DIRECTIVE = re.compile(
    r"[^\w\s`]++\s*+(?:\*\s++)?(?P<name>eggcorn):\s*(?P<verb>\w+(?:-\w+)*)?[\s=:]*(?P<rest>.*)",
    re.DOTALL | re.IGNORECASE,
)
_WORD = re.compile(r"\w+(?:['-]\w+)*")
_NEXT_LINE = re.compile(r"\s*[^\r\n]*")


class Problem(NamedTuple):
    start: int
    end: int
    message: str


@dataclass(frozen=True)
class Directives:
    language: str | None = None
    words: frozenset[str] = frozenset()
    problems: tuple[Problem, ...] = ()
    silent: Spans = field(default_factory=Spans)

    def silences(self, offset: int) -> bool:
        return offset in self.silent


_NONE = Directives()


def read_directives(parse: Parse) -> Directives:
    source = parse.source
    if "ggcorn:" not in source and "GGCORN:" not in source:
        return _NONE
    reader = _Reader(source)
    for start, end in parse.comments:
        if directive := _DIRECTIVE.match(source, start, end):
            reader.obey(directive)
    return reader.result()


def _is_prose(verb: str, arguments: list[str]) -> bool:
    """A comment may well begin "Eggcorn: a language server" or "Eggcorn: off by default"."""
    expected = {"words": len(arguments), "language": 1}.get(verb, 0)
    return len(arguments) != expected or not nearest(verb, _VERBS, cutoff=0.8)


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._language: str | None = None
        self._words: set[str] = set()
        self._problems: list[Problem] = []
        self._silent: list[Span] = []
        self._off_since: int | None = None
        self._line: Span = (0, -1)

    def obey(self, directive: re.Match[str]) -> None:
        start, end = directive.span()
        verb = (directive["verb"] or "").lower()
        arguments = _WORD.findall(normal_word(directive["rest"]))
        if directive["name"] != "eggcorn" and _is_prose(verb, arguments):
            return
        self._silent.append((start, end))
        try:
            self._apply(verb, arguments, start, end)
        except ValueError as error:
            self._problems.append(
                Problem(directive.start("name"), max(directive.end("verb"), directive.end("name")), str(error))
            )

    def _apply(self, verb: str, arguments: list[str], start: int, end: int) -> None:
        match verb:
            case "off":
                self._off_since = start if self._off_since is None else self._off_since
            case "on":
                self._switch_on(end)
            case "skip-line":
                self._silent.append(self._line_at(start))
            case "skip-next-line":
                # Blank lines do not count: Markdown formatters and reStructuredText put one after a comment.
                line = _NEXT_LINE.match(self._source, self._line_at(end)[1])
                self._silent += [line.span()] if line else []
            case "words" if arguments:
                self._words.update(arguments)
            case "language" if arguments:
                code = language_code(arguments[0])
                if self._language not in (None, code):
                    raise ValueError(f"A document has one language, and this one's is already {self._language}.")
                self._language = code
            case "words" | "language":
                raise ValueError(f"Expected the {verb} after “eggcorn: {verb}”.")
            case _ if verb in _OTHER_NAMES:
                raise ValueError(f"Unknown directive “{verb}”. Did you mean “{_OTHER_NAMES[verb]}”?")
            case _:
                raise ValueError(unknown("directive", verb, _VERBS))

    def _switch_on(self, offset: int) -> None:
        if self._off_since is not None:
            self._silent.append((self._off_since, offset))
        self._off_since = None

    def _line_at(self, offset: int) -> Span:
        """Offsets ascend, so each search starts from the last line found, and all of them take one pass."""
        if offset > self._line[1]:
            known = max(self._line[1], 0)
            start = max(self._source.rfind(mark, known, offset) for mark in "\r\n") + 1
            line_end = LINE_END.search(self._source, offset)
            self._line = (start, line_end.start() if line_end else len(self._source))
        return self._line

    def result(self) -> Directives:
        self._switch_on(len(self._source))
        return Directives(self._language, frozenset(self._words), tuple(self._problems), Spans(self._silent))

"""Eggcorn's own directives, such as `<!-- eggcorn: off -->`."""

import re
from typing import NamedTuple

from eggcorn.directives.silenced import Silenced
from eggcorn.formats import Parse
from eggcorn.language.codes import language_code
from eggcorn.source.names import nearest, unknown
from eggcorn.source.normal_forms import normal_word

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
WORD = re.compile(r"\w+(?:['-]\w+)*")


class Problem(NamedTuple):
    start: int
    end: int
    message: str


def _is_prose(verb: str, arguments: list[str]) -> bool:
    """A comment may well begin "Eggcorn: a language server" or "Eggcorn: off by default"."""
    expected = {"words": len(arguments), "language": 1}.get(verb, 0)
    return len(arguments) != expected or not nearest(verb, _VERBS, cutoff=0.8)


class OwnReader:
    def __init__(self, parse: Parse) -> None:
        source = parse.source
        self.language: str | None = None
        self.words: set[str] = set()
        self.problems: list[Problem] = []
        self.silenced = Silenced(source)
        if "ggcorn:" in source or "GGCORN:" in source:
            for start, end in parse.comments:
                if directive := _DIRECTIVE.match(source, start, end):
                    self._obey(directive)

    def _obey(self, directive: re.Match[str]) -> None:
        start, end = directive.span()
        verb = (directive["verb"] or "").lower()
        arguments = WORD.findall(normal_word(directive["rest"]))
        if directive["name"] != "eggcorn" and _is_prose(verb, arguments):
            return
        self.silenced.add((start, end))
        try:
            self._apply(verb, arguments, start, end)
        except ValueError as error:
            self.problems.append(
                Problem(directive.start("name"), max(directive.end("verb"), directive.end("name")), str(error))
            )

    def _apply(self, verb: str, arguments: list[str], start: int, end: int) -> None:
        match verb:
            case "off":
                self.silenced.switch_off(start)
            case "on":
                self.silenced.switch_on(end)
            case "skip-line":
                self.silenced.add(self.silenced.line_at(start))
            case "skip-next-line":
                self.silenced.add(self.silenced.line_after(end))
            case "words" if arguments:
                self.words.update(arguments)
            case "language" if arguments:
                code = language_code(arguments[0])
                if self.language not in (None, code):
                    raise ValueError(f"A document has one language, and this one's is already {self.language}.")
                self.language = code
            case "words" | "language":
                raise ValueError(f"Expected the {verb} after “eggcorn: {verb}”.")
            case _ if verb in _OTHER_NAMES:
                raise ValueError(f"Unknown directive “{verb}”. Did you mean “{_OTHER_NAMES[verb]}”?")
            case _:
                raise ValueError(unknown("directive", verb, _VERBS))

"""cspell's and codespell's directives. One that Eggcorn has no use for is left alone, and is never a problem."""

import re
from collections import defaultdict

from eggcorn.directives.own import WORD
from eggcorn.directives.silenced import Silenced
from eggcorn.formats import Parse
from eggcorn.formats.spans import Span, Spans
from eggcorn.source.normal_forms import normal_word

_MENTIONS = ("pell:", "PELL:", "hecker:", "HECKER:")
# It opens a line or follows a comment's mark, so a sentence that mentions or quotes a directive is none.
_DIRECTIVE = re.compile(
    r"""(?:^|[^\w\s`'"“‘]|\r|\[//\]:[ #<>]*+["'])[ \t]*+"""
    r"(?P<name>codespell|cspell|spell-?checker|spell(?=::?\w))::?[ \t]*+(?P<verb>[\w-]++)"
    r"(?P<rest>(?:(?!-->|\*/)[^\r\n])*+)",
    re.IGNORECASE | re.MULTILINE,
)
# cspell knows no formats, so its users also write directives in front matter, in Markdown's link definitions, and on
# a bare line of plain text.
_OUTSIDE_COMMENTS = re.compile(
    r"\A\ufeff?(---|\+\+\+)\r?$(?s:.*?)^\1\r?$|^(?:\[//\]:|cspell:|spell-?checker:).*", re.IGNORECASE | re.MULTILINE
)
_CODESPELL_WORDS = re.compile(r"\s+([\w,]+)")


class OtherCheckersReader:
    def __init__(self, parse: Parse) -> None:
        self._source = source = parse.source
        self.words: set[str] = set()
        self.silenced = Silenced(source)
        self._words_by_line: dict[Span, set[str]] = defaultdict(set)
        if not any(mention in source for mention in _MENTIONS):
            return
        for start, end in Spans([*parse.comments, *(match.span() for match in _OUTSIDE_COMMENTS.finditer(source))]):
            for directive in _DIRECTIVE.finditer(source, start, end):
                self.silenced.add((directive.start("name"), directive.end()))
                obey = self._obey_codespell if directive["name"].lower() == "codespell" else self._obey_cspell
                obey(directive["verb"].lower(), directive["rest"], directive.start("name"))
        for line, words in self._words_by_line.items():
            for word in re.compile(r"\w+").finditer(source, *line):
                if word[0].lower() in words:
                    self.silenced.add(word.span())

    def _obey_cspell(self, verb: str, rest: str, start: int) -> None:
        match verb:
            case "disable":
                self.silenced.switch_off(start)
            case "enable":
                self.silenced.switch_on(start)
            case "disable-line":
                self.silenced.add(self.silenced.line_at(start))
            case "disable-next" | "disable-next-line":
                self.silenced.add(self.silenced.line_after(start))
            case "word" | "words" | "ignore" | "ignoreword" | "ignorewords" | "ignore-word" | "ignore-words":
                self.words.update(WORD.findall(normal_word(rest)))

    def _obey_codespell(self, verb: str, rest: str, start: int) -> None:
        match verb:
            case "ignore-begin":
                self.silenced.switch_off(start)
            case "ignore-end":
                self.silenced.switch_on(start)
            case "ignore" | "ignore-next-line":
                line = self.silenced.line_at(start) if verb == "ignore" else self.silenced.line_after(start)
                if words := _CODESPELL_WORDS.match(rest):
                    self._words_by_line[line].update(words[1].lower().split(","))
                else:
                    self.silenced.add(line)

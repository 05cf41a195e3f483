"""Finds the end of what is skipped whole, and cuts the source into blocks round it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from eggcorn.formats.block import ParseOptions
from eggcorn.formats.code_lines import has_row_of_words, is_code_line
from eggcorn.formats.markup.latex.declarations import definitions
from eggcorn.formats.markup.latex.names import DEFINITIONS, MATHS, NOT_PROSE, PROSE
from eggcorn.formats.scanning import BLANK_LINE, Lookahead, cut
from eggcorn.formats.spans import Span

VERB = r"(?:[vV]erb\*?|lstinline(?:\[[^\[\]]*+\])?|mint(?:inline)?\{\w++\})(?P<bar>[^\w\s{\[]).*?(?:(?P=bar)|(?m:$))"
BEGIN = r"begin ?\{(?P<environment>[\w@-]++\*?)\}"
CHUNK = r"<<(?P<chunk>(?:[^<>\n]++|<(?!<)|>(?!>=))*+)>>="
"""The head of a chunk of code in Sweave or knitr."""
OPTION = (
    r"(?:\[(?:[^\[\]{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\]"
    r"|<(?:[\d+.-]|(?:handout|beamer|presentation|article)\b)[^<>\n]{0,40}+>|\([lr]{1,2}\))"
)
OPTIONS = re.compile(rf"{OPTION}*+")
TO_DEFINITION = re.compile(rf"\*?(?:\\[a-zA-Z@]++)?(?:#\d|{OPTION}|\s|%.*+){{0,200}}+(?=\{{)")

_MARKS = re.compile(rf"{BLANK_LINE}|%(?P<comment>).*+|{CHUNK}|\\(?:{BEGIN}|{VERB}|(?P<command>[a-zA-Z]++|.))")
_CLASS = re.compile(r"(?:\s++|%.*+|\\(?!documentclass|begin).*+)*+\\documentclass")
_BODY = re.compile(r"(?m)^[^%\n]*?\\begin\{document\}")
# A percent sign in a URL starts no comment.
_BRACE = re.compile(rf"\\(?:{VERB}|.)|%(?![0-9A-F]{{2}}).*+|[{{}}]")
_NAMED_AS_CODE = re.compile(r"(?i)verbatim|listing|minted|code(?:block|box|example)?$|^(?:lst|tikz|pgf)")
_FIRST_LINES = re.compile(rf"(?:{OPTION}|\{{[^{{}}\n]*+\}})*+\s*+((?:[^\\\n]|\\(?!end)|\n(?![^\S\n]*+\n)){{0,300}}+)")
_SIGN_OF_PROSE = re.compile(r"\\[a-zA-Z]{2}|\$.*\$|%|\w[.!?]\s*+\Z")
_SIGN_OF_CODE = re.compile(r"[=|]|;\s*?(?:\n|\Z)|::|->|\w\(|^\$ | -\w")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    if body := preamble_end(source):
        yield 0, body
    yield from cut(source, _MARKS, Regions(source, options, definitions(source)).end, body)


def preamble_end(source: str) -> int:
    """0 if there is no preamble."""
    begin = _CLASS.match(source) and _BODY.search(source)
    return begin.end() if begin else 0


class Regions:
    """Where nothing closes a region, its end is None."""

    def __init__(self, source: str, options: ParseOptions, defined: Iterable[tuple[str, str]]) -> None:
        self._source = source
        self.ahead = Lookahead(source)
        self._defined = frozenset(defined)
        self._skipped = {name.rstrip("*") for name in options.skip_environments}
        self.commands = DEFINITIONS | {name.strip("\\*") for name in options.skip_commands}

    @cached_property
    def group_ends(self) -> dict[int, int]:
        ends, unclosed = {}, []
        for brace in _BRACE.finditer(self._source):
            if brace[0] == "{":
                unclosed.append(brace.start())
            elif brace[0] == "}" and unclosed:
                ends[unclosed.pop()] = brace.end()
        return ends

    def end(self, mark: re.Match[str]) -> int:
        """How far a block must reach to hold what starts at a mark."""
        at = mark.end()
        if mark["environment"] and self.is_skipped(mark["environment"].rstrip("*"), at):
            return self.environment_end(mark["environment"], at) or at
        if mark["command"] in self.commands:
            return self.arguments_end(at, TO_DEFINITION)
        if mark["chunk"] is not None:
            return self.chunk_end(at) or at
        return self.false_branch_end(at) if mark["command"] == "iffalse" else at

    def is_prose(self, environment: str) -> bool:
        return environment in PROSE or ("prose", environment) in self._defined

    def is_skipped(self, environment: str, at: int) -> bool:
        """An unknown environment, perhaps from another file, is judged by its name and its first lines."""
        if environment in MATHS or environment in NOT_PROSE or environment in self._skipped:
            return True
        if self.is_prose(environment):
            return False
        if ("code", environment) in self._defined or _NAMED_AS_CODE.search(environment):
            return True
        first = _FIRST_LINES.match(self._source, at)
        text = first[1] if first else ""
        if _SIGN_OF_PROSE.search(text):
            return False
        return is_code_line(text.partition("\n")[0].strip()) or bool(
            _SIGN_OF_CODE.search(text) and not has_row_of_words(text)
        )

    def environment_end(self, name: str, at: int) -> int | None:
        mark = self.ahead.find(rf"\\(begin|end) ?\{{{re.escape(name)}\}}", at)
        return mark.end() if mark and mark[1] == "end" else None

    def chunk_end(self, at: int) -> int | None:
        """The next chunk's head also ends a chunk."""
        closer = self.ahead.find(r"\n[ \t]*+(?:@(?!\S)|(?=<<.{0,500}>>=))", at)
        return closer.end() if closer else None

    def false_branch_end(self, at: int) -> int:
        return self.ahead.end_of(r"\\(?:fi|else)\b", at, at)

    def arguments_end(self, at: int, gap: re.Pattern[str] = OPTIONS) -> int:
        while (lead := gap.match(self._source, at)) and (end := self.group_ends.get(lead.end())):
            at = end
        return at

    def group_end(self, brace: int) -> int:
        """That of its paragraph, if it is not closed."""
        return self.group_ends.get(brace) or self.ahead.paragraph_end(brace)

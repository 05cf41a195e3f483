"""LaTeX, read as a stream of commands and groups. Nothing is expanded; `latex_names.py` says what is known."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder
from eggcorn.formats.markup.latex_names import (
    ACCENTS,
    COMMANDS,
    DEFINITIONS,
    MATHS,
    NOT_PROSE,
    READINGS,
    THEOREMS,
    Command,
)
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import BLANK_LINE, Lookahead, cut, past
from eggcorn.formats.spans import Span

_VERB = r"(?:verb\*?|lstinline(?:\[[^\[\]]*+\])?|mintinline\{\w++\})(?P<bar>[^\w\s{\[]).*?(?:(?P=bar)|(?m:$))"
_BEGIN = r"begin ?\{(?P<environment>[\w@-]++\*?)\}"
_MARKS = re.compile(rf"{BLANK_LINE}|%(?P<comment>).*+|\\(?:{_BEGIN}|{_VERB}|(?P<command>[a-zA-Z]++|.))")
_CLASS = re.compile(r"(?:\s++|%.*+|\\(?!documentclass|begin).*+)*+\\documentclass")
_PREAMBLE_PROSE = re.compile(
    r"(?P<comment>%(?<!\\%).*+)|(?m:^)[ \t]*+\\(?:(?:title|subtitle|abstract)(?:\[[^\[\]]*+\])?\{|begin\{abstract\})"
)
_TOKEN = re.compile(
    r"""(?=[\\{}$%~&`'"!\n#-])(?:"""
    r"(?P<accent>\\(?:(?P<symbol>[`'^\"~=.]) ?|(?P<named>[cvuHrkdb])(?: |(?=\{)))"
    r"(?:\{\\?(?P<braced>[a-zA-Z]) ?\}|\\(?P<dotless>[ij])\b(?: |\{\})?|(?P<bare>[a-zA-Z])))"
    rf"|(?P<begin>\\{_BEGIN})|(?P<stop>\\end ?\{{[^{{}}]*+\}}|{BLANK_LINE}|&|\\\\\*?(?:\[[^\[\]]{{0,20}}\])?)"
    rf"|(?P<verbatim>\\(?:{_VERB}|input [\w./-]++))"
    r"|(?P<command>\\(?P<name>[a-zA-Z][a-zA-Z@]*+)\*?)|(?P<maths>\$\$?|\\[(\[])"
    r"|(?P<open>\{)|(?P<shut>\})|(?P<comment>%.*+(?:\n[ \t]*+(?=\S))?)"
    # Macro parameters, and the words that the Open Logic texts generate from `!!a{token}`.
    r"|(?P<generated>#\d|!!\^?a?\{[^{}]*+\})"
    r"""|(?P<shorthand>\\[^\r\n]?|~|``?|''|---?|"(?<=[a-zA-Z]")(?:[aou](?=[a-z])|s|[-=|](?=[a-zA-Z]))))"""
)
_SHORTHANDS = {
    **{"~": " ", "``": "“", "`": "‘", "''": "”", "--": "–", "---": "—"},
    **{'"a': "ä", '"o': "ö", '"u': "ü", '"s': "ß", '"=': "-"},
    **{"\\" + character: character for character in "$%&#_{}"},
    **{"\\" + character: " " for character in ("", " ", ",", ";", ":")},
}
_MATHS_CLOSERS = {"$": r"\$(?<![^\\]\\\$)", "$$": r"\$\$", r"\(": r"\\\)", r"\[": r"\\\]"}
_FINAL_PUNCTUATION = re.compile(r"([.,;])(?:\s|\\[,;\\]|\\label\{[^{}]*\})*+(?:\$\$|\\\]|\\end\{\w+\*?\})$")
# A percent sign in a URL starts no comment.
_BRACE = re.compile(rf"\\(?:{_VERB}|.)|%(?![0-9A-F]{{2}}).*+|[{{}}]")
_OPTION = r"(?:\[(?:[^\[\]{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\]|<[\d+][\d,+-]*+>|\([lr]{1,2}\))"
_OPTIONS = re.compile(rf"{_OPTION}*+")
_TO_ARGUMENT = re.compile(rf"(?:\s*+{_OPTION})*+\s*+(?=\{{)")
_TO_DEFINITION = re.compile(rf"\*?(?:\\[a-zA-Z@]++)?(?:#\d|{_OPTION}|\s|%.*+){{0,200}}+(?=\{{)")
_AFTER_WORD = re.compile(r"\{\}|[ \t]*+")
_LABEL = re.compile(r"\s*+\[([^\[\]\\${}=]*+)\]")
_LENGTH = re.compile(r"(?:(?: plus| minus| ?=)? ?-?[\d.]++ ?(?:pt|em|ex|cm|mm|in(?! )|fill?)\b)++")
_PROSE = re.compile(r"[^={}]{0,80}?(?<![\\\w])[^\W\d_]++[.:]?\s++[^\W\d_]{2}")
_SENTENCE = re.compile(r"(?: [a-z]++){4}")
_KEYED = re.compile(r"(?i)cite|ref$|url|path|^mint|^lst|code|tt$")
_HEADING = re.compile(r"section|chapter|title|caption|heading")
_CONTROL_WORD = re.compile(r"\\[a-zA-Z]+$")
_SPECIAL = re.compile(r"[$%&#_]")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    regions = _Regions(source, options)
    body = 0
    if _CLASS.match(source) and (begin := regions.ahead.find(r"(?m)^[^%\n]*?\\begin\{document\}", 0)):
        body = begin.end()
        yield from _preamble_prose(source, body, regions)
    yield from cut(source, _MARKS, regions.end, body)


def read(block: str, options: ParseOptions) -> Block:
    return _Reader(block, options).read()


def _preamble_prose(source: str, body: int, regions: "_Regions") -> Iterator[Span]:
    at = 0
    while opener := _PREAMBLE_PROSE.search(source, at, body):
        end = regions.group_ends.get(opener.end() - 1) or regions.environment_end("abstract", opener.end())
        at = min(opener.end() if opener["comment"] else end or opener.end(), body)
        yield opener.start(), at


def _escaped(before: str, text: str) -> str:
    separator = "{}" if _CONTROL_WORD.search(before) else ""
    return separator + _SPECIAL.sub(r"\\\g<0>", text)


class _Regions:
    """Finds the end of what is skipped whole. Where nothing closes it, the answer is None."""

    def __init__(self, source: str, options: ParseOptions) -> None:
        self._source = source
        self.ahead = Lookahead(source)
        self.environments = MATHS | NOT_PROSE | {name.rstrip("*") for name in options.skip_environments}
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
        if mark["environment"] and mark["environment"].rstrip("*") in self.environments:
            return self.environment_end(mark["environment"], at) or at
        if mark["command"] in self.commands:
            return self.arguments_end(at, _TO_DEFINITION)
        return self.false_branch_end(at) if mark["command"] == "iffalse" else at

    def environment_end(self, name: str, at: int) -> int | None:
        mark = self.ahead.find(rf"\\(begin|end) ?\{{{re.escape(name)}\}}", at)
        return mark.end() if mark and mark[1] == "end" else None

    def false_branch_end(self, at: int) -> int:
        return self.ahead.end_of(r"\\(?:fi|else)\b", at, at)

    def arguments_end(self, at: int, gap: re.Pattern[str] = _OPTIONS) -> int:
        while (lead := gap.match(self._source, at)) and (end := self.group_ends.get(lead.end())):
            at = end
        return at


class _Reader:
    """Each method that takes a token is named after its group in `_TOKEN`, and returns where to go on."""

    def __init__(self, source: str, options: ParseOptions) -> None:
        self._source = source
        self._out = Builder(source, options, escape=_escaped)
        self._regions = _Regions(source, options)
        self._groups: list[str] = []
        """For each open group, the signature from its own letter on."""

    def read(self) -> Block:
        at = 0
        while token := _TOKEN.search(self._source, at):
            self._out.copy(at, token.start())
            at = getattr(self, f"_{token.lastgroup}")(token)
        self._out.copy(at, len(self._source))
        return self._out.finish()

    def _accent(self, token: re.Match[str]) -> int:
        letter = token["braced"] or token["dotless"] or token["bare"]
        accented = unicodedata.normalize("NFC", letter + ACCENTS[token["symbol"] or token["named"]])
        self._out.put(accented[0], *token.span())
        return token.end()

    def _shorthand(self, token: re.Match[str]) -> int:
        self._out.put(_SHORTHANDS.get(token[0], ""), *token.span())
        return token.end()

    def _comment(self, token: re.Match[str]) -> int:
        self._out.mark("comment", token.start(), token.start() + len(token[0].partition("\n")[0]))
        return token.end()

    def _stop(self, token: re.Match[str]) -> int:
        self._out.close()
        return token.end()

    def _verbatim(self, token: re.Match[str]) -> int:
        self._out.placeholder(*token.span())
        return token.end()

    _generated = _verbatim

    def _maths(self, token: re.Match[str]) -> int:
        limit = self._regions.ahead.paragraph_end(token.end())
        end = self._regions.ahead.end_of(_MATHS_CLOSERS[token[0]], token.end(), limit)
        return self._formula(token.start(), min(end, limit))

    def _formula(self, start: int, end: int) -> int:
        """A displayed formula often holds the full stop of its sentence."""
        punctuation = _FINAL_PUNCTUATION.search(self._source, max(start, end - 80), end)
        self._out.put(PLACEHOLDER + (punctuation[1] if punctuation else ""), start, end)
        return end

    def _begin(self, token: re.Match[str]) -> int:
        name = token["environment"].rstrip("*")
        if name not in self._regions.environments:
            self._out.close()
            return self._unknown_arguments(self._label(token.end()) if name in THEOREMS else token.end())
        end = self._regions.environment_end(token["environment"], token.end())
        end = end or self._regions.ahead.paragraph_end(token.end())
        if name in MATHS:
            return self._formula(token.start(), end)
        self._out.close()
        return end

    def _open(self, token: re.Match[str]) -> int:
        if self._source.startswith(("\\tt ", "\\ttfamily"), token.end()):
            end = self._group_end(token.start())
            self._out.placeholder(token.start(), end)
            return end
        self._groups.append("t")
        return token.end()

    def _shut(self, token: re.Match[str]) -> int:
        signature = self._groups.pop() if self._groups else "t"
        if signature[0] == "a":
            self._out.resume()
        return self._arguments(signature[1:], token.end())

    def _command(self, token: re.Match[str]) -> int:
        name = token["name"]
        start, at = token.span()
        if name in self._regions.commands:
            at = self._regions.arguments_end(at, _TO_DEFINITION if name in DEFINITIONS else _OPTIONS)
            self._out.placeholder(start, at)
            return past(_OPTIONS, self._source, at)
        if reading := READINGS.get(name):
            at = past(_AFTER_WORD, self._source, at) if reading.isalpha() else self._regions.arguments_end(at)
            self._out.put(reading, start, at)
            return at
        if name == "iffalse":
            return self._regions.false_branch_end(at)
        if name == "item" and (end := self._label(at)) > at:
            return end
        command = COMMANDS.get(name) or self._guess(name, at)
        if command is None:
            self._out.placeholder(start, at)
            return self._unknown_arguments(past(_LENGTH, self._source, at))
        if command.effect == "break":
            self._out.close()
        elif command.effect == "placeholder":
            self._out.placeholder(start, at)
        return self._arguments(command.signature, at) if command.signature else past(_OPTIONS, self._source, at)

    def _label(self, at: int) -> int:
        """Read an option of plain words, if there is one, as a passage of its own."""
        if not (label := _LABEL.match(self._source, at)):
            return at
        self._out.close()
        self._out.copy(*label.span(1))
        self._out.close()
        return label.end()

    def _guess(self, name: str, at: int) -> Command | None:
        """Packages and authors name their commands after the standard ones."""
        if _KEYED.search(name):
            return Command("placeholder", "s" * 4)
        at = past(_OPTIONS, self._source, at)
        if not self._holds_prose(at):
            return None
        if _HEADING.search(name):
            return Command("break", "a")
        return Command("none", "t?") if self._source[at + 1].islower() else None

    def _arguments(self, signature: str, at: int) -> int:
        """Skip arguments up to the first that is prose, and enter it. `_shut` comes back for the rest."""
        for index, letter in enumerate(signature):
            if letter == "?":
                return self._unknown_arguments(at)
            lead = _TO_ARGUMENT.match(self._source, at)
            if not lead or (index and letter == "s" and lead[0][:1].isspace()):
                break
            if letter != "s":
                return self._enter(signature[index:], lead.end())
            at = self._group_end(lead.end())
        return at

    def _unknown_arguments(self, at: int) -> int:
        """An argument with a row of words is prose. Any other may be a key, a length or a file name."""
        while self._source.startswith("{", at := past(_OPTIONS, self._source, at)):
            if self._holds_prose(at):
                return self._enter("a?", at)
            at = self._group_end(at)
        return at

    def _enter(self, signature: str, brace: int) -> int:
        self._groups.append(signature)
        if signature[0] == "a":
            self._out.suspend()
        return brace + 1

    def _holds_prose(self, brace: int) -> bool:
        if not self._source.startswith("{", brace):
            return False
        # A long argument may begin with anything, and a key is never long.
        end = self._group_end(brace)
        return bool(
            _PROSE.match(self._source, brace + 1, end) or _SENTENCE.search(self._source, brace, min(end, brace + 300))
        )

    def _group_end(self, brace: int) -> int:
        return self._regions.group_ends.get(brace) or self._regions.ahead.paragraph_end(brace)

"""Typst, which alternates between markup and code. Only markup is prose, wherever it is nested."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder
from eggcorn.formats.names import name_set
from eggcorn.formats.scanning import BLANK_LINE, Lookahead, cut
from eggcorn.formats.spans import Span

_STYLES = name_set("emph strong text link underline overline highlight smallcaps upper lower strike box quote")
_INVISIBLE = frozenset({"footnote", "super", "sub", "index", "label"})

_OPAQUE = r"(?P<raw>`++)|(?P<comment>/\*)"
_MARKS = re.compile(rf"{BLANK_LINE}(?==++ )|{_OPAQUE}|(?P<other>\\.|//.*+)")
_SHARED = rf"{_OPAQUE}|(?P<remark>//.*+)|(?P<maths>\$)"
_MARKUP = re.compile(
    r"(?=[`/$\n\\<@#\[\]*_~:=+\d-])(?:"
    rf"{_SHARED}|(?P<stop>{BLANK_LINE}(?=[^\S\n]*+\S)|(?:\A|\n|(?<=\n)|(?<=\[))[ \t]*+(?P<marker>=++|[-+/]|\d++\.) )"
    r"|(?P<address>://[^\s\[\]]*+)|(?P<escape>\\(?:u\{(?P<point>[0-9a-fA-F]{1,5})\}|\S)?)|(?P<shorthand>~|---?)"
    r"|(?P<markup><[\w:.-]++>|-\?|[*_](?:(?<!\w[*_])|(?![^\W_])))"
    r"|(?P<reference>@(?<!\w@)\w(?:[\w:.-]*\w)?(?:\[[^\[\]]*+\])?)"
    r"|(?P<statement>#(?:let|set|show|import|include|if|for|while|context|return)\b(?!-))"
    r"""|(?P<call>#(?P<name>[^\W\d][\w-]*+(?:\.[^\W\d][\w-]*+)*+|"[^"\n]*+"|(?=[(\[{])))|(?P<bracket>[\[\]]))"""
)
_CODE = re.compile(rf"""{_SHARED}|(?P<string>"(?:[^"\\\n]++|\\.)*+"?)|(?P<nesting>[\[\](){{}}])|(?P<newline>[\n;])""")
_NEW_PARAGRAPH = re.compile(r"\n[^\S\n]*+\n[^\s)}\]/]")
_TRAILING_CONTENT = re.compile(r"(?:\((?:[^()]++|\([^()]*+\))*+\))?\[")
_METHOD = re.compile(r"\.[^\W\d][\w-]*+(?=\()")
_SHORTHANDS = {"~": " ", "--": "–", "---": "—"}
_SPECIAL = re.compile(r"[#$*_@<\[\]\\`~]")


class _Scope(NamedTuple):
    kind: str
    """In code: "(", "{" or "statement". In markup: "styled" or "aside" for content, or "literal" for mere brackets."""
    callee: str | None = None
    """The function that it is an argument of, when that is called from markup."""


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    """Code runs on over blank lines, so the blocks are sections."""
    ahead = Lookahead(source)
    return cut(source, _MARKS, lambda mark: mark.end() if mark["other"] else _opaque_end(mark, ahead))


def read(block: str, options: ParseOptions) -> Block:
    return _Reader(block, options).read()


def _escaped(before: str, text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _opaque_end(opener: re.Match[str], ahead: Lookahead) -> int:
    """The end of raw text, maths or a block comment, or of its paragraph if it is not closed."""
    at = opener.end()
    paragraph_end = ahead.paragraph_end(at)
    if opener[0] == "``":
        return at
    if opener[0] in ("`", "$"):
        return min(ahead.end_of("`" if opener["raw"] else r"\$(?<!\\\$)", at, paragraph_end), paragraph_end)
    closer = ahead.find(r"\*/()" if opener["comment"] else opener[0][:12] + r"`*+(\w?)", at)
    return closer.end() if closer and not closer[1] else paragraph_end


class _Reader:
    def __init__(self, source: str, options: ParseOptions) -> None:
        self._source = source
        self._out = Builder(source, options, escape=_escaped)
        self._ahead = Lookahead(source)
        self._scopes: list[_Scope] = []
        self._in_heading = False

    def read(self) -> Block:
        at = 0
        while at < len(self._source):
            at = self._code(at) if self._in_code() else self._markup(at)
        return self._out.finish()

    def _in_code(self) -> bool:
        return bool(self._scopes) and self._scopes[-1].kind in ("(", "{", "statement")

    def _markup(self, at: int) -> int:
        token = _MARKUP.search(self._source, at)
        start, end = token.span() if token else (len(self._source),) * 2
        if self._in_heading and (line_end := self._source.find("\n", at, end)) >= 0:
            self._out.copy(at, line_end)
            self._out.close()
            self._in_heading, at = False, line_end
        self._out.copy(at, start)
        return self._markup_token(token) if token else end

    def _markup_token(self, token: re.Match[str]) -> int:
        start, end = token.span()
        match token.lastgroup:
            case "comment" | "remark":
                return self._comment(token)
            case "raw" | "maths":
                end = _opaque_end(token, self._ahead)
                self._out.placeholder(start, end)
            case "reference":
                self._out.placeholder(start, end)
            case "address":
                self._out.copy(start, end)
            case "stop":
                self._out.close()
                self._in_heading = (token["marker"] or "").startswith("=")
            case "escape":
                point = int(token["point"] or "0", 16)
                self._out.put(chr(point) if chr(point).isprintable() else token[0][1:2].strip("u") or " ", start, end)
            case "shorthand":
                self._out.put(_SHORTHANDS[token[0]], start, end)
            case "statement":
                self._out.close()
                self._scopes.append(_Scope("statement"))
            case "call":
                if token["name"] not in _INVISIBLE and not (token["name"] in _STYLES and self._has_content(end)):
                    self._out.placeholder(start, end)
                return self._next_argument(token["name"], end)
            case "bracket":
                return self._bracket(token)
        return end

    def _comment(self, token: re.Match[str]) -> int:
        end = token.end() if token["remark"] else _opaque_end(token, self._ahead)
        self._out.mark("comment", token.start(), end)
        return end

    def _has_content(self, at: int) -> bool:
        return bool(_TRAILING_CONTENT.match(self._source, at))

    def _bracket(self, token: re.Match[str]) -> int:
        if token[0] == "[":
            self._scopes.append(_Scope("literal"))
        elif self._scopes and (scope := self._scopes.pop()).kind != "literal":
            self._in_heading &= scope.kind == "styled"
            if scope.kind == "aside":
                self._out.resume()
            return self._next_argument(scope.callee, token.end())
        self._out.copy(*token.span())
        return token.end()

    def _next_argument(self, callee: str | None, at: int) -> int:
        """A call from markup goes on for as long as a bracket follows at once."""
        if callee is None:
            return at
        if method := _METHOD.match(self._source, at):
            at = method.end()
        bracket = self._source[at : at + 1]
        if bracket in ("(", "[") or (bracket == "{" and not callee):
            self._enter(bracket, callee)
            return at + 1
        return at

    def _enter(self, bracket: str, callee: str | None) -> None:
        kind = bracket if bracket != "[" else "styled" if callee in _STYLES else "aside"
        if kind == "aside":
            self._out.suspend()
        self._scopes.append(_Scope(kind, callee))

    def _code(self, at: int) -> int:
        if not (token := _CODE.search(self._source, at)):
            return len(self._source)
        in_statement = self._scopes[-1].kind == "statement"
        if token.lastgroup in ("comment", "remark"):
            return self._comment(token)
        if token.lastgroup in ("raw", "maths"):
            return _opaque_end(token, self._ahead)
        # Code that really goes on after a blank line is indented.
        if token["newline"] and (in_statement or _NEW_PARAGRAPH.match(self._source, token.start())):
            self._scopes.pop()
            return token.start() + (token[0] == ";")
        if token[0] in ("(", "[", "{"):
            self._enter(token[0], None)
        elif token[0] == "]" or (token["nesting"] and in_statement):
            self._scopes.pop()
            return token.start()
        elif token["nesting"]:
            return self._next_argument(self._scopes.pop().callee, token.end())
        return token.end()

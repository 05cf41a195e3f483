"""Typst, which alternates between markup and code. Only markup is prose, wherever it is nested."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder, same_language
from eggcorn.formats.markup import metadata
from eggcorn.formats.names import name_set
from eggcorn.formats.scanning import BLANK_LINE, Lookahead, cut
from eggcorn.formats.spans import Span

_STYLES = name_set("emph strong text link underline overline highlight smallcaps upper lower strike box quote")
_INVISIBLE = frozenset({"footnote", "super", "sub", "index", "label"})
_TABLES = ("table", "table.cell", "table.header", "table.footer")
_PROSE_CALLS = name_set("heading title emph strong footnote quote par underline highlight smallcaps figure.caption")
_PROSE_ARGUMENTS = name_set("title subtitle short-title caption abstract summary description alt supplement heading")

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
_NAME = re.compile(r"(?<![\w.-])[^\W\d][\w.-]*+\Z")
_ARGUMENT = re.compile(r"(?:(?<![\w-])([\w-]++):|([(,]))\s*+\Z")
_LANGUAGE_RULE = re.compile(r"#(?:set text\(|show ?:)")
_SHORTHANDS = {"~": " ", "--": "–", "---": "—"}
_SPECIAL = re.compile(r"[#$*_@<\[\]\\`~]")


@dataclass
class _Scope:
    kind: str
    """In code: "(", "{" or "statement". In markup: "styled" or "aside" for content, or "literal" for mere brackets."""
    callee: str | None = None
    """The function that it is an argument of, when that is called from markup."""
    name: str = ""
    """The function that it is an argument of, wherever that is called; or the first words of a statement."""
    language: str | None = None
    """The call's `lang` argument."""
    outer_language: str | None = None
    """The one that a set rule inside it gives way to at its end."""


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
                end = self._opaque_end(token)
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
                self._scopes.append(_Scope("statement", name=self._source[start : start + 10]))
            case "call":
                if token["name"] not in _INVISIBLE and not (token["name"] in _STYLES and self._has_content(end)):
                    self._out.placeholder(start, end)
                return self._next_argument(token["name"], end)
            case "bracket":
                return self._bracket(token)
        return end

    def _comment(self, token: re.Match[str]) -> int:
        end = token.end() if token["remark"] else self._opaque_end(token)
        self._out.mark("comment", token.start(), end)
        return end

    def _opaque_end(self, opener: re.Match[str]) -> int:
        end = _opaque_end(opener, self._ahead)
        closer = "*/" if opener["comment"] else opener[0]
        if len(closer) > 1 and closer != "``" and not self._source.endswith(closer, opener.end(), end):
            self._out.guess_from(end)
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
            self._restore_language(scope)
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
            self._enter(bracket, callee, callee, None)
            return at + 1
        return at

    def _enter(self, bracket: str, callee: str | None, name: str, language: str | None) -> None:
        if same_language(language, self._out.language):
            language = None
        kind = bracket if bracket != "[" else "styled" if callee in _STYLES and not language else "aside"
        if kind == "aside":
            self._out.suspend(language)
            self._out.is_cell = name in _TABLES
        self._scopes.append(_Scope(kind, callee, name, language, self._out.state.language))

    def _restore_language(self, scope: _Scope) -> None:
        if scope.outer_language != self._out.state.language:
            if scope.kind != "aside":
                self._out.close()
            self._out.state = self._out.state._replace(language=scope.outer_language)

    def _string(self, token: re.Match[str]) -> None:
        start, end = token.span()
        call = self._scopes[-1]
        argument = _ARGUMENT.search(self._source, max(0, start - 60), start)
        if call.kind != "(" or not argument or end - start < 3 or token[0][-1] != '"':
            return
        if argument[1] == "lang" and call.name != "raw":
            self._set_language(call, token[0][1:-1])
        elif argument[1] in _PROSE_ARGUMENTS if argument[1] else call.name in _PROSE_CALLS:
            metadata.read_string(self._out, start, end)

    def _set_language(self, call: _Scope, language: str) -> None:
        """In a rule it holds from there on. A rule before the first heading declares the document's language."""
        out, outer = self._out, self._scopes[-2:-1]
        if not (outer and _LANGUAGE_RULE.match(outer[0].name)):
            call.language = language if call.name == "text" else None
        elif len(self._scopes) == 2 and not out.state.declared and not self._source.startswith("="):
            out.declare(language)
        else:
            out.state = out.state._replace(language=language)

    def _code(self, at: int) -> int:
        if not (token := _CODE.search(self._source, at)):
            return len(self._source)
        in_statement = self._scopes[-1].kind == "statement"
        if token.lastgroup in ("comment", "remark"):
            return self._comment(token)
        if token.lastgroup in ("raw", "maths"):
            return self._opaque_end(token)
        # Code that really goes on after a blank line is indented.
        if token["newline"] and (in_statement or _NEW_PARAGRAPH.match(self._source, token.start())):
            self._scopes.pop()
            return token.start() + (token[0] == ";")
        if token["string"]:
            self._string(token)
        elif token[0] == "(":
            name = _NAME.search(self._source, max(0, token.start() - 40), token.start())
            self._enter("(", None, name[0] if name else "", None)
        elif token[0] in ("[", "{"):
            self._enter(token[0], None, self._scopes[-1].name, self._scopes[-1].language)
        elif token[0] == "]" or (token["nesting"] and in_statement):
            self._scopes.pop()
            return token.start()
        elif token["nesting"]:
            scope = self._scopes.pop()
            if scope.kind == "(" and scope.language and self._source.startswith("[", token.end()):
                if scope.callee and not same_language(scope.language, self._out.language):
                    self._out.placeholder(token.end(), token.end() + 1)
                self._enter("[", scope.callee, scope.name, scope.language)
                return token.end() + 1
            return self._next_argument(scope.callee, token.end())
        return token.end()

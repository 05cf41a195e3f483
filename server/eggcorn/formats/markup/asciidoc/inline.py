"""The markup inside AsciiDoc's paragraphs, titles and cells."""

import html
import re

from eggcorn.formats.builder import Builder
from eggcorn.formats.scanning import names_its_target

_BRACKETED = r"(?:[^\[\]\\]++|\\.|\[[^\[\]]*+\]){0,100}+"
# Each pair of marks holds no further mark of its kind, so a search that fails stops at the next one.
_TOKEN = re.compile(
    r"(?s)(?=[:{<\[(`\"'+$*_#^~&\\\n])(?:"
    rf"(?P<macro>(?::(?<=[a-z]:)|\{{(?P<attribute>\w[\w:-]*+)\}})"
    r"(?P<target>(?:(?<=image:)|(?<=xref:))[^\s\[\]][^\n\[\]]{0,300}+|[^\s\[\]]{0,300}+)"
    rf"\[(?P<text>{_BRACKETED})\])"
    r"|(?P<address>://[^\s\[\]]*+)|(?P<reference>\{(?P<name>\w[\w:-]*+)\}(?:/[^\s\[\]]*[\w/])?)"
    r"|(?P<xref><<(?P<id>[^\s<>,][^<>,]*+)(?:,\s*+(?P<label>[^<>]*+))?>>)"
    r"|(?P<anchor>\[\[\[?(?P<own>[\w:.-]++)[^\[\]]*+\]\]\]?)"
    r"|(?P<markup>\(\(\([^()]*+\)\)\)|\[(?<![^\W_]\[)[\w.#% -]{1,60}+\](?=[*_#`+][^\s.,]))"
    r"""|(?P<quoted>(?P<quote>["'])(?<![^\W_].)`(?P<said>(?:[^`]++|`(?!(?P=quote))){1,50}+)`(?P=quote))"""
    r"|(?P<apostrophe>`'(?<=\w..))"
    r"|(?P<code>\+\+\+.{1,1000}?\+\+\+|\+\+(?<![^\W_]..)[^+]++\+\+|\$\$[^$]++\$\$|``[^`]++``|`\+.{1,300}?\+`"
    r"|(?P<tick>[`+])(?<![^\W_].)(?!\s)(?:(?!(?P=tick)).)++(?<!\s)(?P=tick)(?![^\W_])|`[^\s`]++`|\^[^\s^]++\^|~[^\s~]++~)"
    r"|(?P<styled>(?:\*\*(?P<a>[^*]++)\*\*|__(?P<b>[^_]++)__|##(?P<c>[^#]++)##|\(\((?P<d>[^()]++)\)\)"
    r"|(?<![^\W_])(?:\*(?P<e>[^\s*][^*]*+)\*|_(?P<f>[^\s_][^_]*+)_|#(?P<g>[^\s#][^#]*+)#)(?<!\s.)(?![^\W_])))"
    r"|(?P<entity>&#?\w{1,10};)|(?P<sign>\((?:C|R|TM)\))|(?P<space>[+\\](?<= .)\r?(?:\n|\Z)|\n>++ )"
    r"|(?P<escape>\\[*_#`+^~|<\[]))"
)
_MACRO_NAME = re.compile(r"(?:footnote|[a-z][a-z0-9]*+)\Z")
_LONGEST_NAME = 20
_LINKS = ("link", "xref", "mailto", "http", "https", "ftp", "irc", "file", "")
_FIRST_ARGUMENT = re.compile(r'\s*+(?:"(?P<quoted>[^"]*+)"|(?![\w-]++=)(?P<bare>[^,]*+))')
_NAMED_ALT = re.compile(r'\b(?:alt|title)=(?:"(?P<quoted>[^"]*+)"|(?P<bare>[^,]*+))')
_CHARACTERS = {"nbsp": " ", "sp": " ", "empty": "", "blank": "", "zwsp": "", "wj": "", "apos": "'", "rsquo": "’"}
_DEEPEST = 8


def read_inline(out: Builder, at: int, end: int, depth: int = 0) -> None:
    first, has_stray_backtick = at, False
    while at < end:
        token = _TOKEN.search(out.source, at, end) if depth < _DEEPEST else None
        start = token.start() if token else end
        if token and token[0][0] == ":":
            start = _name_start(out.source, at, start)
        out.copy(at, start)
        has_stray_backtick |= out.source.find("`", at, start) >= 0
        if token:
            _read_token(out, token, start, depth + 1)
        at = token.end() if token else end
    if has_stray_backtick:
        out.mark("guessed", first, end)


def read_alt_text(out: Builder, start: int, end: int) -> None:
    """The prose among an image's arguments. One word alone is most often a file's name."""
    for argument in (_FIRST_ARGUMENT.match(out.source, start, end), *_NAMED_ALT.finditer(out.source, start, end)):
        if argument and argument.start() >= start and " " in argument[argument.lastgroup or 0].strip():
            out.suspend()
            read_inline(out, *argument.span(argument.lastgroup or 0), _DEEPEST - 1)
            out.resume()
            start = argument.end()


def _name_start(source: str, at: int, colon: int) -> int:
    """Searching for a macro from its name would mean trying every word. A footnote may follow a word with no space."""
    if source.endswith("footnote", at, colon):
        return colon - len("footnote")
    name = _MACRO_NAME.search(source, max(at, colon - _LONGEST_NAME), colon)
    return name.start() if name else colon


def _read_token(out: Builder, token: re.Match[str], start: int, depth: int) -> None:
    end = token.end()
    match token.lastgroup:
        case "macro":
            _read_macro(out, token, start, depth)
        case "reference" if token[0][1:-1] in _CHARACTERS:
            out.put(_CHARACTERS[token["name"]], start, end)
        case "xref":
            out.mark("link", start, start + 1, token["id"].rpartition("#")[2])
            if token["label"]:
                read_inline(out, *token.span("label"), depth)
            else:
                out.placeholder(start, end)
        case "anchor":
            out.mark("target", start, end, token["own"])
        case "markup":
            pass
        case "quoted":
            opening, closing = "“”" if token["quote"] == '"' else "‘’"
            out.put(opening, start, start + 2)
            read_inline(out, *token.span("said"), depth)
            out.put(closing, end - 2, end)
        case "apostrophe":
            out.put("’", start, end)
        case "styled":
            read_inline(out, *token.span(next(group for group in "abcdefg" if token[group])), depth)
        case "entity":
            out.put(html.unescape(token[0]), start, end)
        case "sign" | "space":
            out.put(" ", start, end)
        case "escape":
            out.put(token[0][1], start, end)
        case _:
            out.placeholder(start, end)


def _read_macro(out: Builder, macro: re.Match[str], start: int, depth: int) -> None:
    name, (first, last) = out.source[start : macro.start()], macro.span("text")
    if name == "footnote":
        out.suspend()
        read_inline(out, first, last, depth)
        out.resume()
        return
    if name in _LINKS:
        if name == "xref" or "#" in macro["target"]:
            out.mark("link", start, start + 1, macro["target"].rpartition("#")[2])
        # A comma ends a link's text only if named arguments follow.
        if "=" in macro["text"] or name == "mailto":
            argument = _FIRST_ARGUMENT.match(out.source, first, last)
            first, last = argument.span(argument.lastgroup or 0) if argument else (first, first)
        text = out.source[first:last].removesuffix("^")
        if text and not names_its_target(text, macro["target"]):
            read_inline(out, first, first + len(text), depth)
            return
    out.placeholder(start, macro.end())
    if name == "image":
        read_alt_text(out, first, last)

"""Makes the copy of a block that the parser reads. It has the same length, so its offsets are the source's.

Markup that the parser would misread is either rewritten as CommonMark of the same shape, or overwritten. The reader
deals with the second kind when the parser comes to its place.
"""

import re
from typing import NamedTuple

from eggcorn.formats.markup import html
from eggcorn.formats.scanning import Lookahead, balanced

_NAMELESS_TAG = re.sub(r"\(\?P<\w+>", "(?:", html.TAG)
_COMPONENT = rf"(?=</?[A-Z][\w.]*+[\s/>]){_NAMELESS_TAG}(?<=>)"
_BLOCK_COMMENT = r"\{/\*(?:[^*{]++|\*(?!/\})|\{(?!/\*))*+\*/\}|%%(?![|{]|\w++\s*+$)(?:[^%`]++|%(?!%)){1,100}+%%"
# Code in Jekyll's, Hexo's and Hugo's tags.
_LISTING = (
    r"\{(?:%|\{<)-? ?(?:highlight|code(?:block)?|comment|mermaid|katex)\b(?:[^{]++|\{(?!%|\{<))*+"
    r"\{(?:%|\{<)-? ?(?:end|/ ?)(?:highlight|code(?:block)?|comment|mermaid|katex) ?-?(?:%|>\})\}"
)
# Code for Obsidian's Templater, EJS or ERB.
_SCRIPT = r"<%[\s*=#_+-](?:[^%<]++|%(?!>)|<(?!%)){1,200}+%>"
_DISPLAY_MATHS = r"\$\$(?:[^$`\n]++|\$(?!\$)|\n(?![^\S\n]*+\n(?:[A-Z][a-z]*+ [a-z]|#))){1,500}+\$\$"
_ENVIRONMENT = (
    r"\\begin\{(?P<environment>[a-zA-Z*]++)\}"
    r"(?:[^\\`]++|\\(?!(?:begin|end)\{(?P=environment)\}))*+\\end\{\w++\*?\}"
)
# Pandoc's tables.
_GRID_TABLE = r"\+[-=:]{2}[-=:+]*+(?<=\+)[^\S\n]*+(?:\n[ \t>]*+[+|].*+)++"
_COLUMN_RULE = r"-{2,}+(?: ++-{2,}+)++[^\S\n]*+"
_MULTILINE_TABLE = (
    rf"(?:-{{10,}}+[^\S\n]*+\n(?:[^\S\n]*+[^\s-].*+\n){{1,5}}+ *+)?{_COLUMN_RULE}\n"
    r"(?:(?! *+-{3}|#|[^\S\n]*+\n\S++(?: \S++)*+\r?\n).*+\n){1,200}+ *+-{3}[- ]*+"
)
OVER_BLANK_LINES = "|".join(
    (_LISTING, _BLOCK_COMMENT, _COMPONENT, _DISPLAY_MATHS, _ENVIRONMENT, _MULTILINE_TABLE, html.TEMPLATE, _SCRIPT)
)
"""Markup that may have a blank line in it."""
COLON_FENCE = r"(?P<colons>:{3,}+) ?\{(?![.#=])[\w:-]++\}"
MDX_STATEMENT = rf"(?m:^)(?:import|export) (?:[^{{\n]++|{html.EXPRESSION}|\{{|\n(?![^\S\n]*+\n[^\s)\]]))*+"

_STATEMENT = r"""(?:import [^'"]{1,500}+['"][^'"\s]++['"];?\r?$|export (?:const|default|function) .*+(?:\n.++)*+)"""
_LINE_START = r"(?m:^)[ \t>]*+"
_SHARED = (
    # Code is stepped over, so that nothing in it opens a mask that ends outside it.
    rf"(?P<code>(?P<ticks>`{{1,20}}+)(?:[^`\n]++|\n(?![^\S\n]*+\n)|(?!(?P=ticks)(?!`))`++){{1,50}}+(?P=ticks)|`++|\\[^\w(\[])"
    rf"|(?P<comment>{_BLOCK_COMMENT})|(?P<skipped>{_LISTING})"
    rf"|(?P<formula>{_DISPLAY_MATHS}(?: \([\w:-]++\))?|{_ENVIRONMENT}|{html.TEMPLATE}|{_SCRIPT}"
    r"|\\\((?:[^\\`]++|\\[^()]){1,200}+\\\)|\\\[(?=\s|\\)(?:[^\\`]++|\\[^\[\]]){1,200}+\\\])"
    rf"|(?P<note>\^{balanced('[', ']', 3, '`[^`]{1,200}+`')})"
    r"|(?P<money>\$(?<=[A-Z]\$)(?=\d)|\$(?<=`\$)(?=\w))"
    r"""|\]\((?P<path>[^\s()"'<]++(?: [^\s()"'<]++)++)(?=\)| ")"""
    r"""|(?P<attributes>\{(?:[:#.]|[\w-]++=|[=-](?=\w*+\}| ))(?:[^{}"\n]++|"[^"]{0,2000}+"|\n(?=[ \t]*+\S)){0,40}+\})"""
)
_LINES = (
    rf"(?m:^)[ \t]*+(?P<fence>`{{3,}}+(?![^`\n]*+`)|~{{3,}}+)|{_LINE_START}(?:(?P<directive>{COLON_FENCE})"
    r"|(?P<division>::: \w++\.\w.*+(?:\n .*+)*+|:{3,}+[^\r\n]*+)"
    r"|(?P<admonition>(?:!!!|\?\?\?\+?|===\+?) [\w\"][^\r\n]{2,})"
    r"|(?<=>| )(?P<callout>\[![\w|-]++\][+-]?)(?= ++\S)"
    # The parser would take this colon for the start of a definition.
    r"|(?P<colon>:)(?=\w)|(?P<remark>%(?<!\d\n%)(?<!\d\r\n%) [^\r\n]*+)"
    r"|(?P<label>(?:\([^\s()]++\)=|\+\+\+(?: \{.*\})?|\*\[[^\]\n]++\]:|--8<--[^\r\n]*+|\[\[?_?TOC_?\]\]?)(?=\s|\Z))"
    rf"|(?P<table>{_GRID_TABLE}|{_MULTILINE_TABLE}|(?:[^\s-].*+\n *+)?{_COLUMN_RULE}(?:\n[^\S\n]*+\S.*+)++))"
)
_MARKUP = {
    "markdown": rf"{_LINES}|(?m:^)(?P<statement>{_STATEMENT})"
    rf"|(?=[`\\{{%$\]<^])(?:{_SHARED}|(?={_COMPONENT}){html.TAG}|(?P<unclosed><(?=[A-Z]\w*+\s++\w++=\{{)))",
    "mdx": rf"{_LINES}|(?P<statement>{MDX_STATEMENT})"
    rf"|(?=[`\\{{%$\]<^])(?:{_SHARED}|\$(?=\S)[^$\n`]{{1,200}}+\$|(?P<expression>{html.EXPRESSION})"
    rf"|(?P<html_comment><!--(?:[^<-]++|-(?!->)|<(?!!--))*+-->)|<(?P<fragment>/?>)|(?!<\w++[:@]){html.TAG}(?<=>)"
    r"|(?P<unclosed>\{|<(?=[A-Z])))",
}
_HINT = re.compile(
    r"[\\{%$<]|\^\[|\[!|:::|\n:\w|!!!|\?\?\?|=== |\)=|\+[-=+:]|\*\[|TOC|-- ++--|(?:im|ex)port |\]\([^\s()]++ "
)
_NON_ASCII_LETTER = re.compile(r"[^\W\0-\x7f]")
_FILLER = ","
WHOLE_LINES = ("division", "admonition", "remark", "label", "table", "statement")
"""The kinds that are no part of a paragraph. They are overwritten with spaces."""


class Masked(NamedTuple):
    kind: str
    """The name of its group in the patterns above."""
    start: int
    end: int


def masked(text: str, format: str) -> tuple[str, list[Masked]]:
    """The copy, and the markup that was overwritten in it."""
    overwritten: list[Masked] = []
    if _HINT.search(text):
        text = _mask(text, re.compile(_MARKUP[format], re.MULTILINE), overwritten)
    # The parser counts bytes.
    if not text.isascii():
        text = _NON_ASCII_LETTER.sub("x", text).encode("ascii", "replace").decode()
    return text, overwritten


def colon_closer(colons: str, at: int, ahead: Lookahead) -> re.Match[str] | None:
    return ahead.find(rf"(?m)^[ \t>]*+({colons[:12]}:*+)(?=[^\S\n]*+$)", at)


def _mask(text: str, pattern: re.Pattern[str], overwritten: list[Masked]) -> str:
    ahead = Lookahead(text)
    parts: list[str] = []
    done = at = 0
    while markup := pattern.search(text, at):
        kind, at = markup.lastgroup, markup.end()
        if kind is None or kind == "code":
            continue
        start, end = markup.span(0 if kind in ("shut", "fragment") else kind)
        if kind == "fence":
            at = ahead.end_of(rf"\n[ \t>]*+{markup[kind][:12]}{markup[kind][0]}*+[^\S\n]*+(?![^\n])", at, len(text))
            continue
        if kind == "directive":
            closer = colon_closer(markup["colons"], at, ahead)
            end = closer.end() if closer else len(text)
            mask = _as_fence(text[start:end], len(markup["colons"]), bool(closer))
        elif kind in ("money", "colon"):
            mask = "?"
        elif kind == "callout":
            # Its title is no part of the paragraph below.
            mask = "#".ljust(end - start)
        elif kind == "path":
            mask = markup[kind].replace(" ", "_")
        else:
            overwritten.append(Masked(kind, start, end))
            # The indented body of a MkDocs admonition is prose, as a list item's is.
            lead = "-   " if kind == "admonition" else ""
            mask = lead.ljust(end - start, " " if kind in WHOLE_LINES and not lead else _FILLER)
        parts += text[done:start], mask
        done = at = end
    return "".join([*parts, text[done:]])


def _as_fence(directive: str, width: int, is_closed: bool) -> str:
    """MyST's fence of colons as one of tildes, which nothing inside it can close."""
    inside = directive[width:].replace("~", "-")
    body = inside.rstrip(":") if is_closed else inside
    return "~" * width + body + "~" * (len(inside) - len(body))

"""Markdown, parsed a block at a time by pulldown-cmark, with Pandoc's and the site generators' additions on top."""

import re
from collections.abc import Iterator
from typing import Any

from pyromark import Markdown, Options

from eggcorn.formats import html
from eggcorn.formats.builder import Builder, Edit, Placed
from eggcorn.formats.fences import FENCE, fence_end
from eggcorn.formats.passage import STAND_IN
from eggcorn.formats.scanning import LONG_BLOCK, Dialect, Lookahead, Span, cut, cut_further

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[^\S\n]*+\n(?=[#\[]|[\w\"-][\w\" .-]*+[:=])")
_FRONT_MATTER_PROSE = re.compile(
    r"""(?m)^(?:title|subtitle|description|summary|abstract) ?[:=] ++(?:"([^"\\\n]*+)"|([^\W\d][^\r\n#]*+))"""
)
_OPENER = rf"{FENCE}| {{0,3}}+<(?:(?P<comment>!--)|(?P<element>(?i:{html.OPAQUE}))\b)|(?P<maths>\$\$)[^\S\n]*+(?=\n)"
_FIRST_OPENER = re.compile(_OPENER)
# After a blank line, a line that starts in the first column is outside every list item and quote.
_MARKS = re.compile(
    rf"\n(?:(?<=\n\n)(?=\S)|(?<=\n\r\n)(?=\S)|(?<=\n \n)(?=\S)|(?<=\n \r\n)(?=\S)|(?=[ `~<$*+\d-])(?:{_OPENER}))"
)
_ITEM = re.compile(r"\n(?=[-+*] |\d{1,9}\. |#{1,6} )")
_NON_ASCII_LETTER = re.compile(r"[^\W\0-\x7f]")
_MARGIN = re.compile(r"[ \t>]*+")

_EXTENSIONS = re.compile(
    r"(?=[\[@{:\\$!^])(?:"
    r"(?P<markup>\[\^[^\[\]\s]++\]:?|\[![A-Za-z]++\][+-]?|\{:?\s?[#.][^{}]{1,200}+\}|(?m:^):{3,}+.*+|\{[a-z:-]++\}(?=\ufffc))"
    r"|\[[^\[\]@]{0,100}+(?<!\w)@[^\[\]]{1,500}+\]|(?<![\w.])@\w(?:[\w:./-]*\w)?"
    rf"|{html.TEMPLATE}|(?<!\w):[a-z0-9_+-]{{2,40}}+:(?!\w)"
    r"|\\begin\{(?P<environment>[a-z*]++)\}[\s\S]*?(?:\\end\{(?P=environment)\}|\Z)|\$\$[^$]*+(?:\$\$)?"
    r"|\\[a-zA-Z]++(?:\[[^\[\]]*+\]|\{[^{}]*+\})*+)"
)
_EXTENSION_HINT = re.compile(r"[\[@{\\$]|:\S")
_INLINE_TAGS = frozenset({"Emphasis", "Strong", "Strikethrough", "Link"})


def _assume_defined(link: Any) -> tuple[str, str] | None:
    """A link's definition may be in another block. Brackets round anything but words are left to `_EXTENSIONS`."""
    label = link["reference"]
    return (
        ("", "")
        if "@" not in label and (label[:1].isalpha() or label[:1] in "`*_" or link["link_type"] == "Reference")
        else None
    )


_PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
    | Options.ENABLE_DEFINITION_LIST
    | Options.ENABLE_WIKILINKS,
    broken_link_callback=_assume_defined,
)


def blocks(source: str, dialect: Dialect) -> Iterator[Span]:
    ahead = Lookahead(source)
    body = 0
    if (opener := _FRONT_MATTER.match(source)) and (
        closer := ahead.find(r"\n(?:---|\.\.\.|\+\+\+)[^\S\n]*+(?![^\n])", 3)
    ):
        body = closer.end()
        for field in _FRONT_MATTER_PROSE.finditer(source, opener.end(), body):
            yield field.span(field.lastindex or 0)

    def region_end(opener: re.Match[str]) -> int:
        if opener["fence"]:
            return fence_end(opener, ahead) or opener.end()
        if opener["maths"]:
            return opener.end()
        return html.region_end(opener, ahead)

    if opener := _FIRST_OPENER.match(source):
        body = region_end(opener)
        spans = list(cut(source, _MARKS, region_end, body))
        spans[0] = 0, spans[0][1]
    else:
        spans = list(cut(source, _MARKS, region_end, body))
    for start, end in spans:
        if end - start > LONG_BLOCK and not (
            (mark := _MARKS.search(source, max(start - 1, 0), end)) and mark.lastgroup
        ):
            yield from cut_further(source, start, end, _ITEM)
        else:
            yield start, end


def read(block: str, dialect: Dialect) -> list[Placed]:
    out = Builder(block, _extensions, html.escaped)
    ahead = Lookahead(block)
    done = 0
    event: Any
    for event, span in _PARSER.events_with_range(_as_ascii(block)):
        start, end = span["start"], span["end"]
        kind, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if start < done and kind not in ("Start", "End"):
            continue
        if kind == "Text":
            if len(value) == end - start:
                out.copy(start, end)
            elif start < end:
                out.put(value, start, end)
        elif kind in ("Start", "End"):
            tag, details = (value, None) if isinstance(value, str) else next(iter(value.items()))
            if kind == "Start" and start >= done:
                done = _open(out, tag, details, start, end, ahead) or done
            elif tag not in _INLINE_TAGS and tag != "Image":
                out.close()
        elif kind in ("Code", "InlineMath", "DisplayMath"):
            out.stand_in(start, end)
        elif kind in ("SoftBreak", "HardBreak"):
            out.put("\n", start, _MARGIN.match(block, end).end())  # type: ignore[union-attr]
        elif kind == "InlineHtml":
            done = html.read_html(out, start, end, ahead)
    return out.finish()


def _open(out: Builder, tag: str, details: Any, start: int, end: int, ahead: Lookahead) -> int | None:
    """Start an element. Return its end if it has been read whole."""
    if tag == "Link" and details["link_type"] in ("Autolink", "Email", {"WikiLink": {"has_pothole": False}}):
        out.stand_in(start, end)
        return end
    if tag in _INLINE_TAGS:
        return None
    out.close()
    if tag == "HtmlBlock":
        return html.read_html(out, start, end, ahead)
    return end if tag == "CodeBlock" else None


def _as_ascii(block: str) -> str:
    """A copy that parses alike and has one byte for each character, since the parser counts in bytes."""
    return block if block.isascii() else _NON_ASCII_LETTER.sub("x", block).encode("ascii", "replace").decode()


def _extensions(text: str) -> Iterator[Edit]:
    if _EXTENSION_HINT.search(text):
        for match in _EXTENSIONS.finditer(text):
            yield *match.span(), "" if match["markup"] else STAND_IN

"""HTML, and the HTML inside Markdown. Tags are read as a flat stream, so nesting and missing end tags cost nothing."""

import re
from collections.abc import Iterator
from html import escape, unescape

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder, Edit
from eggcorn.formats.names import name_set
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import BLANK_LINE, Lookahead, cut
from eggcorn.formats.spans import Span

_INLINE = name_set(
    "a abbr b bdi bdo big cite data del dfn em font i ins label mark nobr q ruby s small span strike strong time u wbr"
)
_CODE = name_set("code kbd samp tt var math svg")
_HIDDEN = name_set("sup sub rt rp")
OPAQUE = "script|style|pre|textarea"
"""Elements that hold no prose and may hold blank lines."""
_SKIPPED = _CODE | _HIDDEN | frozenset(OPAQUE.split("|"))

_TAG = (
    r"<(?P<slash>/?)(?P<name>[A-Za-z][\w:.-]*+)"
    r"""(?:[^<>"']++|"[^"]{0,2000}+"|(?<==)'[^']{0,2000}+'|["'])*+(?P<shut>>?)"""
)
_MARKUP = re.compile(
    rf"{_TAG}|(?P<comment><!--)|(?P<expression>\{{/\*[\s\S]{{0,5000}}?\*/\}})|<[!?](?:[^<>]*+>|[^<\n]*+)"
    r"|(?P<entity>&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,32});?)"
)
_CAPTION = re.compile(r'\s(?:alt|title)="([^"]*+)"', re.IGNORECASE)
_ANCHOR = re.compile(r"""href=["'][^#"']*+#([^"']++)""")
_MARKS = re.compile(
    rf"<(?:(?P<comment>!--)|(?P<element>{OPAQUE}|svg|math|code)\b|/(?:p|li|tr|h[1-6]|div|dd)>)", re.IGNORECASE
)
TEMPLATE = r"\{\{[^{}]{0,500}+\}\}\}?|\{%[^{}]{0,500}+\}"
"""A placeholder or statement of Jinja, Liquid, Hugo or mdBook."""
_TEMPLATE = re.compile(TEMPLATE)


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    ahead = Lookahead(source)
    return cut(source, _MARKS, lambda opener: region_end(opener, ahead))


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options, _templates, escaped)
    read_html(out, 0, len(block), Lookahead(block))
    return out.finish()


def escaped(before: str, text: str) -> str:
    return escape(text, quote=False)


def region_end(opener: re.Match[str], ahead: Lookahead) -> int:
    """The end of the comment or element that a match opens, or of the match itself when nothing closes it."""
    end = (
        _comment_end(opener.end(), ahead) if opener["comment"] else _element_end(opener["element"], opener.end(), ahead)
    )
    return end or opener.end()


def read_html(out: Builder, at: int, end: int, ahead: Lookahead) -> int:
    """Read `out.source[at:end]`, and return where reading stopped: later, if a skipped element reaches further."""
    while at < end and (markup := _MARKUP.search(out.source, at, end)):
        out.copy(at, markup.start())
        at = markup.end()
        if markup["name"]:
            at = _read_tag(out, markup, ahead)
        elif markup["comment"]:
            at = _comment_end(at, ahead) or _paragraph_end(out.source, at, ahead)
            out.mark("comment", markup.start(), at)
        elif markup["expression"]:
            out.mark("comment", *markup.span())
        elif markup["entity"]:
            _read_entity(out, markup)
    out.copy(at, end)
    return max(at, end)


def _read_entity(out: Builder, entity: re.Match[str]) -> None:
    reading = unescape(entity[0])
    if len(reading) <= 2:
        out.put(reading, *entity.span())
    elif entity[0].endswith(";"):
        out.placeholder(*entity.span())
    else:
        out.copy(*entity.span())


def _read_tag(out: Builder, tag: re.Match[str], ahead: Lookahead) -> int:
    name = tag["name"].lower()
    start, end = tag.span()
    if not tag["shut"]:
        out.close()
        return min(end, _paragraph_end(out.source, start + 1, ahead))
    for anchor in _ANCHOR.findall(tag[0]):
        out.mark("link", start, start, anchor)
    if name in _SKIPPED and not tag["slash"] and not tag[0].endswith("/>"):
        end = _element_end(name, end, ahead) or _paragraph_end(out.source, end, ahead)
    if name in _CODE or name == "img":
        out.placeholder(start, end)
    elif name == "br" and out.source[end : end + 80].lstrip()[:1].islower():
        out.put(" ", start, end)
    elif name not in _INLINE and name not in _HIDDEN:
        out.close()
    if name == "img":
        for caption in _CAPTION.finditer(out.source, start, end):
            if "<" not in caption[1]:
                out.suspend()
                read_html(out, *caption.span(1), ahead)
                out.resume()
    return end


def _comment_end(start: int, ahead: Lookahead) -> int | None:
    closer = ahead.find("-->", start)
    return closer.end() if closer else None


def _element_end(name: str, start: int, ahead: Lookahead) -> int | None:
    """An element that opens again before it closes was never closed, unless it is of a kind that nests or quotes."""
    name = name.lower()
    slash = "/" if name in ("script", "svg") else "/?"
    tag = ahead.find(rf"(?i)<({slash}){name}(?![\w-])[^<>]*+>?", start)
    return tag.end() if tag and tag[1] else None


def _paragraph_end(source: str, start: int, ahead: Lookahead) -> int:
    boundary = ahead.find(rf"(?i){BLANK_LINE}|</?(?:p|li|td|th|h[1-6]|div)\b", start)
    return boundary.start() if boundary else len(source)


def _templates(text: str) -> Iterator[Edit]:
    return ((*match.span(), PLACEHOLDER) for match in _TEMPLATE.finditer(text))

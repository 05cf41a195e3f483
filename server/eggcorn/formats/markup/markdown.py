"""Markdown, parsed a block at a time by pulldown-cmark, with Pandoc's and the site generators' additions on top."""

import re
from collections.abc import Iterator
from typing import Any

from pyromark import Markdown, Options

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import LONG_BLOCK, SENTENCE_AT_LINE_END, Builder, Edit
from eggcorn.formats.lines import BACKTICKED
from eggcorn.formats.markup import html
from eggcorn.formats.markup.fences import FENCE, fence_end
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import Lookahead, cut, cut_further, names_its_target, past
from eggcorn.formats.spans import Span

_FRONT_MATTER = re.compile(
    r"(?:---|\+\+\+)[^\S\n]*+\n(?=[#\[]|[\w\"-][\w\" .-]*+[:=])[\s\S]*?\n(?:---|\.\.\.|\+\+\+)[^\S\n]*+(?![^\n])"
)
_SINGLE_QUOTED = r"'(?:[^'\n]++|'')*+'"
_SINGLE_QUOTED_FIELD = re.compile(rf"[a-z]++: ++({_SINGLE_QUOTED})")
_FRONT_MATTER_PROSE = re.compile(
    r"(?m)^(?:title|subtitle|description|summary|abstract) ?[:=] ++"
    rf"""(?:"([^"\\\n]*+)"|{_SINGLE_QUOTED}|[>|][+-]?\r?\n ++(.++(?:\n .++)*+)|([^\W\d][^\r\n#]*+))"""
)
# Code in Jekyll's and Hugo's tags.
_LISTING = r"\{(?:%|\{<)-? ?highlight\b(?:[^{]++|\{(?!%|\{<))*+\{(?:%|\{<)-? ?(?:end|/ ?)highlight ?-?(?:%|>\})\}"
_OPENER = (
    rf"\n(?=[ `~<*+\d{{-])(?:{FENCE}|(?P<listing>{_LISTING})"
    rf"| {{0,3}}+<(?:(?P<comment>!--)|(?P<element>(?i:{html.OPAQUE}))\b))"
)
_OPENERS = re.compile(_OPENER)
# After a blank line, a line that starts in the first column is outside every list item and quote.
_MARKS = re.compile(rf"\n[^\S\n]*+(?=\n\S)|{_OPENER}")
_ITEM = re.compile(r"\n(?=[-+*] |\d{1,9}\. |#{1,6} )")
_ITEM_OR_SENTENCE = re.compile(rf"{_ITEM.pattern}|{SENTENCE_AT_LINE_END.pattern}(?=\S)")
_MAY_HOLD_SENTENCES = re.compile(r"\$\$|<[!a-zA-Z]|\\begin|\{[{%/]")
"""Markup that can hide whole lines, which a cut between sentences would lay bare."""
_MARGIN = re.compile(r"[ \t>]*+")
_MDX_STATEMENT = re.compile(
    r"""\s*+(?:import [^'"]++['"][^'"\s]++['"];?\r?$|export (?:const|default|function) )""", re.M
)

_NON_ASCII_LETTER = re.compile(r"[^\W\0-\x7f]")
_MISREAD = re.compile(
    rf"(?=[$\\!?={{])(?:(?P<formula>{_LISTING}|"
    r"\$\$[^$`]++\$\$|\\\((?:[^\\`]++|\\[^()]){1,200}+\\\)|\\\[(?=\s|\\)(?:[^\\`]++|\\[^\[\]]){1,200}+\\\])"
    r"|(?P<comment>\{/\*[^`]{0,5000}?\*/\})"
    r"|(?P<admonition>(?m:^)(?:!!!|\?\?\?\+?|===) [\w\"][^\r\n]{2,})|\$(?<=[A-Z]\$)(?=\d)|\$(?<=`\$)(?=\w))"
)
_MISREAD_HINT = re.compile(r"[$\\]|!!!|\?\?\?|=== |highlight|\{/")
_EXTENSIONS = re.compile(
    r"(?=[\[@{:\\$`])(?:"
    r"(?P<markup>\[\^[^\[\]\s]++\]:?|\[![A-Za-z]++\][+-]?|\{:?\s?[#.][^{}]{1,200}+\}|(?m:^):{3,}+.*+"
    rf"|\{{[a-z:-]++\}}(?={PLACEHOLDER}))"
    r"|\[[^\[\]@]{0,100}+(?<!\w)@[^\[\]]{1,500}+\]|(?<![\w.])@\w(?:[\w:./-]*\w)?"
    rf"|{html.TEMPLATE}|{BACKTICKED}|\{{[\w.|]++\}}|(?<!\w):[a-z0-9_+-]{{2,40}}+:(?!\w)"
    r"|\\begin\{(?P<environment>[a-z*]++)\}[\s\S]*?(?:\\end\{(?P=environment)\}|\Z)|\$\$[^$]*+(?:\$\$)?"
    r"|\\[a-zA-Z]++(?:\[[^\[\]]*+\]|\{[^{}]*+\})*+)"
)
_EXTENSION_HINT = re.compile(r"[\[@{\\$`]|:\S")
_DEFINITION = re.compile(r"(?m)^[ \t>]*+\[([^\[\]]++)\]: *+[^#\s]*+(#\S++)?")
_INLINE_TAGS = frozenset({"Emphasis", "Strong", "Strikethrough", "Link"})
_BARE_LINKS = ("Autolink", "Email", {"WikiLink": {"has_pothole": False}})


def _assume_defined(link: Any) -> tuple[str, str] | None:
    """A link's definition may be in another block. Brackets round anything but words are left to `_EXTENSIONS`."""
    label = link["reference"]
    if label.startswith("`") or link["link_type"] != "Shortcut":
        return None if label.startswith(("^", "@")) else ("", "")
    return ("", "") if label.lstrip("*_")[:1].isalpha() and "@" not in label else None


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


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    body = past(_FRONT_MATTER, source, 0)
    for field in _FRONT_MATTER_PROSE.finditer(source, 0, body):
        yield field.span(field.lastindex or 0)
    # Every mark begins with a line end, which is what makes the search fast. The first line gets one too.
    padded = "\n" + source
    ahead = Lookahead(padded)

    def region_end(opener: re.Match[str]) -> int:
        if opener["listing"]:
            return opener.end()
        return fence_end(opener, ahead) or opener.end() if opener["fence"] else html.region_end(opener, ahead)

    for start, end in cut(padded, _MARKS, region_end, body + 1 if body else 0):
        if end - start > LONG_BLOCK and not _OPENERS.search(padded, start, end):
            marks = _ITEM if _MAY_HOLD_SENTENCES.search(padded, start, end) else _ITEM_OR_SENTENCE
            yield from cut_further(source, max(start - 1, 0), end - 1, marks)
        else:
            yield start and start - 1, max(end - 1, 0)


def read(block: str, options: ParseOptions) -> Block:
    if _MDX_STATEMENT.match(block):
        return Builder(block, options).finish()
    if field := _SINGLE_QUOTED_FIELD.fullmatch(block):
        return _read_single_quoted(block, options, *field.span(1))
    out = Builder(block, options, _extensions, html.escaped)
    ahead = Lookahead(block)
    done = 0
    event: Any
    for event, span in _PARSER.events_with_range(_masked(block)):
        start, end = span["start"], span["end"]
        kind, value = _unpack(event)
        if kind == "End":
            _end(out, _unpack(value)[0])
        elif start < done:
            continue
        elif kind == "Text":
            if len(value) == end - start:
                out.copy(start, end)
            elif start < end:
                out.put(value, start, end)
        elif kind in ("SoftBreak", "HardBreak"):
            out.put("\n", start, past(_MARGIN, block, end))
        elif kind in ("Code", "InlineMath", "DisplayMath"):
            out.placeholder(start, end)
        elif kind == "Start":
            done = _start(out, value, start, end, ahead)
        elif kind == "InlineHtml":
            done = html.read_html(out, start, end, ahead)
    for definition in _DEFINITION.finditer(block):
        out.mark("target", 0, 0, definition[1])
        if definition[2]:
            out.mark("link", 0, 0, definition[2])
    return out.finish()


def _read_single_quoted(block: str, options: ParseOptions, start: int, end: int) -> Block:
    """Between YAML's single quotes, an apostrophe is written twice."""
    out = Builder(
        block,
        options,
        lambda text: ((*pair.span(), "'") for pair in re.finditer("''", text)),
        lambda before, text: text.replace("'", "''"),
    )
    out.copy(start + 1, end - 1)
    return out.finish()


def _unpack(variant: Any) -> tuple[str, Any]:
    return (variant, None) if isinstance(variant, str) else variant.popitem()


def _start(out: Builder, element: Any, start: int, end: int, ahead: Lookahead) -> int:
    """Start an element, and return how far it has been read."""
    tag, details = _unpack(element)
    if tag == "Heading":
        out.mark("target", start, end, out.source[start:end])
    elif tag == "Link" and "#" in details["dest_url"]:
        out.mark("link", start, start, details["dest_url"].partition("#")[2])
    elif tag == "Link" and str(details["link_type"]).startswith(("Shortcut", "Collapsed")):
        out.mark("link", start, end, out.source[start:end])
    if tag == "Link" and _is_bare(details, out.source[start:end]):
        out.placeholder(start, end)
        return end
    if tag == "Image":
        out.placeholder(start, start + 1)
        out.suspend()
    elif tag not in _INLINE_TAGS:
        out.close()
    if tag == "HtmlBlock":
        return html.read_html(out, start, end, ahead)
    return end if tag == "CodeBlock" else start


def _end(out: Builder, tag: str) -> None:
    if tag == "Image":
        out.resume()
    elif tag not in _INLINE_TAGS:
        out.close(is_cell=tag == "TableCell")


def _is_bare(link: Any, written: str) -> bool:
    address = link["dest_url"]
    title = written[1:].partition("]")[0]
    return link["link_type"] in _BARE_LINKS or (address.startswith("http") and names_its_target(title, address))


def _masked(block: str) -> str:
    """A copy of the same length for the parser: in ASCII, since it counts bytes, and without what it would misread."""
    if not block.isascii():
        block = _NON_ASCII_LETTER.sub("x", block).encode("ascii", "replace").decode()
    return _MISREAD.sub(_mask, block) if _MISREAD_HINT.search(block) else block


def _mask(misread: re.Match[str]) -> str:
    length = len(misread[0])
    if misread["formula"]:
        return "`" + "x" * (length - 2) + "`"
    if misread["comment"]:
        return "<?" + "x" * (length - 4) + "?>"
    # The indented body of a MkDocs admonition is prose, as a list item's is. A stray dollar opens no formula.
    return "-   " + "*" * (length - 4) if misread["admonition"] else "?"


def _extensions(text: str) -> Iterator[Edit]:
    if _EXTENSION_HINT.search(text):
        for match in _EXTENSIONS.finditer(text):
            yield *match.span(), "" if match["markup"] else PLACEHOLDER

"""Turns the parser's events for one block into passages."""

import re
from collections import deque
from typing import Any

from pyromark import Markdown, Options

from eggcorn.formats.block import Block, ParseOptions, Scope
from eggcorn.formats.builder import Builder, same_language
from eggcorn.formats.markup import html, metadata, sphinx
from eggcorn.formats.markup.markdown import fenced
from eggcorn.formats.markup.markdown.cutting import FRONT_MATTER
from eggcorn.formats.markup.markdown.inline import inline_markup
from eggcorn.formats.markup.markdown.masking import WHOLE_LINES, Masked, masked
from eggcorn.formats.scanning import TABLE_CELL, Lookahead, names_its_target, past
from eggcorn.formats.spans import Span

_DEEPEST = 8
"""Directives in directives are parsed again at each level."""
_INLINE_TAGS = frozenset({"Emphasis", "Strong", "Strikethrough", "Link"})
_BARE_LINKS = ("Autolink", "Email", {"WikiLink": {"has_pothole": False}})
_TAG = re.compile(html.TAG)
_MARGIN = re.compile(r"[ \t>]*+")
_INDENTED = re.compile(r"(\r?\n|\A)([ \t]++)")
_LINE = re.compile(r".*+\n|.++")
_DEFINITION = re.compile(r"(?m)^[ \t>]*+\[([^\[\]]++)\]: *+[^#\s]*+(#\S++)?")
_ANCHOR = re.compile(r"""#([^#\[\]()|"]++)(?:"[^"]*+")?\)\Z|\[\[[^#|\]]*+#([^|\]]++)""")
_LINK_TITLE = re.compile(r"""\s("[^"]++"|'[^']++')\s*+\)\Z""")
_NOT_IN_ANCHOR = re.compile(r"\]\([^()]*+\)|\{[^{}]*+\}|<[^<>]*+>|:\w++:|&\w++;")
_ROLE = re.compile(r"\{([\w:.-]{1,40})\}\Z")
_ROLE_TEXT = re.compile(r"`([^`<]+?)(?:\s++<([^`<>]++)>| \([^`]*\))?`")
_ATTRIBUTE = re.compile(r"""([\w-]++)=("[^"]*+"|'[^']*+'|[^\s}]++)""")
_TITLE = re.compile(r""":++ *+\w++(?:\[(.*)\]| ++([^{\s].*+))|[!?=+]++ [\w -]*+"(.*)\"""")
_LETTER = re.compile(r"[^\W\d_]")


def _assume_defined(link: Any) -> tuple[str, str] | None:
    """A link's definition may be in another block. Brackets round anything but words are left to `inline.py`."""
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
_SPAN_ATTRIBUTES = re.compile(r"""\{[^{}]{0,200}?\b(?:lang=["']?([\w-]++)|(spellcheck=["']?false))""")


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options, inline_markup, html.escaped)
    if FRONT_MATTER.fullmatch(block):
        metadata.read_front_matter(out, 0, len(block))
        return out.finish()
    _Reader(out, Lookahead(block), options.format, 0).read(block, 0)
    if "]:" in block:
        for label, anchor in _DEFINITION.findall(block):
            out.mark("target", 0, 0, label)
            out.mark("link", 0, 0, anchor)
    return out.finish()


class _Reader:
    def __init__(self, out: Builder, ahead: Lookahead, format: str, depth: int) -> None:
        self._out = out
        self._source = out.source
        self._ahead = ahead
        self._format = format
        self._depth = depth
        self._masked: deque[Masked] = deque()
        self._done = 0
        """How far the source has been read. Events that start before that are skipped."""
        self._asides: list[int] = []
        """The starts of the images and spans that are being read as passages of their own."""
        self._end_of_text = 0
        self._fenced: list[Span] | None = None
        """The lines so far of the fenced block that is being read."""

    def read(self, text: str, offset: int) -> None:
        """`text` stands for the source from `offset` on."""
        if self._format == "mdx":
            # MDX has no indented code, and how lists nest is nothing to their prose.
            text = _INDENTED.sub(lambda line: " " * len(line[2]) + line[1] if line[1] else "\n" * len(line[2]), text)
        text, found = masked(text, self._format)
        self._masked.extend(Masked(kind, offset + start, offset + end) for kind, start, end in found)
        self._end_of_text = offset + len(text.rstrip())
        event: Any
        for event, span in _PARSER.events_with_range(text):
            start, end = offset + span["start"], offset + span["end"]
            kind, value = _unpack(event)
            if kind == "End":
                self._end(_unpack(value)[0], start, end)
            elif kind == "Text":
                self._text(value, start, end)
            elif start >= self._done:
                if self._masked:
                    self._read_lines_before(start)
                self._other(kind, value, start, end)
        self._read_lines_before(len(self._source))

    def _read_nested(self, text: str, offset: int) -> None:
        if self._depth < _DEEPEST and _LETTER.search(text):
            _Reader(self._out, self._ahead, self._format, self._depth + 1).read(text, offset)

    def _text(self, reading: str, start: int, end: int) -> None:
        if self._fenced is not None:
            # The parser gives the LF of a CRLF apart from its line.
            if self._fenced and self._source[self._fenced[-1][1] - 1] != "\n":
                start = self._fenced.pop()[0]
            self._fenced += (line.span() for line in _LINE.finditer(self._source, start, end))
        elif len(reading) != end - start:
            if self._done <= start < end:
                self._out.put(reading, start, end)
        else:
            while self._masked and (markup := self._masked[0]).start < end:
                self._masked.popleft()
                if markup.start >= max(start, self._done):
                    self._out.copy(max(start, self._done), markup.start)
                    self._done = self._read_masked(markup)
            self._out.copy(max(start, self._done), end)

    def _other(self, kind: str, value: Any, start: int, end: int) -> None:
        if kind == "Start":
            self._start(*_unpack(value), start, end)
        elif kind in ("SoftBreak", "HardBreak"):
            self._out.put("\n", start, past(_MARGIN, self._source, end))
        elif kind == "Code" and self._source[start - 1 : start] == "}":
            self._read_role(start, end)
        elif kind in ("Code", "InlineMath", "DisplayMath"):
            self._out.placeholder(start, end)
        elif kind == "InlineHtml":
            self._done = html.read_html(self._out, start, end, self._ahead)

    def _start(self, tag: str, details: Any, start: int, end: int) -> None:
        out = self._out
        if tag in ("Link", "Image"):
            self._start_link(tag, details, start, end)
        elif tag not in _INLINE_TAGS:
            out.close()
        if tag == "HtmlBlock":
            self._done = html.read_html(out, start, end, self._ahead)
        elif tag == "Heading":
            out.mark("target", start, end, _NOT_IN_ANCHOR.sub("", self._source[start:end]))
        elif tag == "Table":
            self._mark_aligned_rows(start, end)
        elif tag == "CodeBlock" and details == "Indented":
            self._done = end
        elif tag == "CodeBlock":
            self._fenced = []

    def _end(self, tag: str, start: int, end: int) -> None:
        if tag == "CodeBlock" and self._fenced is not None:
            lines, self._fenced = self._fenced, None
            if end >= self._end_of_text and not fenced.is_closed(self._source, start, end):
                self._out.guess_from(start)
            fenced.read_fenced(self._out, start, lines, self._read_nested)
            self._done = end
        elif self._asides and self._asides[-1] == start and tag in ("Link", "Image"):
            self._asides.pop()
            self._out.resume()
        elif tag not in _INLINE_TAGS and tag != "Image":
            if self._out.scopes:
                html.end_inline_scopes(self._out, end)
            self._out.close(is_cell=tag == "TableCell")

    def _mark_aligned_rows(self, start: int, end: int) -> None:
        """Those that are padded to the width of the rule under the head. A wide letter may count for two."""
        rows = [(row.span(), row[0].strip("> \t\r\n")) for row in _LINE.finditer(self._source, start, end)]
        width = len(rows[min(1, len(rows) - 1)][1])
        aligned = [span for span, row in rows if len(row) <= width <= len(row.encode())]
        for span in aligned if len(aligned) >= min(3, len(rows)) else ():
            self._out.mark("columns", *span)

    def _start_link(self, tag: str, link: Any, start: int, end: int) -> None:
        out, kind, address = self._out, link["link_type"], link["dest_url"]
        # Images in the text of a link make it long, and they can nest.
        written = self._source[start:end] if end - start < 2000 else ""
        if "#" in written and (anchor := _ANCHOR.search(written)):
            out.mark("link", 0, 0, anchor[1] or anchor[2])
        if str(kind).startswith(("Shortcut", "Collapsed")):
            out.mark("link", start, end, written)
        elif link["id"]:
            out.mark("link", 0, 0, written.rpartition("[")[2])
        if link["title"] and (title := _LINK_TITLE.search(written)):
            html.read_attribute(out, start + title.start(1), start + title.end(1))
        attributes = _SPAN_ATTRIBUTES.match(self._source, end)
        language = attributes[1] if attributes and not same_language(attributes[1], out.language) else None
        if attributes and attributes[2]:
            out.mark("meant", start, end)
        is_named = address.startswith("http") and names_its_target(written[1:].partition("]")[0], address)
        if kind in _BARE_LINKS or is_named:
            out.placeholder(start, end)
            self._done = end
        elif tag == "Image" or language:
            out.placeholder(start, start + 1)
            out.suspend(language)
            self._asides.append(start)

    def _read_role(self, start: int, end: int) -> None:
        """MyST's {role}`text` and {role}`title <target>`. The name has been copied, and goes with the placeholder."""
        role = _ROLE.search(self._source, max(0, start - 42), start)
        text = _ROLE_TEXT.fullmatch(self._source, start, end)
        self._out.placeholder(start, start + 1)
        if role and text and role[1] not in sphinx.CODE_ROLES:
            if role[1] in ("term", "ref"):
                self._out.mark("link", 0, 0, (text[2] or text[1]).rpartition(":")[2])
            if role[1] == "term" and not text[2]:
                self._out.mark("link", start, end)
            if text[2] or role[1] in sphinx.TEXT_ROLES:
                self._out.aside(*text.span(1), None, self._out.escape)

    def _read_masked(self, markup: Masked) -> int:
        """Read what was overwritten in a paragraph, and return where to go on."""
        out, (kind, start, end) = self._out, markup
        if kind in ("comment", "html_comment"):
            out.mark("comment", start, end)
        elif kind == "attributes":
            self._read_attributes(start, end)
        elif kind == "shut" and (tag := _TAG.match(self._source, start)):
            return html.read_tag(out, tag, self._ahead, tag["name"][0].isupper() and _is_in_sentence(tag))
        elif kind == "note":
            out.suspend()
            self._read_nested(self._source[start + 2 : end - 1], start + 2)
            out.resume()
        elif kind == "unclosed":
            out.guess_from(start)
        elif kind in ("skipped", "fragment"):
            out.close()
        else:
            out.placeholder(start, end)
        return end

    def _read_lines_before(self, offset: int) -> None:
        """Read the overwritten lines that the parser has stepped over. Other markup there was in code or an address."""
        out = self._out
        while self._masked and self._masked[0].start < offset:
            kind, start, end = self._masked.popleft()
            if start < self._done or kind not in WHOLE_LINES:
                continue
            out.close()
            if kind == "remark":
                out.mark("comment", start, end)
            elif kind == "table":
                self._read_table(start, end)
            elif kind in ("division", "admonition"):
                if title := _TITLE.match(self._source, start, end):
                    self._read_nested(title[title.lastindex or 0], title.start(title.lastindex or 0))
                if kind == "division":
                    self._read_division(start, end)
                self._done = end

    def _read_division(self, start: int, end: int) -> None:
        """Pandoc's div. Only one with an effect is followed, and those inside it, to find its end."""
        out = self._out
        is_followed = any(scope.name == ":::" for scope in out.scopes)
        if self._source[start:end].strip(": \t"):
            scope = self._read_attributes(start, end)
            if scope.role or scope.language or is_followed:
                out.enter(scope, start)
        elif is_followed:
            out.leave(end)

    def _read_attributes(self, start: int, end: int) -> Scope:
        scope = Scope(":::")
        for attribute in _ATTRIBUTE.finditer(self._source, start, end):
            key, value = attribute[1], attribute[2].strip("\"'")
            if key == "lang":
                scope = scope._replace(language=value)
            elif key == "spellcheck" and value == "false":
                scope = scope._replace(role="meant")
            elif key in html.PROSE_ATTRIBUTES or (key == "name" and " " in value):  # A theorem's, in Quarto.
                html.read_attribute(self._out, *attribute.span(2))
        return scope

    def _read_table(self, start: int, end: int) -> None:
        """One whose columns are set by their places in the line. A cell is read a line at a time."""
        self._out.mark("grid", start, end)
        self._out.is_cell = True
        for cell in TABLE_CELL.finditer(self._source, start, end):
            if not cell[0].startswith(("```", "~~~")):
                self._read_nested(cell[0], cell.start())
        self._out.is_cell = False
        if "```" in self._source[start:end]:
            self._out.mark("guessed", start, end)


def _is_in_sentence(tag: re.Match[str]) -> bool:
    """Nothing says whether a component is a block or a part of a sentence, but its place in the line."""
    start, end = tag.span()
    before, after = tag.string[max(0, start - 80) : start], tag.string[end : end + 80]
    follows = before.rstrip(" \t")[-1:] not in "\n" and before[-1] != ">"
    leads = after.lstrip(" \t")[:1] not in "\r\n" and after[0] != "<"
    return (follows or leads) if tag[0].endswith("/>") else (follows and leads)


def _unpack(variant: Any) -> tuple[str, Any]:
    return (variant, None) if isinstance(variant, str) else variant.popitem()

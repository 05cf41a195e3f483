"""The paragraphs of a Word file, each as the pieces of text that Word shows."""

import re
from typing import NamedTuple

from eggcorn.errors import UnreadableDocument
from eggcorn.formats.containers.docx.embedded import embedded_paragraphs
from eggcorn.formats.containers.docx.package import Attributes, Package, parse_xml
from eggcorn.formats.containers.docx.styles import Properties, RunStyle, Styles, run_property
from eggcorn.formats.passage import PLACEHOLDER

_REMOVED = frozenset({"del", "moveFrom"})
# Fallback repeats a text box for older programs, and pPr defines tab stops with the same element as a tab.
_UNREAD = _REMOVED | {":Fallback", "pPr", "rPrChange", ":oMath", "rt"}
_READINGS = {"tab": " ", "ptab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-", "sym": PLACEHOLDER}
_LINE_END = re.compile("[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")


class RunText(NamedTuple):
    text: str
    style: RunStyle = RunStyle()
    source: tuple[str, int, int] | None = None
    """The member, run and child, as in Segment."""


Paragraph = list[RunText]


def read_paragraphs(data: bytes, outer: Package | None = None) -> tuple[str, list[Paragraph]]:
    """The name of the main member, and the paragraphs of the body, the footnotes and the endnotes."""
    package = Package(data, outer)
    main = dict(package.relationships().values()).get("officeDocument")
    if main is None:
        raise UnreadableDocument("it is not a Word document: its main part is missing")
    related = dict(package.relationships(main).values())
    styles = Styles(package.read(related["styles"]) if "styles" in related else None)
    members = [main, *(related[kind] for kind in ("footnotes", "endnotes") if kind in related)]
    return main, [paragraph for member in members for paragraph in _Reader(package, member, styles).read()]


class _Run:
    def __init__(self, number: int, depth: int, properties: Properties) -> None:
        self.number = number
        self.depth = depth
        self.properties = properties
        self.child = -1


class _Reader:
    def __init__(self, package: Package, member: str, styles: Styles) -> None:
        self._package = package
        self._member = member
        self._relationships = package.relationships(member)
        self._styles = styles
        self._paragraphs: list[Paragraph] = []
        # A text box puts paragraphs inside a run, so these two are stacks.
        self._open: list[tuple[Paragraph, Properties]] = [([], {})]
        self._runs = [_Run(-1, -1, {})]
        self._run_count = self._depth = 0
        self._unread: list[str] = []
        """The open elements, from the first whose content is not read."""
        self._text: list[str] | None = None
        self._unended: Paragraph | None = None
        """A paragraph that the next one joins: a drop cap, or one whose end a tracked change deletes."""

    def read(self) -> list[Paragraph]:
        parse_xml(self._package.read(self._member), self._start, self._end, self._characters)
        return self._paragraphs

    def _start(self, element: str, attributes: Attributes) -> None:
        if not self._depth and element[0] == ":":
            raise UnreadableDocument("it is not a Word document, but another kind of Office file")
        self._depth += 1
        self._run_count += element == "r"
        self._runs[-1].child += self._depth == self._runs[-1].depth + 1
        if not self._unread:
            self._read_element(element, attributes)
        elif self._unread[0] == "pPr":
            self._read_paragraph_property(element, attributes)
        if self._unread or element in _UNREAD:
            self._unread.append(element)

    def _read_element(self, element: str, attributes: Attributes) -> None:
        if element == "r":
            self._runs.append(_Run(self._run_count - 1, self._depth, dict(self._open[-1][1])))
        elif element == "t":
            self._text = []
        elif element == "p":
            self._begin_paragraph()
        elif element == "rStyle":
            self._runs[-1].properties |= self._styles.of(attributes.get("val", ""))
        elif element in _READINGS:
            self._add(_READINGS[element])
        elif element == ":oMath":
            self._open[-1][0].append(RunText(PLACEHOLDER))
        elif element == "altChunk":
            self._embed(attributes["id"])
        else:
            self._runs[-1].properties |= run_property(element, attributes)

    def _read_paragraph_property(self, element: str, attributes: Attributes) -> None:
        paragraph, properties = self._open[-1]
        if self._unread == ["pPr"] and element == "pStyle":
            properties |= self._styles.of(attributes.get("val", ""))
        is_drop_cap = self._unread == ["pPr"] and attributes.get("dropCap") in ("drop", "margin")
        if is_drop_cap or (element in _REMOVED and self._unread == ["pPr", "rPr"]):
            self._unended = paragraph

    def _begin_paragraph(self) -> None:
        if self._unended is None or self._unended is self._open[-1][0]:
            paragraph: Paragraph = []
            self._paragraphs.append(paragraph)
        else:
            paragraph, self._unended = self._unended, None
        self._open.append((paragraph, dict(self._styles.defaults)))

    def _embed(self, id: str) -> None:
        data = self._package.read(member := self._relationships[id].member)
        if data.startswith(b"PK\3\4"):
            inner = read_paragraphs(data, self._package)[1]
            self._paragraphs += ([piece._replace(source=None) for piece in pieces] for pieces in inner)
        else:
            self._paragraphs += ([RunText(_LINE_END.sub(" ", text))] for text in embedded_paragraphs(data, member))

    def _add(self, text: str) -> None:
        run, paragraph = self._runs[-1], self._open[-1][0]
        style = RunStyle(**run.properties)
        if not text or style.is_hidden:
            return
        if paragraph and _is_apart(paragraph[-1], text, style.position):
            paragraph.append(RunText(" "))
        paragraph.append(RunText(_LINE_END.sub(" ", text), style, (self._member, run.number, run.child)))

    def _end(self, element: str) -> None:
        self._depth -= 1
        if self._unread:
            self._unread.pop()
        elif element == "t":
            self._add("".join(self._text or ()))
            self._text = None
        elif element == "r":
            self._runs.pop()
        elif element == "p":
            self._open.pop()
        elif element in ("tc", "footnote", "endnote", "txbxContent"):
            self._unended = None

    def _characters(self, text: str) -> None:
        if self._text is not None:
            self._text.append(text)


def _is_apart(before: RunText, text: str, position: str) -> bool:
    """A raised or lowered mark is no part of the word before it, except in "4th" and "H2O"."""
    if before.style.position == position or not before.text[-1].isalpha():
        return False
    return text[0].isalpha() or (position == "superscript" and text[0].isdigit())

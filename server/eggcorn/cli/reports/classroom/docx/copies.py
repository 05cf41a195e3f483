"""Comments in a copy of the writer's own Word file.

The only change to its content is that runs are split where a mark begins and ends. Both halves keep the run's
properties, and stay inside the same link or tracked change.
"""

from collections.abc import Sequence
from copy import deepcopy
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn

from eggcorn.cli.reports.classroom.docx.comments import add_comment
from eggcorn.cli.reports.classroom.essays import Essay
from eggcorn.errors import UnreadableDocument
from eggcorn.finding import Finding
from eggcorn.formats.containers.docx import Segment, WordText, read_docx

MAX_UNPACKED_BYTES = 500_000_000
"""Unlike the check, a copy holds the pictures in memory too."""

Element = Any


def commented_copy(essay: Essay, data: bytes, hide_corrections: bool) -> Document:
    text = read_docx(data)
    if text.text != essay.file.document.parts[0].text:
        raise UnreadableDocument("it changed after it was checked")
    if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
        raise UnreadableDocument(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
    try:
        document = docx.Document(BytesIO(data))
        ids = [add_comment(document, mark, hide_corrections) for mark in essay.marks]
        _anchor(document, text, [mark.finding for mark in essay.marks], ids)
    except Exception as error:  # python-docx has no error of its own for a file that it does not understand.
        raise UnreadableDocument("Eggcorn cannot copy this file. Save it again as a Word Document (.docx)") from error
    return document


def _anchor(document: Document, text: WordText, findings: Sequence[Finding], ids: Sequence[int]) -> None:
    runs = {text.main_member: list(document.element.iter(qn("w:r")))}
    for member in {segment.member for segment in text.segments} - {text.main_member}:
        runs[member] = _note_references(document, member)
    # From the end, since a split leaves all before it where the map says it is.
    for finding, id in reversed(list(zip(findings, ids, strict=True))):
        segments = text.segments_in(finding.start, finding.end)
        run = runs[segments[0].member][segments[0].run] if segments else None
        if run is None:
            first = last = _empty_run(document)
        elif segments[0].member != text.main_member or run.xpath("ancestor::w:txbxContent"):
            # Word takes no comment inside a text box, so it goes on the run that holds the box.
            first = last = run.xpath("ancestor-or-self::w:r")[0]
        else:
            first, last = _cut_out(finding, segments[0], segments[-1], runs[text.main_member])
        first.insert_comment_range_start_above(id)
        last.insert_comment_range_end_and_reference_below(id)


def _note_references(document: Document, member: str) -> list[Element | None]:
    """For each run of the footnotes or endnotes, the run of its note's number in the body.

    LibreOffice refuses to open a file that has a comment inside a note.
    """
    [part] = (part for part in document.part.package.iter_parts() if part.partname.membername.lower() == member.lower())
    notes = parse_xml(part.blob)
    references = document.element.iter(notes.tag.removesuffix("s") + "Reference")
    by_id = {reference.get(qn("w:id")): reference.getparent() for reference in references}
    return [by_id.get(note.get(qn("w:id"))) for note in notes for _ in note.iter(qn("w:r"))]


def _cut_out(finding: Finding, start: Segment, end: Segment, runs: Sequence[Element]) -> tuple[Element, Element]:
    """The first and last run of a finding, cut to fit it."""
    _split(runs[end.run], end.child, finding.end - end.start)
    first = _split(runs[start.run], start.child, finding.start - start.start)
    return first, first if start.run == end.run else runs[end.run]


def _split(run: Element, child: int, offset: int) -> Element:
    """Move what follows `offset` characters of a child into a new run. Returns the run that begins there, if any."""
    children = run.xpath("*")
    at = child + (offset > 0)
    moved, text = children[at:], children[child].text if children[child].tag == qn("w:t") else ""
    if 0 < offset < len(text):
        children[child].set(qn("xml:space"), "preserve")
        moved.insert(0, deepcopy(children[child]))
        children[child].text, moved[0].text = text[:offset], text[offset:]
    if not moved:
        return None
    if all(each.tag == qn("w:rPr") for each in children[:at]):
        return run
    tail = OxmlElement("w:r", dict(run.attrib))
    tail.extend([*map(deepcopy, run.findall(qn("w:rPr"))), *moved])
    run.addnext(tail)
    return tail


def _empty_run(document: Document) -> Element:
    """For a finding that has no run: one in text from an embedded file."""
    body = document.element.body
    paragraph = body.find(qn("w:p"))
    return (body.add_p() if paragraph is None else paragraph).add_r()

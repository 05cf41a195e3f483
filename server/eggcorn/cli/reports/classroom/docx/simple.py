"""A new Word file for an essay that came in another format."""

import docx
from docx.document import Document
from docx.shared import Cm, Pt

from eggcorn.cli.reports.classroom.docx.comments import add_comment
from eggcorn.cli.reports.classroom.essays import Essay
from eggcorn.cli.reports.classroom.layout import printable_lines

_PARAGRAPH_STYLES = {"heading": "Heading 2", "quote": "Quote"}


def simple_file(essay: Essay, hide_corrections: bool) -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.comments = ""
    document.styles["Normal"].font.size = Pt(12)
    for block in essay.blocks:
        paragraph = document.add_paragraph(style=_PARAGRAPH_STYLES.get(block.kind))
        if block.depth:
            paragraph.paragraph_format.left_indent = Cm(0.75 * block.depth)
        for piece in block.runs:
            run = paragraph.add_run(printable_lines(piece.text))
            for style in piece.styles - {"code"}:
                setattr(run.font, style, True)
            if "code" in piece.styles or block.kind == "code":
                run.font.name = "Courier New"
            if piece.mark:
                run.mark_comment_range(run, add_comment(document, piece.mark, hide_corrections))
    return document

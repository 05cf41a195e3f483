"""What a Word comment says."""

from docx.document import Document

from eggcorn.cli.reports.classroom.layout import printable_lines
from eggcorn.cli.reports.classroom.marks import Mark


def add_comment(document: Document, mark: Mark, hide_corrections: bool) -> int:
    """Returns the id to anchor it by. It names the word, since it cannot always stand on it."""
    text = f"“{' '.join(mark.written.split())}”"
    if hide_corrections:
        text += f": {mark.kind.hint}"
    elif mark.corrections:
        text += " → " + " or ".join(f"“{word}”" for word in mark.corrections) + f"\n{mark.explanation}"
    else:
        text += f": {mark.explanation}"
    return document.comments.add_comment(printable_lines(text), author="Eggcorn", initials="E").comment_id

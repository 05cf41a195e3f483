"""The mark book: a row for each essay."""

import csv
import io
import re

from eggcorn.cli.reports.classroom.essays import ClassWork
from eggcorn.finding import CODES

# What a spreadsheet would run as a formula, or change: 007 to 7, 1-2 to a date, and 3e4 to 30000.
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[-+=@＝＋－＠].*|0\d+|\d{12,}|\d+[-/.:eE]\d+")


def mark_book(work: ClassWork) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["writer", "assignment", "words", *CODES])
    # Quotes keep a name whole in a program that also splits at semicolons or spaces.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for essay in work.essays:
        counts = (len(essay.marks_of(code)) for code in CODES)
        rows.writerow([_as_text(essay.writer), _as_text(essay.assignment), essay.words, *counts])
    return text.getvalue().encode("utf-8-sig")  # Without the byte order mark, Excel garbles accents.


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TAKEN_AS_TEXT.fullmatch(name) else name

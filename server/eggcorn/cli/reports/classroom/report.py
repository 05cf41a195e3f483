"""Sends a class's feedback where it was asked for: to standard output, or into a folder."""

import os
import sys
from pathlib import Path

from eggcorn.cli.reports.classroom.csv import mark_book
from eggcorn.cli.reports.classroom.essays import ClassWork
from eggcorn.cli.reports.classroom.html import Pages
from eggcorn.cli.reports.classroom.names import file_names
from eggcorn.cli.reports.classroom.output import OutputFolder
from eggcorn.cli.terminal import count_of, tell

CLASS_PAGE = "index.html"
MARK_BOOK = "mark-book.csv"


def write_report(work: ClassWork, format: str, output: Path | None, hide_corrections: bool) -> bool:
    """Whether every essay got its feedback."""
    if work.is_term:
        _tell_unmatched(work)
    if format == "csv" and output:
        OutputFolder(output).write(MARK_BOOK, mark_book(work))
        tell(f"wrote {output / MARK_BOOK}")
    elif format == "csv":
        sys.stdout.buffer.write(mark_book(work))
    elif output:
        _write_pages(work, Pages(work, hide_corrections), OutputFolder(output))
    else:
        page = Pages(work, hide_corrections).for_class({})
        # Windows PowerShell's `>` garbles all but ASCII.
        sys.stdout.write(page.encode("ascii", "xmlcharrefreplace").decode() if os.name == "nt" else page)
    return True


def _tell_unmatched(work: ClassWork) -> None:
    names = sorted({essay.writer for essay in work.essays if essay.path.suffix and essay.writer == str(essay.path)})
    if names:
        tell(f"one assignment has two files of the same name, so these count as different writers: {', '.join(names)}")


def _write_pages(work: ClassWork, pages: Pages, folder: OutputFolder) -> None:
    names = dict(zip(work.writers, file_names(work.writers, ".html", [CLASS_PAGE]), strict=True))
    for name in [CLASS_PAGE, *names.values()]:
        folder.check_free(name)
    for writer, name in names.items():
        folder.write(name, pages.for_writer(writer).encode())
    folder.write(CLASS_PAGE, pages.for_class(names).encode())
    tell(f"wrote {count_of(len(names), 'page')} to hand out, and the class page {folder.path / CLASS_PAGE}")

"""Sends a class's feedback where it was asked for: to standard output, or into a folder."""

import os
import sys
from collections import defaultdict
from pathlib import Path, PurePosixPath

from eggcorn.cli.reports.classroom.csv import mark_book
from eggcorn.cli.reports.classroom.essays import ClassWork, Essay
from eggcorn.cli.reports.classroom.html import Pages
from eggcorn.cli.reports.classroom.names import file_names
from eggcorn.cli.reports.classroom.output import OutputFolder
from eggcorn.cli.terminal import count_of, tell
from eggcorn.errors import EggcornError

CLASS_PAGE = "index.html"
MARK_BOOK = "mark-book.csv"


def write_report(work: ClassWork, format: str, output: Path | None, hide_corrections: bool) -> bool:
    """Whether every essay got its feedback."""
    for essay in work.essays:
        if not essay.words:
            tell(f"{essay.file.name}: it has no text to mark. Eggcorn cannot read writing in a picture")
    if format == "docx" and output:
        return _write_word_files(work, OutputFolder(output), hide_corrections)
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
    """Files that look like one writer's, but are not taken so."""
    if not work.is_term:
        if len({essay.path.stem for essay in work.essays}) < len({essay.path.with_suffix("") for essay in work.essays}):
            tell("if the folders inside are the assignments of a term, name each one, as in: eggcorn check week1 week2")
        return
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


def _write_word_files(work: ClassWork, folder: OutputFolder, hide_corrections: bool) -> bool:
    from eggcorn.cli.reports.classroom.docx import word_file

    names = _word_file_names(work)
    homes = {essay.file.path.parent.resolve() for essay in work.essays if essay.file.path}
    if any((folder.path / name).parent.resolve() in homes for name in names.values()):
        raise EggcornError(f"the copies would lie among the essays in {folder.path}. Choose another --output.")
    written = 0
    for essay, name in names.items():
        try:
            folder.write(name, word_file(essay, hide_corrections))
            written += 1
        except (EggcornError, OSError) as error:  # Windows locks a file that is open in Word.
            tell(f"{essay.file.name}: no copy written: {getattr(error, 'strerror', None) or error}")
    tell(f"wrote {count_of(written, 'Word file')} with comments to {folder.path}")
    return written == len(names)


def _word_file_names(work: ClassWork) -> dict[Essay, str]:
    """As the essays lie, with a folder for each assignment of a term. A Word file has first claim to its own name."""
    folders: dict[PurePosixPath, list[Essay]] = defaultdict(list)
    for essay in sorted(work.essays, key=lambda essay: not essay.is_word_file):
        folders[PurePosixPath(essay.assignment if work.is_term else "") / essay.path.parent].append(essay)
    return {
        essay: str(folder / name)
        for folder, essays in folders.items()
        for essay, name in zip(essays, file_names((essay.path.stem for essay in essays), ".docx"), strict=True)
    }

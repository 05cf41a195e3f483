"""`eggcorn check`: report the findings in files. Exits 0 when clean, 1 with findings and 2 on an error."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from eggcorn.cli.files.batch import Batch, CheckedFile, add_batch_arguments
from eggcorn.cli.reports import classroom
from eggcorn.cli.reports.classroom.output import is_feedback_page, is_handed_back
from eggcorn.cli.terminal import count_of, is_terminal, tell
from eggcorn.errors import EggcornError

FORMATS = ("text", "json", "words", "github", "sarif", *classroom.FORMATS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch_arguments(parser)
    report = parser.add_argument_group("report")
    report.add_argument("--format", choices=FORMATS, help="the kind of report (default: text)")
    report.add_argument("--changed", metavar="REV", help="report only lines changed since this git revision")
    report.add_argument("--output", type=Path, metavar="DIR", help="the folder for html, docx or csv feedback")
    report.add_argument("--hide-corrections", action="store_true", help="give learners hints, to try first")


def run(args: argparse.Namespace) -> int:
    format = args.format or ("html" if args.output else "text")
    _check_options(args, format)
    batch, files = _checked_files(args, format)
    counts: list[int] = []
    files = _counted(files, counts)
    if format in classroom.FORMATS:
        _write_feedback(list(files), batch, args, format)
    else:
        import_module(f"eggcorn.cli.reports.{format}").write(files, sys.stdout)
    if is_terminal(sys.stderr):
        unchecked = f"; {len(batch.unchecked):,} not checked" if batch.unchecked else ""
        tell(f"{count_of(sum(counts), 'finding')} in {count_of(len(counts), 'file')}{unchecked}")
    return 2 if batch.failed else int(any(counts))


def _check_options(args: argparse.Namespace, format: str) -> None:
    if args.output and format not in classroom.FORMATS:
        raise EggcornError("--output is for --format html, docx and csv. Send other reports to a file with >")
    if args.hide_corrections and format not in ("html", "docx"):
        raise EggcornError("--hide-corrections is for --format html and docx")
    if format == "docx" and not args.output:
        raise EggcornError("--format docx writes a file for each essay. Name a folder for them: --output feedback")
    if args.output and args.output.is_file():
        raise EggcornError(f"--output takes a folder, but {args.output} is a file")


def _checked_files(args: argparse.Namespace, format: str) -> tuple[Batch, Iterable[CheckedFile]]:
    def is_wanted(path: Path) -> bool:
        return not (_is_report(path) or (format in classroom.FORMATS and is_handed_back(path, args.paths)))

    if args.changed is None:
        batch = Batch(args, is_wanted, format)
        return batch, batch
    from eggcorn.cli.files.changes import Changes

    changes = Changes(args.changed, args.paths)
    batch = Batch(args, lambda path: changes.touch(path) and is_wanted(path), format)
    return batch, map(changes.narrow, batch)


def _is_report(path: Path) -> bool:
    """This run's output, or an earlier run's feedback, often lies in the very folder that is checked."""
    with suppress(OSError):  # Whoever reads the file names the cause.
        return is_feedback_page(path) or (path.is_file() and os.path.samestat(path.stat(), os.fstat(1)))
    return False


def _counted(files: Iterable[CheckedFile], counts: list[int]) -> Iterator[CheckedFile]:
    for file in files:
        counts.append(file.count)
        yield file


def _write_feedback(files: list[CheckedFile], batch: Batch, args: argparse.Namespace, format: str) -> None:
    from eggcorn.cli.reports.classroom.essays import class_work
    from eggcorn.cli.reports.classroom.report import write_report

    work = class_work(args.paths, files, batch.unchecked)
    batch.failed |= not write_report(work, format, args.output, args.hide_corrections)

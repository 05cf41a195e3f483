"""`eggcorn check`: report the findings in files. Exits 0 when clean, 1 with findings and 2 on an error."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from eggcorn.cli.files.batch import Batch, CheckedFile, add_batch_arguments
from eggcorn.cli.reports.html import is_feedback_page
from eggcorn.cli.terminal import count_of, is_terminal, tell
from eggcorn.errors import EggcornError

FORMATS = ("text", "json", "words", "github", "sarif", "html")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch_arguments(parser)
    report = parser.add_argument_group("report")
    report.add_argument("--format", choices=FORMATS, help="the kind of report (default: text)")
    report.add_argument("--changed", metavar="REV", help="report only lines changed since this git revision")
    report.add_argument("--output", type=Path, metavar="DIR", help="write an HTML page per essay, and a summary")
    report.add_argument("--hide-corrections", action="store_true", help="HTML pages open with the corrections hidden")


def run(args: argparse.Namespace) -> int:
    format = args.format or ("html" if args.output else "text")
    if format != "html" and (args.output or args.hide_corrections):
        raise EggcornError("--output and --hide-corrections are for --format html. Send other reports to a file with >")
    if args.output and args.output.is_file():
        raise EggcornError(f"--output takes a folder, but {args.output} is a file")
    batch, files = _checked_files(args, format)
    counts: list[int] = []
    files = _counted(files, counts)
    if format == "html":
        _write_html(list(files), batch, args)
    else:
        import_module(f"eggcorn.cli.reports.{format}").write(files, sys.stdout)
    if is_terminal(sys.stderr):
        unchecked = f"; {len(batch.unchecked):,} not checked" if batch.unchecked else ""
        tell(f"{count_of(sum(counts), 'finding')} in {count_of(len(counts), 'file')}{unchecked}")
    return 2 if batch.failed else int(any(counts))


def _checked_files(args: argparse.Namespace, format: str) -> tuple[Batch, Iterable[CheckedFile]]:
    if args.changed is None:
        batch = Batch(args, lambda path: not _is_report(path), format)
        return batch, batch
    from eggcorn.cli.files.changes import Changes

    changes = Changes(args.changed, args.paths)
    batch = Batch(args, lambda path: changes.touch(path) and not _is_report(path), format)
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


def _write_html(files: list[CheckedFile], batch: Batch, args: argparse.Namespace) -> None:
    from eggcorn.cli.reports.html.folder import SUMMARY, write_folder
    from eggcorn.cli.reports.html.marking import mark_essays
    from eggcorn.cli.reports.html.pages import Pages

    pages, essays = Pages(args.hide_corrections), mark_essays(files)
    if args.output:
        write_folder(args.output, pages, essays, batch.unchecked)
        tell(f"wrote {count_of(len(essays), 'page')} to hand out, and the class summary {args.output / SUMMARY}")
    else:
        page = pages.whole_class(essays, batch.unchecked)
        # Windows PowerShell's `>` garbles all but ASCII.
        sys.stdout.write(page.encode("ascii", "xmlcharrefreplace").decode() if os.name == "nt" else page)

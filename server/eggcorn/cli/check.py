"""`eggcorn check`: report the findings in files. Exits 0 when clean, 1 with findings and 2 on an error."""

import argparse
import sys
from collections.abc import Iterator
from importlib import import_module

from eggcorn.cli.batch import Batch, CheckedFile, add_batch_arguments

FORMATS = ("text", "json", "words")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="text", help="the kind of report (default: text)")
    add_batch_arguments(parser)


def run(args: argparse.Namespace) -> int:
    batch = Batch(args)
    counts: list[int] = []

    def files() -> Iterator[CheckedFile]:
        for file in batch:
            counts.append(file.count)
            yield file

    import_module(f"eggcorn.cli.reports.{args.format}").write(files(), sys.stdout)
    return 2 if batch.failed else int(any(counts))

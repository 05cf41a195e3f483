"""`eggcorn serve`: the language server, on stdin and stdout."""

import argparse
import gc
import os

from eggcorn.cli.options import add_setting_flags, overrides


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="accepted because some editors add it; changes nothing")
    add_setting_flags(parser)


def run(args: argparse.Namespace) -> int:
    # Imports and reviews make many objects and few cycles, so frequent collections only slow the start and each edit.
    gc.set_threshold(50_000)
    # NumPy would start a thread for each core, beside the few that the model is given.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from eggcorn.lsp.server import serve  # pygls takes a third of a second, which `--help` need not pay.

    serve(overrides(args))

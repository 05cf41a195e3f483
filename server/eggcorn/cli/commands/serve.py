"""`eggcorn serve`: the language server, on stdin and stdout."""

import argparse

from eggcorn.cli.options import add_setting_flags, overrides


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="accepted because some editors add it; changes nothing")
    add_setting_flags(parser)


def run(args: argparse.Namespace) -> int:
    from eggcorn.lsp.server import serve  # pygls takes a third of a second, which `--help` need not pay.

    serve(overrides(args))

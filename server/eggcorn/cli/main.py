"""Choose the command, import that one alone, and turn an expected failure into a message and status 2."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from eggcorn import __version__
from eggcorn.cli.terminal import printable, tell
from eggcorn.errors import EggcornError

FAILED = 2

COMMANDS = {
    "check": "Report misspellings and misused words in files and folders.",
    "fix": "Correct the findings, one by one or unattended.",
    "serve": "Run the language server for an editor.",
    "eval": "Measure false alarms and misses on labelled sentences.",
    "doctor": "Show the versions, the model and the settings in force, and what to fix.",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It can quote a file name that a wildcard put on the command line.


def run(arguments: Sequence[str]) -> int:
    # Output that is redirected to a file on Windows would otherwise be in a code page that lacks most characters.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # The classic console would print colour codes as text.
    args = _parser(arguments[0] if arguments else None).parse_args(arguments)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Exception as error:
        if _comes_from_ctrl_c(error):
            raise KeyboardInterrupt from error
        if isinstance(error, BrokenPipeError) or not isinstance(error, EggcornError | OSError):
            raise
        for line in str(error).splitlines():
            tell(line)
        return FAILED
    return status


def _comes_from_ctrl_c(error: BaseException | None) -> bool:
    """A native library that is interrupted while it loads raises an ImportError instead."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="eggcorn", description="Find misspellings, and real words in the wrong place, on your own machine."
    )
    parser.add_argument("--version", action="version", version=f"eggcorn {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = import_module(f"eggcorn.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser

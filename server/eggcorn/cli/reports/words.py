"""The unknown words, once each and sorted, as Unix `spell` lists them. The output is a valid word list."""

from collections.abc import Iterable
from typing import TextIO

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.terminal import printable


def write(files: Iterable[CheckedFile], out: TextIO) -> None:
    """`files` hold non-word findings alone."""
    words = {finding.reading for file in files for part in file.findings for finding in part}
    for word in sorted(words, key=lambda word: (word.casefold(), word)):
        print(printable(word), file=out)

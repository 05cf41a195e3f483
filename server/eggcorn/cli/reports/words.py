"""The unknown words, once each and sorted, as Unix `spell` lists them. The output is a valid word list."""

from collections.abc import Iterable
from typing import TextIO

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.terminal import printable
from eggcorn.language.language import data_folder
from eggcorn.language.orthography import read_orthography


def write(files: Iterable[CheckedFile], out: TextIO) -> None:
    """`files` hold non-word findings alone. A listed word covers its other letter cases and its possessive."""
    words = {
        read_orthography(data_folder(file.configuration.settings.language)).split_clitic(finding.reading)[0]
        for file in files
        for part in file.findings
        for finding in part
    }
    # Lower case sorts last, so it is the form that is kept.
    plainest = {word.lower(): word for word in sorted(words)}
    for _, word in sorted(plainest.items()):
        print(printable(word), file=out)

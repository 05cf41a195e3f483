"""From paths to findings, for `check` and `fix`.

A file that cannot be checked is named on stderr and costs only itself. Files are read a group at a time, so the
model gets full batches, memory stays flat, and reports begin before the last file is read.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from eggcorn.cli.files.finder import Finder
from eggcorn.cli.files.lines import Lines
from eggcorn.cli.files.result_cache import Result
from eggcorn.cli.files.walk import walk
from eggcorn.cli.options import add_setting_flags, overrides
from eggcorn.cli.progress import Progress
from eggcorn.cli.reports import classroom
from eggcorn.cli.terminal import count_of, tell
from eggcorn.config import Configuration, Resolver
from eggcorn.directives import read_directives
from eggcorn.errors import EggcornError, LanguageUnavailable, UnreadableDocument
from eggcorn.finding import Finding
from eggcorn.formats import is_code
from eggcorn.formats.files import Document, Part, decode_document, read_document, read_limited
from eggcorn.pipeline.coverage import combined
from eggcorn.settings import Settings

STDIN = Path("-")
_GROUP_CHARACTERS = 300_000


@dataclass(frozen=True)
class CheckedFile:
    name: str
    """The path as the user would write it."""
    path: Path | None
    """None for standard input."""
    document: Document
    configuration: Configuration
    findings: tuple[Sequence[Finding], ...] = ()
    """For each of the document's parts."""

    def parts(self) -> Iterator[tuple[Part, Sequence[Finding]]]:
        return zip(self.document.parts, self.findings, strict=True)

    @property
    def count(self) -> int:
        return sum(map(len, self.findings))


def add_batch_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, a folder, or - for standard input")
    parser.add_argument("--comments", action="store_true", help="also read the code comments in folders and notebooks")
    parser.add_argument(
        "--stdin-filename", type=Path, metavar="NAME", help="the name that gives standard input its format and settings"
    )
    parser.add_argument("--no-cache", action="store_true", help="neither read nor keep earlier results")
    add_setting_flags(parser)


class Batch:
    """Iterate once for the checked files, then read `failed`. `args` are those of `add_batch_arguments`."""

    def __init__(
        self, args: argparse.Namespace, wanted: Callable[[Path], bool] = lambda path: True, report: str = "text"
    ) -> None:
        self.failed = False
        """Whether something that was asked for could not be checked."""
        self.unchecked: dict[str, str] = {}
        """The cause for each document that was skipped."""
        self.stdin = b""
        """What was read from standard input."""
        self._resolver = Resolver(overrides(args), base=Path.cwd())
        self._configuration = lru_cache(maxsize=64)(self._resolve)
        self._stdin_name: Path | None = args.stdin_filename
        self._comments: bool = args.comments
        self._progress = Progress()
        self._finder = Finder(self._progress, use_cache=not args.no_cache)
        self._results = self._finder.non_words if report == "words" else self._finder.results
        self._notices: set[str] = set()
        self.paths = self._find(args.paths, wanted, essays=report in classroom.FORMATS)

    def __iter__(self) -> Iterator[CheckedFile]:
        try:
            for group in self._groups():
                checked = self._check(group)
                self._progress.clear()
                yield from checked
                sys.stdout.flush()
            self.failed |= self._finder.has_failed
        finally:
            self._progress.clear()

    def _find(self, paths: Sequence[Path], wanted: Callable[[Path], bool], essays: bool) -> list[Path]:
        found = walk([path for path in paths if path != STDIN], self._excludes, self._comments, essays)
        for path, error in found.errors:
            self._fail(str(path), error)
        for path in filter(wanted, found.unsupported):
            kind = f"{path.suffix} files" if path.suffix[1:].isalnum() else "files with no extension in a folder"
            self._skip(str(path), f"Eggcorn cannot read {kind}; save it as .docx or .txt")
        for path in filter(wanted, found.outside):
            self._skip(str(path), "it is a link to outside the project. Name the link itself to read it")
        for path in found.excluded:
            self._notice(f"{path}: not checked: the configuration excludes it")
        files = [STDIN, *found.files] if STDIN in paths else found.files
        if not (files or found.excluded or found.errors):
            hint = "" if self._comments or found.unsupported or found.outside else " (--comments reads source code too)"
            raise EggcornError(f"nothing to check in {', '.join(map(str, paths))}{hint}")
        return list(filter(wanted, files))

    def _excludes(self, path: Path) -> bool:
        return self._configuration(path.parent).excludes(path)

    def _groups(self) -> Iterator[list[CheckedFile]]:
        group: list[CheckedFile] = []
        characters = done = 0
        for number, path in enumerate(self.paths, 1):
            if file := self._read(path):
                group.append(file)
                characters += sum(len(part.text) for part in file.document.parts)
            if characters >= _GROUP_CHARACTERS or number == len(self.paths):
                total = len(self.paths)
                self._progress.begin(f"Checking {count_of(total, 'file')}", done / total, number / total)
                yield group
                group, characters, done = [], 0, number

    def _read(self, path: Path) -> CheckedFile | None:
        known_as = self._stdin_name if path == STDIN else path
        name = str(known_as or STDIN)
        try:
            if path == STDIN:
                self.stdin = read_limited(sys.stdin.buffer, name)
                document = decode_document(self.stdin, name, None if known_as else "text")
            else:
                document = read_document(path)
        except UnreadableDocument as error:
            self._fail(name, error)
            return None
        if not self._comments and any(part.label for part in document.parts):
            cells = (part for part in document.parts if not is_code(part.format))
            document = replace(document, parts=tuple(cells))
        configuration = self._configuration(known_as and known_as.parent)
        self._report_bad_directives(name, document, configuration.settings)
        return CheckedFile(name, None if path == STDIN else path, document, configuration)

    def _report_bad_directives(self, name: str, document: Document, settings: Settings) -> None:
        for part in document.parts:
            if problems := read_directives(settings.parse(part.text, part.format)).problems:
                self.failed = True
                lines = Lines(document, part)
                for problem in problems:
                    self._notice(f"{lines.heading(name, problem.start)} {problem.message}")

    def _check(self, files: Sequence[CheckedFile]) -> list[CheckedFile]:
        try:
            parts = [
                (replace(part, text=part.checked_text()), file.configuration.settings)
                for file in files
                for part in file.document.parts
            ]
            results = iter(self._results(parts))
        except (UnreadableDocument, LanguageUnavailable) as error:
            if len(files) > 1:
                return [checked for file in files for checked in self._check([file])]
            self._fail(files[0].name, error)
            return []
        checked = (self._with_findings(file, [next(results) for _ in file.document.parts]) for file in files)
        return list(filter(None, checked))

    def _with_findings(self, file: CheckedFile, results: Sequence[Result]) -> CheckedFile | None:
        """None for a file in another language, which must not pass for one without errors."""
        coverage = combined([result.coverage for result in results])
        if coverage.is_all_skipped and not any(result.findings for result in results):
            self._skip(file.name, coverage.cause)
            return None
        if coverage.notice:
            self._notice(f"{file.name}: {coverage.notice}")
        return replace(file, findings=tuple(result.findings for result in results))

    def _resolve(self, folder: Path | None) -> Configuration:
        configuration = self._resolver.resolve(folder, Path.cwd())
        for notice in configuration.notices:
            self._notice(notice)
        return configuration

    def _fail(self, name: str, error: Exception) -> None:
        self.failed = True
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else str(error)
        self._skip(name, cause)

    def _skip(self, name: str, cause: str) -> None:
        self.unchecked[name] = cause
        self._notice(f"{name}: not checked: {cause}")

    def _notice(self, message: str) -> None:
        if message not in self._notices:
            self._notices.add(message)
            self._progress.clear()
            tell(message)

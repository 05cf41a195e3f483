"""`eggcorn fix`: correct findings one by one, or the sure ones unattended, or print those as a patch."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from eggcorn.cli.files.batch import STDIN, Batch, CheckedFile, add_batch_arguments
from eggcorn.cli.files.fixing.edits import ByteEdit, Choice, apply, can_hold, edits_for, original_bytes
from eggcorn.cli.files.fixing.patch import patch
from eggcorn.cli.files.fixing.questions import Questions
from eggcorn.cli.files.fixing.writing import check_replaceable, replace_content
from eggcorn.cli.files.places import places
from eggcorn.cli.terminal import count_of, printable, tell
from eggcorn.config.paths import absolute, real
from eggcorn.config.trust import boundary_of, is_inside
from eggcorn.errors import EggcornError
from eggcorn.formats import Parse
from eggcorn.formats.table import UNKNOWN


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--write", action="store_true", help="ask nothing, and apply only the sure fixes")
    mode.add_argument("--diff", action="store_true", help="change nothing, and print the sure fixes as a patch")
    add_batch_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """0 if no finding is left (with --diff: if the patch is empty), 1 otherwise, and 2 on an error."""
    if not (args.write or args.diff) and (STDIN in args.paths or not sys.stdin.isatty()):
        raise EggcornError("fix asks its questions on a terminal. Without one, use --write or --diff")
    fixer = _Fixer(Batch(args), args.paths)
    if args.diff:
        fixer.print_patch()
    elif args.write:
        fixer.write_sure()
    else:
        fixer.ask()
    left = fixer.found - fixer.fixed - fixer.accepted
    verb = "the patch fixes" if args.diff else "fixed"
    advice = "; without --write or --diff, fix asks about the rest" if left and (args.write or args.diff) else ""
    tell(f"{verb} {fixer.fixed:,} of {count_of(fixer.found, 'finding')}{advice}" if fixer.found else "no findings")
    if fixer.failed or fixer.batch.failed:
        return 2
    return int(bool(fixer.fixed if args.diff else left))


class _Fixer:
    def __init__(self, batch: Batch, named: Sequence[Path]) -> None:
        self.batch = batch
        self.found = self.fixed = self.accepted = 0
        self.failed = False
        self._places = [boundary_of(absolute(path)) if path.is_dir() else real(path) for path in named]
        self._named = {real(path) for path in named}

    def print_patch(self) -> None:
        top = _patch_folder([real(path) for path in self.batch.paths if path != STDIN and self._may_write(path)])
        for file in self._files():
            with self._about(file):
                if edits := _sure_edits(file):
                    path = real(file.path).relative_to(top) if file.path else Path(file.name)
                    _print(patch(path, original_bytes(file.document), edits))
                    self.fixed += len(edits)
        if self.fixed and top != real(Path.cwd()):
            tell(f"the patch's paths start at {top}: apply it there")

    def write_sure(self) -> None:
        stdin_edits: list[ByteEdit] = []
        for file in self._files():
            with self._about(file):
                if file.path:
                    self._save(file, _sure_edits(file))
                else:
                    stdin_edits = _sure_edits(file)
        # An editor replaces its text with this, so input that could not be checked must come out too.
        _print(apply(self.batch.stdin, stdin_edits))
        self.fixed += len(stdin_edits)

    def ask(self) -> None:
        questions = Questions()
        for file in self._files(read_only=True):
            with self._about(file):
                if file.document.encoding is None:
                    tell(f"{file.name}: this kind of file is never changed, but you can dismiss findings and add words")
                    list(questions.choices(file))
                else:
                    self._ask_and_save(file, questions)
            if questions.has_quit:
                break
        self.accepted = questions.accepted

    def _ask_and_save(self, file: CheckedFile, questions: Questions) -> None:
        assert file.path
        check_replaceable(file.path, original_bytes(file.document))
        choices: list[Choice] = []
        try:
            choices.extend(questions.choices(file, _parse(file)))
        finally:  # Ctrl-C keeps the answers given so far.
            self._save(file, edits_for(file.document, choices))
            _tell_what_broke(file, choices)

    def _files(self, read_only: bool = False) -> Iterator[CheckedFile]:
        """Those that there is something to do about. With `read_only`, also Word files and notebooks."""
        for file in self.batch:
            self.found += file.count
            if file.path and not file.count:
                continue
            if file.document.encoding is None and read_only:
                yield file
            elif file.document.encoding is None:
                findings = count_of(file.count, "finding")
                tell(f"{file.name}: not fixed: this kind of file is only read. `eggcorn check` shows its {findings}")
            elif file.path and file.document.parts[0].format == UNKNOWN:
                advice = "If it is plain text, give it to `eggcorn fix --write -` as standard input"
                tell(f"{file.name}: not fixed: Eggcorn does not know its format, so it may hold code. {advice}")
            elif file.path and not self._may_write(file.path):
                tell(f"{file.name}: not fixed: it is a link to outside the project. Name the file itself to fix it")
            else:
                yield file

    def _may_write(self, path: Path) -> bool:
        """A link in a cloned folder can point at any of the user's files."""
        return real(path) in self._named or any(is_inside(path, place) for place in self._places)

    def _save(self, file: CheckedFile, edits: Sequence[ByteEdit]) -> None:
        assert file.path
        old = original_bytes(file.document)
        if edits:
            replace_content(file.path, old, apply(old, edits))
            tell(f"{file.name}: {count_of(len(edits), 'word')} changed")
        self.fixed += len(edits)

    @contextmanager
    def _about(self, file: CheckedFile) -> Iterator[None]:
        """A failure costs only its own file."""
        try:
            yield
        except BrokenPipeError:
            raise
        except (EggcornError, OSError) as error:
            self.failed = True
            tell(f"{file.name}: not fixed: {getattr(error, 'strerror', None) or error}")


def _sure_edits(file: CheckedFile) -> list[ByteEdit]:
    parsed = _parse(file)
    sure = ((finding, finding.suggestions[0]) for finding in file.findings[0] if finding.sure)
    safe = (
        (finding, fix)
        for finding, fix in sure
        if can_hold(file.document, fix) and not parsed.broken_by(finding.start, finding.end, fix)
    )
    return edits_for(file.document, safe)


def _tell_what_broke(file: CheckedFile, choices: Sequence[Choice]) -> None:
    parsed = _parse(file)
    lines = {place.finding.start: place.line for place in places(file)}
    for finding, fix in choices:
        if broken := parsed.broken_by(finding.start, finding.end, fix):
            tell(f"{file.name}:{lines[finding.start]}: “{fix}” changes {broken}: make the markup match")


def _parse(file: CheckedFile) -> Parse:
    [part] = file.document.parts
    return file.configuration.settings.parse(part.text, part.format)


def _patch_folder(files: Sequence[Path]) -> Path:
    """Where the patch's paths start. git takes no `..` in them, so it is the working folder only if that holds all."""
    here = real(Path.cwd())
    if all(file.is_relative_to(here) for file in files):
        return here
    if len({file.drive for file in files}) > 1:
        raise EggcornError("one patch cannot hold files from several drives")
    return boundary_of(Path(os.path.commonpath([file.parent for file in files])))


def _print(data: bytes) -> None:
    """Exact bytes for a pipe or file. A terminal gets text that cannot steer it."""
    if sys.stdout.isatty():
        for line in data.decode("utf-8", errors="replace").splitlines():
            print(printable(line))
    else:
        sys.stdout.buffer.write(data)

"""A commit message: its subject and body, without Git's comments, the diff, trailers and pasted code."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder
from eggcorn.formats.code_lines import has_row_of_words, is_code_line
from eggcorn.formats.lines import inline_markup, read_lines
from eggcorn.formats.markup import text
from eggcorn.formats.spans import Span

_DIFF = re.compile(r"(?m)^(?:\S -{8,} >8 -{8,}|diff --(?:git|cc) )")
_SUBJECT = re.compile(
    r"(?P<comments>(?:\s|#.*+)*+)"
    r"(?:(?:fixup|squash|amend)! |\[[^\]\n]*+\] |[\w./*,-]++(?:\([^)\n]*+\))?!?: )*+(?P<text>.*+)"
)
_GENERATED = re.compile(r"Merge (?:branch|pull request|remote-tracking branch|tag) ")
_TRAILER = re.compile(r"#|(?:[A-Za-z]++(?:-[A-Za-z]++)++|(?i:cc|fixes|closes|refs?|link|bug|resolves|author)): ")
_LINE = re.compile(r"(?m)^.*+")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    if diff := _DIFF.search(source):
        source = source[: diff.start()]
    subject = _SUBJECT.match(source)
    assert subject, "every part of the pattern is optional"
    yield subject.span("comments")
    if not _GENERATED.match(subject["text"]):
        yield subject.span("text")
    body = subject.end()
    for start, end in text.blocks(source[body:], options):
        yield body + start, body + end


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options, inline_markup)
    for line in _LINE.finditer(block):
        if line[0].startswith("#"):
            out.mark("comment", *line.span())
    read_lines(out, (line.span() if _is_prose(line[0]) else (0, 0) for line in _LINE.finditer(block)))
    return out.finish()


def _is_prose(line: str) -> bool:
    if _TRAILER.match(line) or is_code_line(line.strip()):
        return False
    return not line.startswith(("    ", "\t")) or has_row_of_words(line)

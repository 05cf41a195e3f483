"""A commit message: its subject and body, without Git's comments, the diff, trailers and pasted code."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder
from eggcorn.formats.code_lines import has_row_of_words, is_code_line
from eggcorn.formats.lines import inline_markup, read_lines
from eggcorn.formats.markup import text
from eggcorn.formats.spans import Span

# Git's `core.commentChar` may be anything. These are the ones that it picks from by itself, and no prose starts so.
_COMMENT = r"(?:#|(?:[;@!$%^&|:~]|//)(?!\S))"
# Its template ends the message, and has a line with nothing but the mark, or a tab after it.
_TEMPLATE_END = re.compile(r"\n(\S{1,8})(?:\t.*+|\r?)\s*+\Z")
_DIFF = re.compile(r"(?m)^(?:\S{1,8} -{8,} >8 -{8,}|diff --(?:git|cc) )")
_SUBJECT = re.compile(
    rf"(?P<comments>(?:\s|{_COMMENT}.*+)*+)"
    r"(?:(?:fixup|squash|amend)! |\[[^\]\n]*+\] |[\w./*,-]++(?:\([^)\n]*+\))?!?: )*+(?P<text>.*+)"
)
_GENERATED = re.compile(r"Merge (?:branch|pull request|remote-tracking branch|tag) ")
_COMMENT_LINE = re.compile(rf"(?m)^{_COMMENT}.*+")
_TRAILER = re.compile(r"(?:[A-Za-z]++(?:-[A-Za-z]++)++|(?i:cc|fixes|closes|refs?|link|bug|resolves|author)): ")
_LINE = re.compile(r"(?m)^.*+")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    if diff := _DIFF.search(source):
        source = source[: diff.start()]
    source = _without_template(source)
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
    for comment in _COMMENT_LINE.finditer(block):
        out.mark("comment", *comment.span())
    read_lines(out, (line.span() if _is_prose(line[0]) else (0, 0) for line in _LINE.finditer(block)))
    return out.finish()


def _without_template(source: str) -> str:
    """For a comment mark that could also begin a line of prose."""
    end = _TEMPLATE_END.search(source, max(0, len(source) - 500))
    if not end or end[1].isalnum() or _COMMENT_LINE.match(end[1]):
        return source
    lines = source[: end.start()].split("\n")
    while lines and lines[-1].startswith(end[1]):
        lines.pop()
    return "\n".join(lines) if len(lines) < source.count("\n", 0, end.start()) else source


def _is_prose(line: str) -> bool:
    if _COMMENT_LINE.match(line) or _TRAILER.match(line) or is_code_line(line.strip()):
        return False
    return not line.startswith(("    ", "\t")) or has_row_of_words(line)

"""Plain text: hard-wrapped, or a paragraph, sentence, title or list item to a line."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import LONG_BLOCK, SENTENCE_AT_LINE_END, Builder
from eggcorn.formats.lines import inline_markup, read_lines
from eggcorn.formats.markup.fences import FENCE, fence_end
from eggcorn.formats.scanning import Lookahead, cut_further
from eggcorn.formats.spans import Span

_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*+\n)++")
_FENCE = re.compile(FENCE)
_COMMENT = re.compile(r"(?m)^#[^\r\n]*+")
_LINE = re.compile(r"(?:>[> ]*+)?([^\n\f\u2029]*+)[\n\f\u2029]?")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    for outer in _unfenced(source):
        for start, end in cut_further(source, *outer, _BLANK_LINES):
            if end - start > LONG_BLOCK:
                yield from cut_further(source, start, end, SENTENCE_AT_LINE_END)
            else:
                yield start, end


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options, inline_markup)
    if "#" in block:
        for comment in _COMMENT.finditer(block):
            out.mark("comment", *comment.span())
    if fence := _FENCE.search(block) if "```" in block else None:
        out.guess_from(fence.start())
    read_lines(out, (line.span(1) for line in _LINE.finditer(block)))
    return out.finish()


def _unfenced(source: str) -> Iterator[Span]:
    start = 0
    if "```" in source:
        ahead = Lookahead(source)
        for opener in _FENCE.finditer(source):
            # In plain text a row of tildes is a rule.
            if opener.start() >= start and opener["fence"][0] == "`" and (end := fence_end(opener, ahead)):
                yield start, opener.start()
                start = end
    yield start, len(source)

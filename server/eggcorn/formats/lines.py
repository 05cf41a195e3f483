"""Prose without a markup language, in plain text, commit messages and comments: which lines run on?"""

import re
from collections.abc import Iterable, Iterator

from eggcorn.formats.builder import Builder, Edit
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.spans import Span

# The opening backtick follows no letter. The closing one follows no space, and is no apostrophe at the end of a row
# of words. That rules out don`t and `old quotes'.
BACKTICKED = (
    r"(?::[\w:.+-]{1,40}:)?(?<![\w`])(?P<ticks>`{1,3}+)(?![^`\s]{0,300}+\s[^`]{1,300}+(?<=\w)`[a-z]{1,2}\b)"
    r"[^`]{1,300}+(?<!\s)(?P=ticks)_{0,2}"
)
_INLINE = re.compile(rf"(?=[:`]){BACKTICKED}")
# Only a lexicon could tell "com-mittee" from "well-known", and neither half of the first is a word.
_BROKEN_WORD = re.compile(r"\b[^\W\d_]++-\r?\n[ \t]*+[a-z][^\W\d_]*+")
_BULLET = re.compile(r"(?:[-*+•◦‣▪–]|#{1,6}|\(?(?:\d{1,3}|[a-z])\)|\d{1,3}\.)\s++(?:\[[ xX]\]\s++)?")
_RULE = re.compile(r"[-=~_*#+^.|/\s]*+")
# In most languages a word of two letters leads on to another, and a title of courtesy is as short as this.
_UNFINISHED = re.compile(r"(?:[,;(]|(?<![\w'’.-])(?:[a-z]{1,2}|[A-Z][a-z]{1,2}\.))$")
_SHORT_WORD = re.compile(r" [a-z]{3,4}$")
_COLUMN_RULE = re.compile(r"[-=]{2,}+(?: ++[-=]{2,}+)++")
_UNDERLINE = re.compile(r"([-=~^*+#])\1++")
_NARROWEST_WRAP, _WIDEST_WRAP = 45, 130


def broken_words(text: str) -> Iterator[Edit]:
    if "-\n" in text or "-\r" in text:
        yield from ((*word.span(), PLACEHOLDER) for word in _BROKEN_WORD.finditer(text))


def inline_markup(text: str) -> Iterator[Edit]:
    code = [(*match.span(), PLACEHOLDER) for match in _INLINE.finditer(text)] if "`" in text else []
    done = 0
    for edit in sorted([*code, *broken_words(text)]):
        if edit[0] >= done:
            done = edit[1]
            yield edit


def read_lines(out: Builder, lines: Iterable[Span]) -> None:
    """Read lines, given without their margins. An empty span ends the passage, as a blank line does."""
    previous, title, in_table = "", (0, 0), False
    for start, end in lines:
        padded = out.source[start:end]
        line = padded.strip()
        if _RULE.fullmatch(line):
            if previous and len(previous) <= len(line) < 2 * len(previous) and _UNDERLINE.fullmatch(line):
                out.mark("underline", *title)
                out.mark("target", *title, previous)
            if _COLUMN_RULE.fullmatch(line):
                in_table = True
                out.mark("columns", *title)
            in_table &= bool(line)
            previous = ""
            continue
        start += len(padded) - len(padded.lstrip())
        end = start + len(line)
        title = start, end
        if line[0] == line[-1] == "|" or in_table:
            out.mark("columns", start, end)
        if bullet := _BULLET.match(line):
            start += bullet.end()
        if bullet or not previous or not _runs_on(previous, line):
            out.close()
        out.add_line(start, end)
        previous = "" if bullet and line[0] == "#" else line
    out.close()


def _runs_on(line: str, following: str) -> bool:
    if _UNFINISHED.search(line, max(0, len(line) - 6)):
        return True
    if following[0].islower():
        return not (_is_list_entry(line) and _is_list_entry(following))
    # A wrapped line is nearly full. A title is short, and a paragraph on one line is long.
    next_word = following.partition(" ")[0]
    is_full = len(line) + len(next_word) >= 0.8 * len(following)
    return is_full and (_NARROWEST_WRAP <= len(line) <= _WIDEST_WRAP or bool(_SHORT_WORD.search(line[-5:])))


def _is_list_entry(line: str) -> bool:
    return line.count(" ") < 2 and line[-1].isalnum()

"""Comments and docstrings. A block is one of them, or a run of line comments; `comment_text.py` reads what is in it."""

import re
from collections.abc import Iterator
from functools import cache

from eggcorn.formats.block import Block, ParseOptions
from eggcorn.formats.builder import Builder
from eggcorn.formats.code.comment_text import read_comment
from eggcorn.formats.code.languages import LANGUAGES
from eggcorn.formats.scanning import Lookahead
from eggcorn.formats.spans import Span

_DOCSTRING_LANGUAGES = ("code:python", "code:julia", "code:elixir")
_DOCSTRING_LEAD = re.compile(r"(?:\A\s*+|[^\s(,\[{=+%\\]\s*\n)[ \t]*+(?:[rRuU]|@(?:module|type)?doc (?:~S)?)?\Z")
_USED_AS_VALUE = re.compile(r"\s*+[,)\]]|\.| %")
_DOCSTRING = re.compile(r"""(?s)("{3}|'{3})(.*?)(?:\1)?\Z""")
_INDENTATION = re.compile(r"\n([ \t]*+)\S")
_STARRED_LINE = re.compile(r"(?:[ \t]*+\*(?!\*?\w))?(.*+)\n?")
_UNINDENTED = re.compile(r"\S[^\r\n]*+")
_NEXT_LINE = re.compile(r"\n[ \t]*+")
_MAX_RECOVERIES = 20
"""Each unclosed string costs a search to the end of the source."""


@cache
def _tokens(format: str) -> re.Pattern[str]:
    language = LANGUAGES[format.removeprefix("code:")]
    blocks = "|".join(rf"{opener}[\s\S]*?(?:{closer}|\Z)" for opener, closer in language.blocks) or "(?!)"
    return re.compile(rf"(?P<block>{blocks})|(?P<line>(?:{language.line}).*+)|{'|'.join(language.strings)}")


@cache
def _margins(format: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for the inside of a block comment, and for the text of each line in a run of line comments."""
    language = LANGUAGES[format.removeprefix("code:")]
    opener, closer = language.blocks[0] if language.blocks else ("(?!)", "(?!)")
    return (
        re.compile(rf"(?s){opener}[*!<|]*+(.*?)(?:{closer})?\Z"),
        re.compile(rf"(?m)^[ \t]*+(?:{language.line})(?:[/#;:!<|^'*-]*+(?=\s|$)|[/#;]*+)(.*+)"),
    )


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    tokens = _tokens(options.format)
    ahead = Lookahead(source)
    at = recoveries = 0
    while token := tokens.search(source, at):
        start, at = token.span()
        if token["line"]:
            at = _run_end(tokens, token)
        elif (
            at == len(source)
            and recoveries < _MAX_RECOVERIES
            and not source.endswith(('"""', "*/"))
            and options.format != "code:yaml"
        ):
            recoveries += 1
            at = ahead.paragraph_end(start)
            # An empty block tells `read` that a string or comment was left open.
            yield start, start
        if (
            token["line"]
            or token["block"]
            or (options.format in _DOCSTRING_LANGUAGES and _is_docstring(source, start, at))
        ):
            yield start, at


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options)
    if not block:
        out.guess_from(0)
    block_comment, line_comment = _margins(options.format)
    if docstring := _DOCSTRING.match(block):
        if docstring[1] == "'''":
            out.escape = _apart_from_closer
        margin = min(map(len, _INDENTATION.findall(block)), default=0)
        lines = re.compile(rf"[ \t]{{0,{margin}}}+(.*+)\n?").finditer(block, *docstring.span(2))
    elif inside := block_comment.match(block):
        lines = _STARRED_LINE.finditer(block, *inside.span(1))
        out.mark("comment", 0, len(block))
    else:
        lines = line_comment.finditer(block)
        for comment in _UNINDENTED.finditer(block):
            out.mark("comment", *comment.span())
    read_comment(out, [line.span(1) for line in lines])
    return out.finish()


def _apart_from_closer(before: str, text: str) -> str:
    """A last apostrophe would close a docstring in single quotes too early."""
    return text[:-1] + "’" if text.endswith("'") and len(text) > 1 else text


def _run_end(tokens: re.Pattern[str], first: re.Match[str]) -> int:
    """Line comments run on while each starts in the same column, with no code before it."""
    source, end = first.string, first.end()
    column = first.start() - source.rfind("\n", 0, first.start())
    while (margin := _NEXT_LINE.match(source, end)) and len(margin[0]) == column:
        if (
            not source.startswith(first[0][0], margin.end())
            or not (token := tokens.match(source, margin.end()))
            or not token["line"]
        ):
            break
        end = token.end()
    return end


def _is_docstring(source: str, start: int, end: int) -> bool:
    """A triple-quoted string that is a statement by itself."""
    if not source.startswith(('"""', "'''"), start) or _USED_AS_VALUE.match(source, end):
        return False
    return bool(_DOCSTRING_LEAD.search(source, max(0, start - 200), start))

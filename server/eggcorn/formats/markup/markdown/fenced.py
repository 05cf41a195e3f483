"""The prose in fenced blocks: MyST's directives, and the captions of Quarto's and R Markdown's chunks."""

import re
from collections.abc import Callable

from eggcorn.formats.builder import Builder
from eggcorn.formats.code_lines import looks_like_prose
from eggcorn.formats.markup import metadata, sphinx
from eggcorn.formats.spans import Span

ReadMarkdown = Callable[[str, int], None]
"""Reads a text that stands for the source from an offset on."""

_OPENER = re.compile(r"(?P<fence>([`~:])\2{2,}+) *+(?:\{(?P<name>[\w:-]++)(?P<options>.*)\}|ad-(?P<callout>\w++))?.*+")
_DIRECTIVE = re.compile(r"[`~:]++ *+\{(?P<name>[\w:-]++)\} *+(?P<argument>[^\r\n]*+)")
_OPTIONS = re.compile(
    r"[^\S\n]*+\n(?:---\s*?\n[\s\S]*?\n---[^\S\n]*+(?![^\n])"
    r"|(?: *+:[\w-]++:(?=\s).*+(?:\n|\Z)(?: ++\S.*+\n)*+)++)"
)
_OPTION_MARK = re.compile(r"(?m)^:(?=[\w-]++:)")
_CHUNK_OPTIONS = re.compile(r"[^\S\n]*+(?:\n(?:#|//|%%|--) ?\|.*+)++")
_CHUNK_MARK = re.compile(r"(?m)^(?:#|//|%%|--) ?\|")
_CALLOUT_OPTIONS = re.compile(r"[^\S\n]*+(?:\n(?:title|collapse|icon|color):.*+)++")
_TERM = re.compile(r"(?m)^\S.*+")
# The languages of chunks, which have the same form as a directive's name.
_ENGINES = ("r", "python", "julia", "ojs", "bash", "sh", "sql", "stan", "rcpp", "js", "css", "dot", "tikz", "asis")
_PROSE_ENGINES = ("asis", "block", "block2", "solution", "hypothesis")


def is_closed(source: str, start: int, end: int) -> bool:
    opener = _OPENER.match(source, start)
    return bool(opener and opener.end() < end and source[opener.end() : end].rstrip().endswith(opener["fence"]))


def read_fenced(out: Builder, start: int, lines: list[Span], read_markdown: ReadMarkdown) -> None:
    """`start` is that of the opening fence, and `lines` are the body's, without the margins of lists and quotes."""
    if not (opener := _OPENER.match(out.source, start)) or not (opener["name"] or opener["callout"]):
        return
    at = opener.end()
    body = without_margins(out.source, at, lines)
    if opener["callout"]:
        done = _read_options(out, _CALLOUT_OPTIONS, body, at)
        read_markdown(body[done:], at + done)
    elif (directive := _DIRECTIVE.match(out.source, start)) and directive["name"].lower() not in _ENGINES:
        _read_directive(out, directive, body, at, read_markdown)
    else:
        metadata.read_assignments(out, *opener.span("options"))
        done = _read_options(out, _CHUNK_OPTIONS, body, at)
        if opener["name"] in sphinx.PROSE_ARGUMENT or opener["name"] in _PROSE_ENGINES:
            read_markdown(body[done:], at + done)


def without_margins(source: str, at: int, lines: list[Span]) -> str:
    """The source from `at` on, at the same length: what stands before each line becomes spaces after the last."""
    parts: list[str] = []
    for start, end in lines:
        parts += " " * (start - at - 1), "\n", source[start:end].rstrip("\r\n")
        at = start + len(parts[-1])
    return "".join(parts)


def _read_directive(out: Builder, directive: re.Match[str], body: str, at: int, read_markdown: ReadMarkdown) -> None:
    name = sphinx.directive_name(directive["name"])
    if name in sphinx.PROSE_ARGUMENT:
        read_markdown(directive["argument"], directive.start("argument"))
    done = _read_options(out, _OPTIONS, body, at) or _read_options(out, _CHUNK_OPTIONS, body, at)
    if name not in sphinx.PROSE_BODY:
        if name in sphinx.CODE_BODY or not looks_like_prose(body[done:]):
            return
        out.mark("guessed", at + done, at + len(body))
    if name == "glossary":
        for term in _TERM.finditer(body, done):
            out.mark("link", at + term.start(), at + term.end())
    read_markdown(body[done:], at + done)


def _read_options(out: Builder, pattern: re.Pattern[str], body: str, at: int) -> int:
    """Read the options that the body opens with, and return their length."""
    if not (options := pattern.match(body)):
        return 0
    text = _CHUNK_MARK.sub(lambda mark: " " * len(mark[0]), _OPTION_MARK.sub(" ", options[0]))
    metadata.read_yaml(out, text, 0, len(text), at)
    return options.end()

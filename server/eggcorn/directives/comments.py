"""Where a source's real comments are. One that a code example merely shows is not among them."""

import re
from collections.abc import Iterator

from eggcorn.formats.code.languages import LANGUAGES
from eggcorn.formats.scanning import BLANK_LINE, ParseOptions, Span

# Each pattern also matches what can hide a comment, so that the scan steps over it.
_HTML = re.compile(
    r"""(?P<comment><!--.*?(?:-->|\Z))
    | <(?P<raw>script|style|textarea|xmp)\b.*?(?:</(?P=raw)|\Z)
    | <[a-z](?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^<>])*+""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_LATEX = re.compile(
    r"""(?P<comment>%[^\r\n]*)
    | \\begin\{(?P<raw>[A-Za-z]{0,20}(?:erbatim|listing|minted|code|alltt)[a-z]{0,20}\*?)\}.*?(?:\\end\{(?P=raw)\}|\Z)
    | \\(?:url|href|lstinline|mintinline\{\w*\})\{[^}\r\n]*
    | \\(?:verb\*?|lstinline|mintinline\{\w*\})(?P<fence>[^\sA-Za-z])[^\r\n]*?(?:(?P=fence)|(?=[\r\n])|\Z)
    | \\[\\%]""",
    re.VERBOSE | re.DOTALL,
)
_TYPST = re.compile(
    r"""(?P<comment>//[^\r\n]*|/\*.*?(?:\*/|\Z))
    | (?P<fence>`{3,}+).*?(?:(?P=fence)|\Z)
    | `[^`]*`
    | "[^"\r\n]*"
    | https?://\S*
    | \\.""",
    re.VERBOSE | re.DOTALL,
)
_HASH_LINE = re.compile(r"(?<![^\r\n])(?:\# -+ >8 -+.*|(?P<comment>\#[^\r\n]*))", re.DOTALL)
_PATTERNS = {"html": _HTML, "latex": _LATEX, "typst": _TYPST, "git-commit": _HASH_LINE, "text": _HASH_LINE}

_MARKDOWN_OPENER = re.compile(r"(?:<!--|\{/\*)(?=\s*eggcorn:)", re.IGNORECASE)
_LINE = re.compile(r"([^\S\r\n]*+)([^\r\n]*)")
_RST_LITERAL = re.compile(
    r"\.\. +(?:code|code-block|sourcecode|parsed-literal|raw|math|doctest|testcode) ?::|(?!\.\. ).*::\s*$"
)


def comments(source: str, format: str, until: int) -> Iterator[Span]:
    """In order, with their markers. It may leave out those that start after `until` or hold no directive."""
    if format == "markdown":
        return _markdown(source, until)
    if format == "rst":
        return _rst(source, until)
    if format.startswith("code:"):
        return _code(source, format, until)
    return _scan(_PATTERNS[format], source, until) if format in _PATTERNS else iter(())


def _scan(pattern: re.Pattern[str], source: str, until: int) -> Iterator[Span]:
    for match in pattern.finditer(source):
        if match.start() > until:
            return
        if match["comment"]:
            yield match.span()


def _markdown(source: str, until: int) -> Iterator[Span]:
    """Rendering escapes code and passes comments through, and is ten times as fast as reading the parser's events.

    So label each would-be directive with its offset, render, and see which labels are still in a comment.
    """
    import pyromark

    paragraph_end = re.compile(BLANK_LINE).search(source, until)
    head = source[: paragraph_end.end()] if paragraph_end else source
    labelled, count = _MARKDOWN_OPENER.subn(
        lambda opener: f"<!--@{opener.start()}@{'' if opener[0] == '<!--' else '-->'}", head
    )
    if not count:
        return
    labelled = labelled.encode(errors="replace").decode()  # Rust takes no lone surrogate.
    options = pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS | pyromark.Options.ENABLE_FOOTNOTES
    html = pyromark.html(labelled, options=options)
    end = 0
    for start, _ in _scan(_HTML, html, html.rfind("<!--@")):
        label = re.match(r"<!--@([0-9]+)@", html[start : start + 20])
        if label and int(label[1]) >= end and (opener := _MARKDOWN_OPENER.match(source, int(label[1]))):
            end = source.find("-->" if opener[0] == "<!--" else "*/}", opener.end()) + 3
            if end < 3:
                return  # Still being typed.
            yield opener.start(), end


def _rst(source: str, until: int) -> Iterator[Span]:
    literal_indent: int | None = None
    for line in _LINE.finditer(source):
        if line.start() > until:
            return
        indent, text = len(line[1].expandtabs()), line[2]
        if not text or (literal_indent is not None and indent > literal_indent):
            continue
        literal_indent = indent if "::" in text and _RST_LITERAL.match(text) else None
        if text.startswith(".. "):
            yield line.span(2)


def _code(source: str, format: str, until: int) -> Iterator[Span]:
    from eggcorn.formats.code.comments import blocks

    openers = [re.compile(opener) for opener, _ in LANGUAGES[format.removeprefix("code:")].blocks]
    for start, end in blocks(source, ParseOptions(format, frozenset(), frozenset())):
        if start > until:
            return
        if any(opener.match(source, start) for opener in openers):
            yield start, end
        elif not source.startswith(('"', "'''"), start):
            yield from (line.span(2) for line in _LINE.finditer(source, start, end))

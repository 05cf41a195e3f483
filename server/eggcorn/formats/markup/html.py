"""HTML, and the HTML and JSX inside Markdown. Tags are read as a flat stream, so missing end tags cost nothing."""

import re
from collections.abc import Iterator
from html import escape, unescape

from eggcorn.formats.block import Block, ParseOptions, Scope
from eggcorn.formats.builder import Builder, Edit, same_language
from eggcorn.formats.names import name_set
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import BLANK_LINE, Lookahead, balanced, cut
from eggcorn.formats.spans import Span

_INLINE = name_set(
    "a abbr b bdi bdo big cite data del dfn em font i ins label mark nobr q ruby s small span strike strong time u wbr"
)
_CODE = name_set("code kbd samp tt var math svg inlinecode")
_HIDDEN = name_set("sup sub rt rp")
OPAQUE = "script|style|pre|textarea|xmp|codeblock|mermaid"
"""Elements that hold no prose and may hold blank lines."""
_SKIPPED = _CODE | _HIDDEN | frozenset(OPAQUE.split("|"))
_MAY_HOLD_CODE = re.compile(r"<(?:Terminal|Console|\w*Playground|\w*Highlighter)\b|<[A-Z][^<>]*?\slanguage=")
_VOID = name_set("area base br col embed hr img input link meta source track wbr")
_ENDED_BY_A_SIBLING = name_set("p li dt dd td th option")
_CELLS = ("td", "th")

EXPRESSION = balanced("{", "}", 8, r""""[^"\n]{0,500}+"|(?<!\w)'[^'\n]{0,500}+'|`[^`]{0,5000}+`""")
"""JavaScript between braces."""
_SERVER_CODE = r"<\?(?:php\b|=)|<%(?=[\s=#@-])"
TAG = (
    r"<(?P<slash>/?)(?P<name>[A-Za-z][\w:.-]*+)"
    rf"""(?:[^<>"'{{]++|"[^"]{{0,2000}}+"|(?<==)'[^']{{0,2000}}+'|{EXPRESSION}|["'{{]|<[?%][^<\n]{{0,500}}?[?%]>)*+"""
    r"(?P<shut>>?)"
)
TEMPLATE = r"\{\{\{?+(?:[^{}]++|\{[^{}]{0,200}+\}){0,50}+\}\}\}?|\{%[^{}]{0,500}+\}|\{#\s[^{}]{0,2000}?#\}"
"""A placeholder, statement or comment of Jinja, Liquid, Hugo or mdBook."""
_ENTITY = r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,32});?"
_MARKUP = re.compile(
    rf"(?=[<&{{])(?:{TAG}|(?P<comment><!--)|(?P<server>{_SERVER_CODE})|<[!?](?:[^<>]*+>|[^<\n]*+)"
    rf"|(?P<entity>{_ENTITY})|(?P<template>{TEMPLATE}))"
)
_MARKS = re.compile(
    rf"(?P<server>{_SERVER_CODE})|<(?:(?P<comment>!--)|"
    rf"(?P<element>{OPAQUE}|svg|math|code)\b|/(?:p|li|tr|h[1-6]|div|dd)>)",
    re.IGNORECASE,
)
_ATTRIBUTE = re.compile(rf"""\s([^\s=<>"'{{]++)\s*+=\s*+("[^"]*+"|'[^']*+'|{EXPRESSION}|[^\s>]++)""")
_ATTRIBUTE_HINT = re.compile(r"(?i)#|alt|title|label|lang|spellcheck|placeholder|description|caption|summary")
PROSE_ATTRIBUTES = name_set(
    "alt title aria-label placeholder label description caption summary subtitle fig-alt fig-cap"
)
_DESCRIPTION = re.compile(r"""(?i)\s(?:name|property)=["']?(?:\w++:)?(?:description|title)\b""")
_IN_ATTRIBUTE = re.compile(rf"(?P<entity>{_ENTITY})|{TEMPLATE}|<[?%].{{0,500}}?[?%]>|<[^<>]*+>|`[^`]++`|\$[^$]++\$")


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    ahead = Lookahead(source)

    def end(opener: re.Match[str]) -> int:
        return _server_code_end(opener, ahead) or opener.end() if opener["server"] else region_end(opener, ahead)

    return cut(source, _MARKS, end)


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options, escape=escaped)
    read_html(out, 0, len(block), Lookahead(block))
    end_inline_scopes(out, len(block))
    return out.finish()


def escaped(before: str, text: str) -> str:
    return escape(text, quote=False)


def region_end(opener: re.Match[str], ahead: Lookahead) -> int:
    """The end of the comment or element that a match opens, or of the match itself when nothing closes it."""
    at = opener.end()
    return (_comment_end(at, ahead) if opener["comment"] else _element_end(opener["element"], at, ahead)) or at


def read_html(out: Builder, at: int, end: int, ahead: Lookahead) -> int:
    """Read `out.source[at:end]`, and return where reading stopped: later, if a skipped element reaches further."""
    while at < end and (markup := _MARKUP.search(out.source, at, end)):
        out.copy(at, markup.start())
        start, at = markup.span()
        if markup["name"]:
            at = read_tag(out, markup, ahead)
        elif markup["comment"]:
            at = _comment_end(at, ahead) or _unclosed(out, at, ahead)
            out.mark("comment", start, at)
        elif markup["server"]:
            at = _server_code_end(markup, ahead) or _unclosed(out, at, ahead)
            out.placeholder(start, at)
        elif markup["template"]:
            out.placeholder(start, at)
        elif markup["entity"]:
            out.put(_entity_reading(markup[0]), start, at)
    out.copy(at, end)
    return max(at, end)


def read_tag(out: Builder, tag: re.Match[str], ahead: Lookahead, in_sentence: bool = False) -> int:
    """Read a match of `TAG`. `in_sentence` says that an element which HTML does not know is part of a sentence."""
    name = tag["name"].lower()
    start, end = tag.span()
    if not tag["shut"]:
        out.close()
        out.mark("guessed", start, _paragraph_end(out.source, end, ahead))
        return min(end, _paragraph_end(out.source, start + 1, ahead))
    is_empty = name in _VOID or tag[0].endswith("/>")
    is_inline = in_sentence or name in _INLINE or name in _HIDDEN
    if name in _SKIPPED and not tag["slash"] and not is_empty:
        end, is_empty = _element_end(name, end, ahead) or _unclosed(out, end, ahead), True
    if name in _CODE or name == "img" or (in_sentence and is_empty):
        out.placeholder(start, end)
    elif name == "br" and out.source[end : end + 80].lstrip()[:1].islower():
        out.put(" ", start, end)
    elif not is_inline:
        if out.scopes and name != "br":
            end_inline_scopes(out, start)
        out.close()
    if out.scopes:
        _end_scopes(out, name, bool(tag["slash"]), is_inline, start)
    if not tag["slash"]:
        scope = Scope(name, "cell" if name in _CELLS else None)
        if _MAY_HOLD_CODE.match(tag[0]):
            scope = scope._replace(role="guessed")
        if _ATTRIBUTE_HINT.search(out.source, tag.end("name"), tag.end()):
            scope = _read_attributes(out, tag, scope)
        if not is_empty:
            _begin_scope(out, scope, is_inline, start)
    return end


def read_attribute(out: Builder, start: int, end: int) -> None:
    """Read a quoted value as prose."""
    quote = out.source[start]
    if quote in "\"'" and end - start > 2:
        entity = escape(quote)
        out.aside(start + 1, end - 1, _in_attribute, lambda before, text: escaped(before, text).replace(quote, entity))


def end_inline_scopes(out: Builder, at: int) -> None:
    """An inline element that is not closed ends with its paragraph."""
    while out.scopes and out.scopes[-1].name.startswith("<"):
        _end_scope(out, at)


def _read_attributes(out: Builder, tag: re.Match[str], scope: Scope) -> Scope:
    for attribute in _ATTRIBUTE.finditer(out.source, tag.end("name"), tag.end()):
        key, value = attribute[1].lower(), attribute[2].strip("\"'{}")
        if key in ("lang", "xml:lang") and value[:2].isalpha() and "{" not in attribute[2]:
            scope = scope._replace(language=value)
        elif key == "spellcheck" and value.lower() == "false":
            scope = scope._replace(role="meant")
        elif key in ("href", "to") and "#" in value:
            out.mark("link", 0, 0, value.partition("#")[2])
        elif key in PROSE_ATTRIBUTES or (key == "content" and _DESCRIPTION.search(tag[0])):
            read_attribute(out, *attribute.span(2))
            # Only a component's own code knows what it does with a property.
            if tag["name"] not in (scope.name, scope.name.upper()):
                out.mark("guessed", *attribute.span(2))
    if scope.name == "html" and scope.language:
        out.declare(scope.language)
    if scope.role == "meant":
        out.mark("meant", *tag.span())
    return (
        scope._replace(language=None) if scope.name == "html" or same_language(scope.language, out.language) else scope
    )


def _begin_scope(out: Builder, scope: Scope, is_inline: bool, start: int) -> None:
    """Only an element with an effect is followed, and those of its name inside it, to find its end tag."""
    name = "<" * is_inline + scope.name
    if scope.role or scope.language or any(name == other.name for other in out.scopes):
        if is_inline and scope.language:
            out.placeholder(start, start + 1)
            out.suspend()
        out.enter(scope._replace(name=name), start)


def _end_scopes(out: Builder, name: str, is_end_tag: bool, is_inline: bool, at: int) -> None:
    names = [scope.name for scope in out.scopes]
    if is_end_tag and (own := "<" * is_inline + name) in names:
        for _ in range(names[::-1].index(own) + 1):
            _end_scope(out, at)
    elif names[-1] in _ENDED_BY_A_SIBLING and not is_inline:
        is_sibling = not is_end_tag and name in _ENDED_BY_A_SIBLING and (name != "p" or names[-1] == "p")
        is_parent = is_end_tag and (name in ("tr", "table", "ul", "ol", "dl", "select") or names[-1] == "p")
        if (is_sibling or is_parent) and name not in _CODE:
            _end_scope(out, at)


def _end_scope(out: Builder, at: int) -> None:
    if out.scopes[-1].language and out.scopes[-1].name.startswith("<"):
        out.resume()
    out.leave(at)


def _entity_reading(entity: str) -> str:
    reading = unescape(entity)
    return reading if len(reading) <= 2 else PLACEHOLDER if entity.endswith(";") else entity


def _in_attribute(text: str) -> Iterator[Edit]:
    for match in _IN_ATTRIBUTE.finditer(text):
        yield *match.span(), _entity_reading(match[0]) if match["entity"] else PLACEHOLDER


def _comment_end(start: int, ahead: Lookahead) -> int | None:
    closer = ahead.find("-->", start)
    return closer.end() if closer else None


def _server_code_end(opener: re.Match[str], ahead: Lookahead) -> int | None:
    closer = ahead.find(re.escape(opener[0][1]) + ">", opener.end())
    return closer.end() if closer else None


def _element_end(name: str, start: int, ahead: Lookahead) -> int | None:
    """An element that opens again before it closes was never closed, unless it is of a kind that nests or quotes."""
    name = name.lower()
    slash = "/" if name in ("script", "svg") else "/?"
    tag = ahead.find(rf"(?i)<({slash}){name}(?![\w-])[^<>]*+>?", start)
    return tag.end() if tag and tag[1] else None


def _unclosed(out: Builder, start: int, ahead: Lookahead) -> int:
    out.guess_from(start)
    return _paragraph_end(out.source, start, ahead)


def _paragraph_end(source: str, start: int, ahead: Lookahead) -> int:
    boundary = ahead.find(rf"(?i){BLANK_LINE}|</?(?:p|li|td|th|h[1-6]|div)\b", start)
    return boundary.start() if boundary else len(source)

"""Markdown as blocks to show. Links and pictures give only their text, and HTML is shown as it was typed."""

import re
from collections.abc import Iterator
from itertools import accumulate, count, repeat
from typing import Any

import pyromark

from eggcorn.cli.reports.classroom.layout import BlockKind, LayoutBlock, Run, Style

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)
_STYLES: dict[str, Style] = {"Strong": "bold", "TableHead": "bold", "Emphasis": "italic", "Strikethrough": "strike"}
_KINDS: dict[str, BlockKind] = {"Heading": "heading", "CodeBlock": "code", "Item": "item", "BlockQuote": "quote"}
_INLINE = ("Strong", "Emphasis", "Strikethrough", "Link", "Image", "TableCell")
_TEXTS = {"Text": "{}", "Code": "{}", "Html": "{}", "InlineHtml": "{}", "FootnoteReference": "[{}]"}
_COMMENT = re.compile(r"\s*<!--[^>]*-->\s*")
_BREAKS = {"SoftBreak": " ", "HardBreak": "\n"}


def markdown_blocks(source: str) -> list[LayoutBlock]:
    blocks: list[LayoutBlock] = []
    inside: list[str] = []
    bullets: list[Iterator[str]] = []
    starts_block, prefix = True, ""
    for event, value, start, end in _events(source):
        if event in ("Start", "End"):
            tag, detail = _named(value)
            starts_block |= tag not in _INLINE
            if event == "End":
                if inside.pop() == "List":
                    bullets.pop()
                continue
            inside.append(tag)
            if tag == "List":
                bullets.append(repeat("• ") if detail is None else map("{}. ".format, count(detail)))
            elif tag == "Item":
                prefix = next(bullets[-1])
            elif tag == "FootnoteDefinition":
                prefix = f"[{detail}] "
            elif tag == "TableCell":
                prefix = "" if starts_block else " | "
        elif event in ("Html", "InlineHtml") and _COMMENT.fullmatch(value):
            continue
        elif event in _TEXTS or event in _BREAKS:
            if starts_block:
                kinds = [_KINDS[tag] for tag in inside if tag in _KINDS]
                blocks.append(LayoutBlock(kinds[-1] if kinds else "paragraph", len(bullets)))
            styles = {_STYLES[tag] for tag in inside if tag in _STYLES}
            if event == "Code":
                styles.add("code")
            text = _BREAKS.get(event) or _TEXTS[event].format(value)
            blocks[-1].runs.extend([Run(prefix, start, start), Run(text, start, end, frozenset(styles))])
            starts_block, prefix = False, ""
    return blocks


def _events(source: str) -> Iterator[tuple[str, Any, int, int]]:
    """The parser counts bytes, and findings count characters."""
    source = re.sub("^\ufeff", " ", source)
    character_at = list(accumulate((byte & 0xC0 != 0x80 for byte in source.encode()), initial=0))
    for event, span in pyromark.events_with_range(source, options=_OPTIONS):
        yield *_named(event), character_at[span["start"]], character_at[span["end"]]


def _named(value: Any) -> tuple[str, Any]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))

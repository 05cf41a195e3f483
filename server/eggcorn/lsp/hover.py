"""Hover: the alternatives with their probabilities, and the note."""

import re

from lsprotocol import types

from eggcorn.finding import Finding
from eggcorn.lsp.client import ClientCapabilities
from eggcorn.lsp.diagnostics import Json
from eggcorn.lsp.snapshot import Snapshot

_MARKUP = re.compile(r"[\\`*_\[\]<>&~#|$@]|:/|www\.|^[-+=]|^\d+[.)]", re.IGNORECASE)


def hover(snapshot: Snapshot, position: types.Position, capabilities: ClientCapabilities) -> Json | None:
    offset = snapshot.text.offset(position.line, position.character)
    for squiggle in snapshot.squiggles_at(offset, offset):
        if squiggle.finding.alternatives or squiggle.finding.note:
            kind = types.MarkupKind.Markdown if capabilities.markdown_hover else types.MarkupKind.PlainText
            contents = {"kind": kind.value, "value": _describe(squiggle.finding, capabilities.markdown_hover)}
            return {"contents": contents, "range": snapshot.text.ranges([squiggle[:2]])[0]}
    return None


def _describe(finding: Finding, markdown: bool) -> str:
    literal = _literal if markdown else str
    choices = "\n".join(f"- {literal(word)}: {_percent(chance)}" for word, chance in finding.alternatives)
    paragraphs = [f"Instead of “{literal(finding.reading)}”", choices] if choices else []
    if finding.note:
        paragraphs.append(literal(finding.note))
    return "\n\n".join(paragraphs)


def _literal(text: str) -> str:
    """A note comes from a file that anyone may have written, and must not become a link or an image.

    Text that could goes in a code span. Backslashes would do too, but Neovim shows them.
    """
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if _MARKUP.search(text) else text


def _percent(probability: float) -> str:
    if probability > 0.99:
        return "over 99%"
    return "under 1%" if probability < 0.01 else f"{probability:.0%}"

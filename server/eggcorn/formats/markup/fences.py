"""Fenced code, as Markdown has it and as plain text and Typst borrow it."""

import re

from eggcorn.formats.scanning import Lookahead

FENCE = r"(?m:^)(?P<margin> {0,3}+(?:(?:[-+*]|\d{1,9}[.)]) {1,4})?)(?P<fence>`{3,}+(?![^`\n]*+`)|~{3,}+)"


def fence_end(opener: re.Match[str], ahead: Lookahead) -> int | None:
    """Where the closing fence ends. None if it is missing, as it is when another opening fence comes first."""
    fence = opener["fence"][:12]
    indent = len(opener["margin"]) + 3
    closer = ahead.find(rf"\n {{0,{indent}}}{fence}{fence[0]}*+(?P<info>[^\n]*)", opener.end())
    return closer.end() if closer and not closer["info"].strip() else None

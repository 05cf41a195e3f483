"""The cells of an AsciiDoc table, each with the style that says whether it holds text, blocks or code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_COLUMNS = re.compile(r"""\bcols=(?:"([^"]*+)"|'([^']*+)'|([^,\]]*+))""")
_COLUMN = re.compile(r"\s*+(?:(\d{1,2})\*)?[<^>.\d%~]*+([a-z]?)")
_SEPARATOR = re.compile(r"""\bseparator=["']?([^\s"'\]\\])""")
_IS_DATA = re.compile(r"""\bformat=["']?[ctd]sv""")
_SPECIFIER = re.compile(
    r"(?<!\S)(?=\S)(?:(?P<across>\d*+)(?P<down>\.\d++)?[*+])?[<^>]?(?:\.[<^>])?(?P<style>[adehlmsv]?)\Z"
)
_LONGEST_SPECIFIER = 12
_FIELD = re.compile(r'[^,:;\t"\n]++')
_SPACES = re.compile(r"\s*+")


class TableCell(NamedTuple):
    start: int
    end: int
    style: str = ""
    """Asciidoctor's letter for it: "a" holds blocks, "l" is literal and "m" is monospaced."""
    is_guessed: bool = False


def cells(source: str, start: int, end: int, separator: str, attributes: str) -> Iterator[TableCell]:
    if separator in ",:" or _IS_DATA.search(attributes):
        yield from (TableCell(*field.span(), is_guessed=True) for field in _FIELD.finditer(source, start, end))
        return
    if chosen := _SEPARATOR.search(attributes):
        separator = chosen[1]
    styles = _column_styles(attributes)
    bars = [bar.start() for bar in re.compile(rf"(?<!\\){re.escape(separator)}").finditer(source, start, end)]
    specifiers = [
        _SPECIFIER.search(source, max(before + 1, bar - _LONGEST_SPECIFIER), bar)
        for before, bar in zip([start - 1, *bars], bars, strict=False)
    ]
    ends = [specifier.start() if specifier else bar for bar, specifier in zip(bars, specifiers, strict=True)]
    column, is_lost = 0, False
    for bar, specifier, cell_end in zip(bars, specifiers, [*ends[1:], end], strict=False):
        style = (specifier and specifier["style"]) or ("a" if is_lost else styles[column % len(styles)])
        spaces = _SPACES.match(source, bar + 1, cell_end)
        assert spaces
        # In a cell of blocks, a later line keeps its indent, which makes it literal.
        line_end = source.rfind("\n", *spaces.span()) if style == "a" and not is_lost else -1
        yield TableCell(line_end + 1 or spaces.end(), cell_end, style, is_lost)
        column += int((specifier and specifier["across"]) or 1)
        # After a cell that spans rows, only a full layout would tell which column a cell is in.
        is_lost |= bool(specifier and specifier["down"]) and len(set(styles)) > 1


def _column_styles(attributes: str) -> list[str]:
    styles: list[str] = []
    if columns := _COLUMNS.search(attributes):
        for text in re.split("[,;]", "".join(columns.groups(""))):
            if column := _COLUMN.match(text):
                styles += [column[2]] * int(column[1] or 1)
    return styles or [""]

"""The report for a person at a terminal: the place, the line with the word marked, and the fix."""

from collections.abc import Iterable
from typing import TextIO

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.places import Place, places
from eggcorn.cli.terminal import printable, wants_colour
from eggcorn.source.normal_forms import LINE_END

_CONTEXT = 45
_SUGGESTIONS = 3
_BOLD, _RED, _GREEN = "1", "1;31", "32"


def write(files: Iterable[CheckedFile], out: TextIO) -> None:
    colour = wants_colour(out)
    for file in files:
        for place in places(file):
            print(describe(place, colour), end="\n\n", file=out)


def describe(place: Place, colour: bool) -> str:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    finding = place.finding
    # GitHub Actions obeys a line of its log that starts with "::". The gutter guards the other lines from that.
    heading = f"./{place.heading}" if place.heading.lstrip().startswith("::") else place.heading
    before, word, after = excerpt(place.part.text, finding.start, finding.end)
    fixes = printable(", ".join(each.word for each in finding.alternatives[:_SUGGESTIONS]))
    lines = [
        f"{paint(printable(heading), _BOLD)} {printable(finding.message)} [{finding.code}]",
        f"  | {before}{paint(word, _RED)}{after}",
        f"  | {' ' * _width(before)}{paint('^' * _width(word), _RED)} {paint(fixes, _GREEN)}".rstrip(),
    ]
    if finding.note and finding.note not in finding.message:
        lines.append(f"  | {printable(finding.note)}")
    return "\n".join(lines)


def excerpt(text: str, start: int, end: int) -> tuple[str, str, str]:
    """What stands before the span on its line, the span, and what follows: short and printable, however long it is."""
    before = LINE_END.split(text[max(0, start - _CONTEXT - 1) : start])[-1]
    after = LINE_END.split(text[end : end + _CONTEXT + 1])[0]
    word = text[start:end]
    if len(before) > _CONTEXT:
        before = "…" + (before.partition(" ")[2] or before)
    if len(after) > _CONTEXT:
        after = (after.rpartition(" ")[0] or after) + "…"
    if len(word) > _CONTEXT:
        word = word[:_CONTEXT] + "…"
    return printable(before).lstrip(), printable(word), printable(after).rstrip()


def _width(text: str) -> int:
    """In a terminal's cells: an emoji takes two, a combining accent none."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return wcswidth(text)

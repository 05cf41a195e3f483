"""Makes a span of source read as a fix does, and touches only the letters that differ.

So markup, entities and line wraps inside the span stay. A fix that cannot keep the markup valid has no rewriting.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

Escape = Callable[[str, str], str]
"""Given the source so far and text to add to it, returns that text as valid source."""

# Emphasis must touch its words, and a comment must end at its line's end.
_FRAGILE = re.compile(r"[*_~=^`+/#%]")
_MARKUP_THAT_ENDS_ITSELF = re.compile(r"<[^<>]*+>|%.*+\n")
_COMMENT = re.compile(r"(?://|%).*+\Z")
_HARD_BREAK = re.compile(r"<br|(?:  |\\| \+)\r?\n", re.IGNORECASE)


class Unit(NamedTuple):
    """A letter, or a run of spaces, which reads as one space."""

    reading: str
    markup: str
    """What stands before it."""
    source: str


def rewritten(units: list[Unit], replacement: str, escape: Escape) -> str | None:
    new = " ".join(replacement.split())
    if deletions := list(_deletions(units, new)):
        clean = next(((start, end) for start, end in deletions if _can_delete(units[start:end])), None)
        if clean is None:
            return None
        start, end = clean
        units = [*units[:start], Unit("", units[start].markup, ""), *units[end:]]
        if "".join(unit.reading for unit in units).split() == new.split():
            return "".join(unit.markup + unit.source for unit in units)
    readings = _new_readings([unit.reading for unit in units], new)
    is_unwrapped = (
        own != " " and _HARD_BREAK.search(unit.source) for unit, (_, own, _) in zip(units, readings, strict=True)
    )
    if any(is_unwrapped) or not _keeps_markup_valid(units, readings):
        return None
    result = ""
    for unit, (before, own, after) in zip(units, readings, strict=True):
        result += unit.markup
        if before:
            result += escape(result, before)
        result += unit.source if own == unit.reading else escape(result, own)
        if after:
            result += escape(result, after)
    return result


def _deletions(units: list[Unit], new: str) -> Iterator[tuple[int, int]]:
    """Each word, with the space on one side, that the fix may have left out."""
    old = "".join(unit.reading for unit in units)
    for word in re.finditer(r"\S++", old):
        start, end = word.span()
        if (old[:start] + old[end:]).lower().split() == new.lower().split():
            if end < len(old):
                yield start, end + 1
            if start:
                yield start - 1, end


def _can_delete(units: list[Unit]) -> bool:
    return not (
        _COMMENT.search(units[0].markup)
        or any(unit.markup for unit in units[1:])
        or any(_HARD_BREAK.search(unit.source) for unit in units)
    )


def _new_readings(old: list[str], new: str) -> list[list[str]]:
    """For each unit: what is put before it, what it now reads, and what is put after it."""
    from rapidfuzz.distance import Levenshtein

    places = [index for index, reading in enumerate(old) if reading]
    readings = [["", reading, ""] for reading in old]
    for change, first, last, new_first, new_last in Levenshtein.opcodes("".join(old), new).as_list():
        if change == "equal":
            continue
        # A new letter takes the place of an old one, so it lands inside the same emphasis.
        added = new[new_first:new_last]
        for at in range(first, last):
            readings[places[at]][1], added = added[:1], added[1:]
        starts_word = last < len(places) and old[places[last - 1]] == " " and first == last and added[-1:] != " "
        if last and not starts_word:
            readings[places[last - 1]][2] += added
        else:
            readings[places[last]][0] += added
    return readings


def _keeps_markup_valid(units: list[Unit], readings: list[list[str]]) -> bool:
    """Fragile markup must keep a letter, or a space, wherever it had one beside it."""
    cuts = [0, *(index for index, unit in enumerate(units) if index and unit.markup), len(units)]
    runs = [
        ("".join(unit.reading for unit in units[start:end]), "".join(map("".join, readings[start:end])))
        for start, end in pairwise(cuts)
    ]
    return all(
        not _FRAGILE.search(_MARKUP_THAT_ENDS_ITSELF.sub("", units[cut].markup))
        or (_kind(left[-1:]), _kind(right[:1])) == (_kind(new_left[-1:]), _kind(new_right[:1]))
        for cut, ((left, new_left), (right, new_right)) in zip(cuts[1:], pairwise(runs), strict=False)
    )


def _kind(character: str) -> str:
    return "letter" if character.isalnum() else character

"""Confusion sets, and the CSV files that hold them, as people type them and as spreadsheets save them.

docs/confusion-sets.md describes the format. Start reading at `parse_sets`.
"""

import csv
import difflib
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from eggcorn.errors import BadSetting, UnreadableDocument
from eggcorn.installation import CONFUSION_SETS
from eggcorn.source.decoding import decode

MOST_WORDS_IN_A_MEMBER = 6

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'\A"?sep=([,;\t|])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")
_NAMED_CELL = re.compile(r'\s*"?(\w+)\s*=(.*)', re.DOTALL)
_MEMBER = re.compile(r"(?!-)(?=.*[^\W\d_])[\w' .-]+")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}(,\d{3}|\.\d00)")
_PLAIN_TYPING = str.maketrans("’‘ʼ´`‐‑", "'''''--", "\u00ad\u200b\ufeff")
_NAMES = {"mu": "mu", "μ": "mu", "µ": "mu", "note": "note"}
_COLUMN_NAMES = _NAMES | dict.fromkeys(
    ("notes", "explanation", "hint", "comment", "hinweis", "notiz", "erklärung", "kommentar"), "note"
)
_UNREAD = "unread"
_NUMBERED_HEADING = re.compile(r"[^\W\d_]{3,}[ _]?\d{1,2}")
_WORD_HEADING = re.compile(
    r"((first|second|third|confused|confusable|confusion) )?"
    r"(words?|members?|sets?|options?|variants?|alternatives?|column|(in)?correct|right|wrong|confused with"
    r"|wort|wörter|variante|spalte|richtig|falsch)([ _]?\d+|[ _][a-z])?"
)


@dataclass(frozen=True)
class ConfusionSet:
    members: tuple[str, ...]
    """With straight apostrophes and single spaces. No two differ by case alone, and matching ignores case."""
    mu: float | None = None
    note: str | None = None


@dataclass(frozen=True)
class SetsFile:
    sets: tuple[ConfusionSet, ...]
    notices: tuple[str, ...]
    """What was skipped and why, each with its file and line."""


def read_sets(path: Path | str) -> SetsFile:
    """Raises BadSetting, with the file and the line."""
    path = Path(path)
    if path.suffix.lower() in {".xlsx", ".xls", ".ods", ".numbers"}:
        raise BadSetting(f"{path}: this is a spreadsheet's own format; save it as CSV")
    try:
        text = decode(path.read_bytes()).text
    except OSError as error:
        raise BadSetting(f"{path}: cannot read the sets file: {error.strerror}") from error
    except UnreadableDocument as error:
        raise BadSetting(f"{path}: cannot read the sets file: {error}") from error
    return parse_sets(text, str(path))


@lru_cache(maxsize=8)
def shipped_sets(name: str) -> tuple[ConfusionSet, ...]:
    """The sets for a base language code such as "en", or its phrases for "en-phrases". Most languages have none."""
    path = CONFUSION_SETS / f"{name}.csv"
    return parse_sets(path.read_text(encoding="utf-8"), str(path)).sets if path.is_file() else ()


def parse_sets(text: str, name: str) -> SetsFile:
    """Read a sets file's text. `name` is for messages."""
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", text))
    declared = _SEPARATOR_LINE.match(text)
    # Lines are emptied rather than removed, so that the others keep their numbers.
    text = _COMMENT_LINE.sub("", _SEPARATOR_LINE.sub("", text))
    separator = declared[1] if declared else _likeliest_separator(text)

    sets: list[ConfusionSet] = []
    notices: list[str] = []
    columns: dict[int, str] = {}
    for line, cells in _rows(text, separator, name):
        filled = [cell.strip() for cell in cells if cell.strip()]
        if len(filled) == 1 and len(cells) == 1 and sets and re.fullmatch(r"[\w']+([,;\t|][\w']+)+", filled[0]):
            raise BadSetting(f"{name}:{line}: the rest of the file separates its cells with “{separator}”")
        if len(filled) == 1:
            notices.append(f"{name}:{line}: skipped “{filled[0]}”: a set needs two or more cells")
        elif not sets and _is_header(filled):
            columns = _columns(cells)
            unread = "".join(f", and the column “{cells[i].strip()}”" for i in columns if columns[i] == _UNREAD)
            notices.append(f"{name}:{line}: skipped the headings{unread}")
        else:
            try:
                found = _set_of(cells, columns)
            except ValueError as error:
                raise BadSetting(f"{name}:{line}: {error}") from error
            if len(found.members) > 1:
                sets.append(found)
                notices += (f"{name}:{line}: {doubt}" for doubt in _doubts(found.members))
            else:
                notices.append(f"{name}:{line}: skipped: a set needs two words that differ by more than their case")
    if not sets:
        notices.append(f"{name}: holds no sets; write one set a row, such as: their,there")
    return SetsFile(tuple(sets), tuple(notices))


def _doubts(members: tuple[str, ...]) -> Iterator[str]:
    shortest = min(len(member.split()) for member in members)
    for member in members:
        if len(member.split()) > shortest + 1:
            yield f"“{member}” is read as a member of the set; if it is an explanation, start it with note="
        elif re.search(r"[\d._]", member):
            yield f"“{member}” can be suggested, but words with digits or full stops are not checked"


def write_sets(sets: Iterable[ConfusionSet], path: Path) -> None:
    """Never replaces a file. The BOM makes a spreadsheet read it as UTF-8."""
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [*each.members, *([f"mu={each.mu:.10g}"] if each.mu else []), *([f"note={each.note}"] if each.note else [])]
            for each in sets
        )


def _parse_mu(text: str) -> float:
    """A positive number, with a decimal point or comma. Raises ValueError, with a message for the user."""
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise ValueError(f"mu “{text}” can be read in two ways; write it like 1500 or 1.5")
    with suppress(ValueError):
        if 0 < (mu := float(text.replace(",", "."))) < math.inf:
            return mu
    raise ValueError(f"mu must be a number above 0, such as mu=10, not “{text}”")


def _likeliest_separator(text: str) -> str:
    """The one under which most rows begin with two words. csv.Sniffer is misled by ragged rows and by notes."""

    def plausible_rows(separator: str) -> int:
        count = 0
        with suppress(BadSetting):
            for _, cells in _rows(text, separator, ""):
                count += sum(bool(_MEMBER.fullmatch(_tidy(cell))) for cell in cells if not _NAMED_CELL.match(cell)) > 1
        return count

    # A tie goes to the rarer character: it is likelier that a title or a note holds a comma than a tab.
    return max((separator for separator in reversed(_SEPARATORS) if separator in text), key=plausible_rows, default=",")


def _rows(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, each with the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    line = 1
    try:
        for row in reader:
            cells = list(_without_comment(_with_whole_note(row, separator)))
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadSetting(f"{name}:{line}: a quoted cell does not end where it should ({error})") from error


def _with_whole_note(row: list[str], separator: str) -> list[str]:
    """Rejoin a note that was typed without quotes: the space after its comma tells it from a further member."""
    cells: list[str] = []
    for cell in row:
        if len(cells) > 2 and _is_note(cells[-1]) and cell[:1] == " " and cell.strip() and not _NAMED_CELL.match(cell):
            cells[-1] += separator + cell
        else:
            cells.append(cell)
    return cells


def _without_comment(cells: list[str]) -> Iterator[str]:
    for cell in cells:
        if _SPREADSHEET_ERROR.fullmatch(cell):
            yield cell
            continue
        # A note may speak of "rule #1".
        kept, *comment = re.split(r"\s#(?!\S)" if _is_note(cell) else r"#(?!\d)|^\s*#", cell, maxsplit=1)
        yield kept
        if comment:
            return


def _is_note(cell: str) -> bool:
    named = _NAMED_CELL.match(cell)
    return named is not None and named[1].lower() == "note"


def _is_header(cells: list[str]) -> bool:
    """Two numbered headings, or nothing but headings: "word,world" and "not,knot,note" are sets."""
    headings = [cell.lower() for cell in cells if cell.lower() not in _COLUMN_NAMES]
    if sum(bool(_NUMBERED_HEADING.fullmatch(heading)) for heading in headings) > 1:
        return True
    singular_and_plural = len(cells) == 2 and max(cells, key=len) == min(cells, key=len) + "s"
    return bool(headings) and not singular_and_plural and all(map(_WORD_HEADING.fullmatch, headings))


def _columns(header: list[str]) -> dict[int, str]:
    """What each column holds, if not words: "mu", "note", or else something that is not read."""
    return {
        index: _COLUMN_NAMES.get(heading, _UNREAD)
        for index, heading in enumerate(cell.strip().lower() for cell in header)
        if heading and not (_WORD_HEADING.fullmatch(heading) or _NUMBERED_HEADING.fullmatch(heading))
    }


def _set_of(cells: list[str], columns: dict[int, str]) -> ConfusionSet:
    members: list[str] = []
    values: dict[str, str] = {}
    for column, cell in enumerate(map(_unquoted, cells)):
        named = _NAMED_CELL.match(cell)
        if not cell or (columns.get(column) == _UNREAD and not named):
            continue
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise ValueError(f"“{cell}” is a spreadsheet's error value")
        if named:
            key, value = _valid_name(named[1]), _unquoted(named[2])
        elif column in columns:
            key, value = columns[column], cell
        else:
            members.append(_member(cell))
            continue
        if key in values:
            raise ValueError(f"the row has {key}= twice")
        values[key] = value
    return ConfusionSet(
        distinct_members(members), _parse_mu(values["mu"]) if "mu" in values else None, values.get("note") or None
    )


def _valid_name(name: str) -> str:
    if name.lower() in _NAMES:
        return _NAMES[name.lower()]
    [nearest] = difflib.get_close_matches(name.lower(), _COLUMN_NAMES, n=1, cutoff=0)
    raise ValueError(f"unknown name “{name}=”; did you mean “{_COLUMN_NAMES[nearest]}=”?")


def _member(cell: str) -> str:
    member = _tidy(cell)
    if re.fullmatch(r"[\d.,]+", member):
        raise ValueError(f"“{cell}” is a number, not a word; a threshold is written like mu=10 or mu=2.5")
    # Some scripts write vowels as combining marks, which \w does not match.
    letters = "".join(character for character in member if unicodedata.category(character)[0] != "M")
    if not _MEMBER.fullmatch(letters) or len(member.split()) > MOST_WORDS_IN_A_MEMBER:
        raise ValueError(
            f"“{cell}” is not a word or a short phrase; give each word a cell of its own, "
            "and start an explanation with note= and a threshold with mu="
        )
    return member


def _unquoted(cell: str) -> str:
    """Quotes survive the CSV reader when a space or "note=" stands before them."""
    cell = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", cell).strip()
    return cell[1:-1].strip() if re.fullmatch(r'"[^"]*"', cell) else cell


def _tidy(cell: str) -> str:
    return _unquoted(cell.translate(_PLAIN_TYPING))


def distinct_members(members: Iterable[str]) -> tuple[str, ...]:
    """One spelling of each word: the lower-case one if the row has it. casefold() would merge Maße with Masse."""
    spellings: dict[str, str] = {}
    for member in members:
        if member.lower() not in spellings or member == member.lower():
            spellings[member.lower()] = member
    return tuple(spellings.values())

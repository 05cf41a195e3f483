"""Reads tables of masked sentences, in the two layouts of the paper's files."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from eggcorn.confusion.sets import ConfusionSet, distinct_members
from eggcorn.errors import UnreadableDocument
from eggcorn.evaluation.trial import Trial
from eggcorn.model.queries import MaskedQuery
from eggcorn.source.decoding import decode
from eggcorn.text.casing import match_case

MASK = "[MASK]"

_TABLE_SUFFIXES = (".tsv", ".csv", ".txt")
_HEADER = re.compile(r'^(.*[\t,;])? *"?confusion[_ ]set"? *([\t,;].*)?$', re.IGNORECASE | re.MULTILINE)
_PAPER_NAMES = {"org_suggestion": "target", "org_token": "error", "text": "masked_sentence"}
_NEEDED = ("confusion_set", "target", "masked_sentence")


def read_labelled(path: Path) -> list[Trial] | None:
    """None if the file is no such table, and so is to be read as clean text."""
    if path.suffix.lower() not in _TABLE_SUFFIXES or not path.is_file():
        return None
    try:
        text = re.sub(r"\r+\n?", "\n", decode(path.read_bytes()).text)
    except UnreadableDocument as error:
        raise UnreadableDocument(f"{path}: {error}") from error
    header = _HEADER.search(text)
    if header:
        return list(_trials(text, header, path))
    if MASK in text:
        raise UnreadableDocument(f"{path}: masked sentences need a header row that names {', '.join(_NEEDED)}")
    return None


def within_sets(trials: list[Trial], sets: Sequence[ConfusionSet]) -> list[Trial]:
    """Keep the rows whose set is among `sets`, and give them its μ."""
    by_words = {_words_of(each): each for each in sets}
    found = ((trial, by_words.get(_words_of(trial.confusion_set))) for trial in trials)
    return [replace(trial, confusion_set=each) for trial, each in found if each]


def _words_of(confusion_set: ConfusionSet) -> frozenset[str]:
    return frozenset(member.lower() for member in confusion_set.members)


def _trials(text: str, header: re.Match[str], path: Path) -> Iterator[Trial]:
    separator = max("\t;,", key=header[0].count)
    # The paper's files leave quotation marks bare, but a spreadsheet quotes its cells.
    quote = None if separator == "\t" else '"'
    reader = csv.reader(io.StringIO(text[header.start() :]), delimiter=separator, quotechar=quote)
    lines_above = text.count("\n", 0, header.start())
    try:
        headings = [_unquoted(heading).lower().replace(" ", "_") for heading in next(reader)]
        names = [_PAPER_NAMES.get(heading, heading) for heading in headings]
        if missing := [name for name in _NEEDED if name not in names]:
            raise ValueError(f"the header lacks {', '.join(missing)}")
        for row in reader:
            if any(cell.strip() for cell in row[len(names) :]):
                raise ValueError("the row has more cells than the header")
            if any(cell.strip() for cell in row):
                yield _trial(dict(zip(names, map(_unquoted, row), strict=False)))
    except (ValueError, csv.Error) as error:
        raise UnreadableDocument(f"{path}:{lines_above + reader.line_num}: {error}") from error


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a tab-separated cell that holds a comma or a quotation mark."""
    cell = " ".join(cell.split())
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', cell) else cell


def _trial(cells: dict[str, str]) -> Trial:
    if empty := [name for name in _NEEDED if not cells.get(name)]:
        raise ValueError(f"the row has no {empty[0]}")
    words = tuple(dict.fromkeys(filter(None, map(_word, cells["confusion_set"].split(",")))))
    right, error = _word(cells["target"]), _word(cells.get("error", ""))
    members = distinct_members(words)
    if len(members) < 2:
        raise ValueError("a confusion set needs two words, with a comma between them")
    if right not in words:
        # A set written in lower case serves a target that begins its sentence.
        words = tuple(dict.fromkeys(match_case(word, right) for word in words))
    for word in filter(None, (right, error)):
        if word not in words:
            raise ValueError(f"“{word}” is not in the row's confusion set ({cells['confusion_set']})")
    if error == right:
        raise ValueError("the error is the same as the target")
    if cells["masked_sentence"].count(MASK) != 1:
        raise ValueError(f"the sentence must hold {MASK} once")
    left, right_context = cells["masked_sentence"].split(MASK)
    errors = (error,) if error else tuple(word for word in words if word != right)
    return Trial(
        ConfusionSet(tuple(sorted(members, key=str.lower))), MaskedQuery(left, words, right_context), right, errors
    )


def _word(cell: str) -> str:
    return cell.replace("’", "'").strip()

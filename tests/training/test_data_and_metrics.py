import json
import lzma
from types import SimpleNamespace

import pytest

from training.data import LabelledError, Row, read_clean, read_pairs, read_rows
from training.metrics import alarm_shares, error_shares, fixes, is_in_top

TEXT = "I want go their, and its lat."
MISSING = LabelledError(7, 7, "", ("to ",), "missing")
THEIR = LabelledError(10, 15, "their", ("there",), "real-word")
ITS = LabelledError(21, 24, "its", ("it's", "it is"), "real-word")
ROW = Row(TEXT, "markdown", (MISSING, THEIR, ITS, LabelledError(25, 28, "lat", ("late",), "other")))


def flag(word, *suggestions, code="real-word", sure=False):
    start = TEXT.index(word)
    return SimpleNamespace(start=start, end=start + len(word), code=code, suggestions=suggestions, sure=sure)


@pytest.mark.parametrize(("name", "pack"), [("rows.jsonl", bytes), ("rows.jsonl.xz", lzma.compress)])
def test_rows_are_read_whole(tmp_path, name, pack):
    text = TEXT + "\u2028Only a line feed ends a row."
    row = {"text": text, "ext": "md", "errors": [error._asdict() for error in ROW.errors]}
    (tmp_path / name).write_bytes(pack(json.dumps(row, ensure_ascii=False).encode() + b"\r\n\n"))
    assert list(read_rows(tmp_path / name)) == [ROW._replace(text=text)]


def test_a_corrected_row():
    assert ROW.corrected == "I want to go there, and it's late."


def test_pairs_and_clean_files(tmp_path):
    (tmp_path / "a.rst").write_text("alot\ta lot\n")
    assert read_pairs(tmp_path / "a.rst") == [("alot", "a lot")]
    assert read_clean(tmp_path) == [Row("alot\ta lot\n", "rst")]


def test_a_fix_counts_by_the_sentence_that_it_gives():
    assert fixes(flag("go", "to go"), MISSING, TEXT) and fixes(flag("want", "want to"), MISSING, TEXT)
    assert fixes(flag("its", "It’s"), ITS, TEXT)
    assert not fixes(flag("their", "they're", "there"), THEIR, TEXT) and not fixes(flag("their"), THEIR, TEXT)


def test_error_shares():
    flags = [flag("I", "A"), flag("their", "they're", sure=True), flag("its", "it's", sure=True), flag("lat", "let")]
    shares = error_shares([(ROW, flags)])
    assert shares == {
        "missing fixed": (0, 1),
        "missing fixed unseen": (0, 1),
        "real-word fixed": (1, 2),
        "real-word fixed unseen": (1, 2),
        "real-word stray": (1, 4),
        "sure fixes right": (1, 2),
        "sure fixes stray": (0, 2),
        "wrong fixes": (1, 2),
    }


def test_alarms_are_counted_by_group():
    shares = alarm_shares([(ROW, [flag("go", code="missing-word"), flag("I", code="article"), flag("its")])])
    assert shares == {"real-word": (1, 7), "non-word": (0, 7), "slip": (2, 7)}


def test_top_suggestions():
    assert is_in_top(["Dent", "Don’t"], ["don't"], top=3) and not is_in_top(["dent", "don't"], ["don't"])

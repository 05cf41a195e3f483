import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.confusion.sets import ConfusionSet, parse_sets, read_sets, shipped_sets
from eggcorn.errors import BadSetting
from eggcorn.installation import CONFUSION_SETS

NOTE = "One owns, the other is short; mind it"
EXPECTED = (ConfusionSet(("its", "it's"), 2.5, NOTE), ConfusionSet(("a lot", "allot", "café")))


def parse(text):
    return parse_sets(text, "sets.csv")


@pytest.mark.parametrize(
    "text",
    [
        f'its,it\'s,mu=2.5,"note={NOTE}"\na lot,allot,café',
        f"its, it’s, MU = 2.5, Note={NOTE}\n\n  a  lot , allot , cafe\u0301  # week two\n",
        f'"its", "it´s", note="{NOTE}", μ=2.5\n# a comment, with a stray,"quote\na\u00a0lot,allot,café,#,more\n',
        f'its;it’s;mu=2,5;"note={NOTE}"\r\n;;;\r\na lot;;allot;café\r\n',
        f'its,it\'s,"mu=2,5","note={NOTE}"\r"# quoted, by a spreadsheet",,,\ra lot,allot,café,\r',
        f"\tits\tit's\tmu=2.5\tnote={NOTE}\n\ta lot\tallot\tcafé\t\n",
        f'sep=;\nits;it\'s;mu=2,5;"note={NOTE}"\na lot;allot;café\n',
        f'"note={NOTE}",mu=2.5,its,it\'s\na lot,allot,café\n',
    ],
)
def test_typed_and_saved_files_give_the_same_sets(text):
    assert parse(text).sets == EXPECTED
    assert parse(text).notices == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "sets.csv"
    path.write_bytes(f'its;it’s;mu=2,5;"note={NOTE}"\r\na lot;allot;café\r\n'.encode(encoding))
    assert read_sets(path).sets == EXPECTED


def test_a_title_and_headings_are_skipped_with_notices():
    found = parse(
        f'Homophones, week three;;;;\n\nWord 1;Word 2;Word 3;Mu;Note\nits;it\'s;;2,5;"{NOTE}"\na lot;allot;café;;\n'
    )
    assert found.sets == EXPECTED
    assert [notice.split(": ")[0] for notice in found.notices] == ["sets.csv:1", "sets.csv:3"]


def test_a_column_under_another_heading_is_not_read():
    found = parse("Week,Word 1,Word 2,Example\n3,to,too,Me too!\n")
    assert found.sets == (ConfusionSet(("to", "too")),)
    assert found.notices == ("sets.csv:1: skipped the headings, and the column “Week”, and the column “Example”",)


@pytest.mark.parametrize("row", ["word,world", "not,knot,note", "right,write", "note,notes", "word,words", "sets,set"])
def test_a_first_set_is_not_taken_for_headings(row):
    assert parse(row).sets == (ConfusionSet(tuple(row.split(","))),)


@pytest.mark.parametrize(
    ("row", "members"),
    [
        ("Capital,Capitol,capital", ("capital", "Capitol")),
        ("Their,There", ("Their", "There")),
        ("Maße,Masse", ("Maße", "Masse")),
        ("e.g.,i.e.", ("e.g.", "i.e.")),
        ("की,कि", ("की", "कि")),
    ],
)
def test_members(row, members):
    assert parse(row).sets == (ConfusionSet(members),)


def test_a_note_may_hold_a_number_sign_and_span_lines():
    [found] = parse('to,too,"note=See rule #2\non the board",# a comment\n').sets
    assert found.note == "See rule #2 on the board"


def test_a_member_that_is_never_checked_gets_a_notice():
    [notice] = parse("e.g.,egg").notices
    assert notice.startswith("sets.csv:1: “e.g.” can be suggested")


def test_a_file_without_sets_says_so():
    found = parse("Polish,polish\n")
    assert found.sets == ()
    assert "differ by more than their case" in found.notices[0]
    assert "holds no sets" in found.notices[1]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("to,too,nu=3", "did you mean “mu=”"),
        ("to,too,notes=Mind it", "did you mean “note=”"),
        ("to,too,mu=ten", "not “ten”"),
        ("to,too,mu=0", "above 0"),
        ("to,too,mu=nan", "above 0"),
        ("to,too,mu=", "above 0"),
        ('to,too,"mu=1,000"', "two ways"),
        ("to,too,mu=2,5", "mu=2.5"),
        ("to,too,mu=2,mu=3", "twice"),
        ("to,too,mu: 3", "a threshold with mu="),
        ("to,too,The first one gives a direction and the second means also", "note="),
        ("to,too,#REF!", "error value"),
        ("to;too", "separates its cells with “,”"),
        ('to,too,"note=Never closed\nof,off', "quoted cell"),
    ],
)
def test_a_bad_cell_is_reported_with_its_line(row, cause):
    with pytest.raises(BadSetting, match=r"^sets\.csv:5: ") as raised:
        parse(f'# Week one\nthan,then,"note=Two\nlines"\nits,it\'s\n{row}\n')
    assert cause in str(raised.value)


@pytest.mark.parametrize(("name", "cause"), [("absent.csv", "cannot read"), ("sets.xlsx", "save it as CSV")])
def test_an_unreadable_file_is_named(tmp_path, name, cause):
    with pytest.raises(BadSetting, match=f"{name}: .*{cause}"):
        read_sets(tmp_path / name)


words = st.from_regex(r"[a-cäß]{1,4}([ '-][a-c]{1,3})?", fullmatch=True)
notes = st.text(alphabet='ab ,;"=#é', max_size=20).map(lambda text: "N" + "".join(text.split()))
confusion_sets = st.builds(
    ConfusionSet,
    st.lists(words, min_size=2, max_size=4, unique=True).map(tuple),
    st.none() | st.integers(1, 9999).map(lambda number: number / 4),
    st.none() | notes,
)


@given(
    st.lists(confusion_sets, min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(".,"),
    st.sampled_from(["", "Week one", "Words, hard ones"]),
)
def test_whatever_a_spreadsheet_saves_is_read_back(sets, separator, line_end, quoting, decimal_mark, title):
    rows = [[title]]
    for each in sets:
        mu = f"mu={each.mu}".replace(".", decimal_mark) if each.mu else ""
        rows.append([*each.members, mu, f"note={each.note}" if each.note else ""])
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows(row + [""] * (6 - len(row)) for row in rows)
    assert parse(saved.getvalue()).sets == tuple(sets)


@given(st.lists(st.sampled_from([*',;\t"#= \n\r\0', "to", "too", "mu=", "note=", "2", "sep=", "Word 1"])).map("".join))
def test_any_text_gives_valid_sets_or_a_message(text):
    try:
        found = parse(text)
    except BadSetting as error:
        assert str(error).startswith("sets.csv:")
    else:
        assert found.sets or found.notices
        assert all(len(each.members) > 1 and all(each.members) for each in found.sets)


@pytest.mark.parametrize(("language", "at_least"), [("en", 350), ("de", 100)])
def test_shipped_sets_are_explained_distinct_and_left_to_the_confidence_model(language, at_least):
    sets = shipped_sets(language)
    assert len({frozenset(each.members) for each in sets}) == len(sets) >= at_least
    assert all(each.note and each.mu is None for each in sets)
    assert read_sets(CONFUSION_SETS / f"{language}.csv").notices == ()


def test_other_languages_ship_no_sets():
    assert shipped_sets("fr") == ()


def test_an_explanation_without_its_name_gets_a_notice():
    (notice,) = parse_sets("then,than,Than compares things", "week.csv").notices
    assert "start it with note=" in notice

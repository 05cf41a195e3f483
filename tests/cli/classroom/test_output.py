"""What is written where, and what is left alone."""

import re
from pathlib import Path

import pytest

from tests.cli.classroom.support import THEN
from tests.cli.running import TYPO, docx, write

CLASS = {"essays/anna.txt": TYPO, "essays/ben.docx": docx("My dog", THEN), "essays/cleo.md": TYPO, "essays/dan.pdf": ""}


def test_a_writers_page_shows_nothing_of_the_others(eggcorn, folder):
    write(CLASS)
    assert eggcorn("check", str(folder / "essays"), "--output", "out")[:2] == (1, "")
    page = Path("out/ben.html").read_text(encoding="utf-8")
    assert "My dog" in page
    assert not re.search(rf"anna|cleo|dan\.pdf|recieved|{re.escape(str(folder))}", page)


def test_essays_with_like_names_each_get_a_page(eggcorn):
    names = ["Anna.md", "anna.txt", "anna-2.txt", "index.txt", "b/c.txt", "b-c.txt"]
    write({f"essays/{name}": TYPO for name in names})
    eggcorn("check", "essays", "--output", "out")
    assert len({page.name.lower() for page in Path("out").iterdir()}) == len(names) + 1


def test_an_essay_without_text_does_not_pass_for_one_without_errors(eggcorn):
    write({"class/anna.txt": TYPO, "class/ben.docx": docx("")})
    told = eggcorn("check", "class", "--format", "csv").err
    assert "ben.docx: it has no text" in told and "anna" not in told


def test_no_essay_vanishes_from_a_class(eggcorn):
    write({"class/anna.txt": TYPO, "class/carl": TYPO, "class/gil.jpg": "", "class/.DS_Store": "", "class/w.csv": ""})
    run = eggcorn("check", "class", "--format", "html")
    assert re.findall(r"class/(\S+): not checked", run.err) == ["carl", "gil.jpg"]
    assert "gil.jpg" in run.out
    assert not eggcorn("check", "class").err


def test_an_essay_is_never_overwritten(eggcorn):
    write({"anna.html": f"<p>{TYPO}</p>"})
    run = eggcorn("check", ".", "--output", ".")
    assert run.status == 2 and "anna.html" in run.err
    assert Path("anna.html").read_text() == f"<p>{TYPO}</p>"


def test_earlier_feedback_is_replaced_and_is_not_taken_for_an_essay(eggcorn):
    write({"anna.txt": TYPO})
    write({"feedback.html": eggcorn("check", ".", "--format", "html").out.encode("utf-16")})
    assert [eggcorn("check", ".", "--output", "out").status for _ in range(2)] == [1, 1]
    assert sorted(page.name for page in Path("out").iterdir()) == ["anna.html", "index.html"]


def test_output_must_be_a_folder(eggcorn):
    write({"anna.txt": TYPO})
    run = eggcorn("check", ".", "--output", "anna.txt")
    assert run.status == 2 and "takes a folder" in run.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--format", "sarif", "--output", "out"], "--output is for"),
        (["--format", "csv", "--hide-corrections"], "--hide-corrections is for"),
        (["--format", "docx"], "--output feedback"),
    ],
)
def test_options_that_do_not_go_together_are_refused(eggcorn, options, message):
    run = eggcorn("check", ".", *options)
    assert run.status == 2 and message in run.err


def test_a_mark_book_that_the_teacher_changed_is_kept(eggcorn):
    write({"anna.txt": TYPO})
    assert [eggcorn("check", ".", "--format", "csv", "--output", "out").status for _ in range(2)] == [1, 1]
    write({"out/mark-book.csv": "my grades"})
    assert eggcorn("check", ".", "--format", "csv", "--output", "out").status == 2
    assert Path("out/mark-book.csv").read_text() == "my grades"


def test_standard_input_and_a_class_with_nothing_readable_get_a_page(eggcorn):
    assert "received" in eggcorn("check", "-", "--format", "html", stdin=TYPO.encode()).out
    write({"essays/anna.docx": b"damaged"})
    run = eggcorn("check", "essays", "--format", "html")
    assert run.status == 2 and "<b>anna.docx</b>" in run.out

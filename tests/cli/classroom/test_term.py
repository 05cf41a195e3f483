"""Several assignments: the pages and the mark book."""

import csv
import io
import re
from pathlib import Path

import pytest

from eggcorn.finding import CODES
from tests.cli.classroom.support import ONLY_SETS, SETS, THEIR, THEN, rows
from tests.cli.running import CLEAN, TYPO, docx, write

TERM = SETS | {
    "week1/Anna Lee.txt": f"{THEN} {THEIR} {TYPO}",
    "week1/Ben.txt": THEN,
    "week2/anna_lee.docx": docx(THEIR),
    "week10/ANNA LEE.md": f"{THEIR} {TYPO}",
    "week10/Ben.txt": "We drove seperate cars.",
    "week10/Cleo.docx": b"damaged",
}
WEEKS = ("week1", "week10", "week2")


def table(run):
    assert run.out.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(run.out[1:], newline="")))


@pytest.fixture
def term(eggcorn):
    write(TERM)
    assert eggcorn("check", *WEEKS, *ONLY_SETS, "--output", "out").status == 2


def test_the_class_page_shows_rates_and_trends_and_follows_a_strike(term, visit):
    page = visit("out/index.html")
    assert rows(page, "#summary .over-time") == ["week1 13.8", "week2 11.1", "week10 17.6"]
    assert rows(page, "#writers") == ["Anna Lee 14.3 11.1 15.4", "Ben 12.5 – 25.0"]
    assert rows(page, "#trends") == ["their → there stays 1 1 1", "then → than fading 2 0 0"]
    assert page.locator(".unchecked b").all_inner_texts() == ["week10/Cleo.docx"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Strike the mark on “their”").click()
    assert rows(page, "#trends")[0] == "their → there fading 1 1 0"
    assert rows(page, "#writers")[0] == "Anna Lee 14.3 11.1 7.7"
    page.get_by_role("link", name="12.5").click()
    assert page.locator(":target mark:visible").all_inner_texts() == ["then"]


def test_a_writers_page_has_their_own_words_to_practise_and_nothing_of_others(term, visit):
    assert sorted(page.name for page in Path("out").iterdir()) == ["Anna Lee.html", "Ben.html", "index.html"]
    page = visit("out/Anna Lee.html")
    assert rows(page, ".practise") == ["there their 3", "received recieved 2", "than then 1"]
    assert rows(page, ".over-time") == ["week1 14.3", "week2 11.1", "week10 15.4"]
    assert page.locator("mark:visible").all_inner_texts() == ["their", "recieved"]
    assert not re.search("Ben|Cleo|seperate|13.8", page.content())
    page.check("#hide")
    assert not re.search("there|received", page.inner_text("main"))


def test_the_mark_book_has_a_row_for_each_essay(eggcorn):
    write(TERM)
    run = eggcorn("check", *WEEKS, *ONLY_SETS, "--format", "csv")
    assert "Cleo.docx: not checked" in run.err
    assert list(table(run)[0]) == ["writer", "assignment", "words", *CODES]
    assert [[row[key] for key in ("writer", "assignment", "words", "real-word", "non-word")] for row in table(run)] == [
        ["Anna Lee", "week1", "21", "2", "1"],
        ["Ben", "week1", "8", "1", "0"],
        ["Anna Lee", "week2", "9", "1", "0"],
        ["Anna Lee", "week10", "13", "1", "1"],
        ["Ben", "week10", "4", "0", "1"],
    ]
    eggcorn("check", *WEEKS, *ONLY_SETS, "--format", "csv", "--output", "out")
    assert Path("out/mark-book.csv").read_bytes() == run.out.encode()


def test_names_stay_text_in_a_spreadsheet(eggcorn):
    guarded, plain = ["=1+1", " +1", "-x", "@a", "007", "1-2"], ['Zoë "Z", Jr', "1234", "a;b"]
    write({f"=week/{name}.txt": CLEAN for name in guarded + plain})
    book = table(eggcorn("check", "=week", "--format", "csv"))
    assert {row["writer"] for row in book} == {*plain, *(f"'{name}" for name in guarded)}
    assert {row["assignment"] for row in book} == {"'=week"}


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        (["spring", "autumn"], [("Anna", "spring"), ("Anna", "autumn")]),
        (["a/essays", "b/essays"], [("Anna", "a/essays"), ("Anna", "b/essays")]),
        (["a", "b", "a/../a"], [("essays/Anna", "a"), ("essays/Anna", "b")]),
        (["spring", "autumn", "a/essays/Anna.txt"], [("Anna", "spring"), ("Anna", "autumn"), ("Anna", "essays")]),
        (["classes"], [("7a/Anna", "classes"), ("7b/Anna", "classes")]),
    ],
)
def test_only_named_folders_are_assignments(eggcorn, named, expected):
    folders = ("spring", "autumn", "a/essays", "b/essays", "classes/7a", "classes/7b")
    write({f"{folder}/Anna.txt": CLEAN for folder in folders})
    book = table(eggcorn("check", *named, "--format", "csv"))
    assert [(row["writer"], row["assignment"]) for row in book] == expected


def test_two_files_of_one_name_are_not_taken_for_one_writer(eggcorn):
    write({"1/Sam.txt": CLEAN, "1/Sam.md": CLEAN, "1/Zoe\u0308.txt": CLEAN, "2/Zo\u00eb.txt": CLEAN})
    run = eggcorn("check", "1", "2", "--format", "csv")
    assert [row["writer"] for row in table(run)] == ["Sam.md", "Sam.txt", "Zoe\u0308", "Zoe\u0308"]
    assert "different writers: Sam.md, Sam.txt" in run.err


def test_a_teacher_who_names_the_folder_above_the_assignments_is_told_how_to_get_a_term(eggcorn):
    write({"7b/week1/Sam.txt": CLEAN, "7b/week2/Sam.txt": CLEAN})
    assert "name each one" in eggcorn("check", "7b", "--format", "csv").err
    assert not eggcorn("check", "7b/week1", "--format", "csv").err


def test_essays_beside_an_earlier_mark_book_are_still_read(eggcorn):
    write({"7b/week1/Sam.docx": docx(CLEAN)})
    eggcorn("check", "7b/week1", "--format", "csv", "--output", "7b/week1")
    assert [row["writer"] for row in table(eggcorn("check", "7b", "--format", "csv"))] == ["Sam"]

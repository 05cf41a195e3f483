"""Doubt, hints, and setting marks into an essay's text."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.reports.classroom.layout import marked_blocks
from eggcorn.cli.reports.classroom.marks import KINDS, Mark, corrections
from eggcorn.finding import CODES, Alternative
from tests.cli.running import TYPO, write


@pytest.fixture(scope="module")
def finding(checker):
    return checker.check(TYPO)[0]


@pytest.mark.parametrize(
    ("chances", "offered"),
    [
        ([0.97, 0.02], "a"),
        ([0.55, 0.42, 0.02], "ab"),
        ([0.4, 0.3, 0.27], "abc"),
        ([0.3, 0.2, 0.2, 0.2], ""),
        ([0.6], ""),
        ([0.77, 0.04], ""),
        ([], ""),
    ],
)
def test_a_single_answer_is_given_only_when_it_is_clearly_the_best(chances, offered):
    assert corrections(list(map(Alternative, "abcd", chances))) == list(offered)


def test_doubt_shows_on_the_page_and_stays_out_of_the_charts(eggcorn, visit, monkeypatch):
    monkeypatch.setattr("eggcorn.cli.reports.classroom.marks.corrections", lambda _: ["saw", "show"])
    write({"anna.txt": TYPO})
    write({"choice.html": eggcorn("check", "anna.txt", "--format", "html").out})
    monkeypatch.setattr("eggcorn.cli.reports.classroom.marks.corrections", lambda _: [])
    write({"none.html": eggcorn("check", "anna.txt", "--format", "html").out})
    for name, shown in (("choice.html", "saw or show?"), ("none.html", "look again")):
        page = visit(name)
        assert page.inner_text(".doubt") == shown and page.locator(".chart").count() == 0


@pytest.mark.parametrize(
    ("written", "meant", "explanation"),
    [("Out side", "Outside", "This is one word."), ("infront", "in front", "A space is missing.")],
)
def test_a_wrong_space_is_explained_as_one(finding, written, meant, explanation):
    spaced = replace(finding, word=written, reading=written, alternatives=(Alternative(meant, 0.9),))
    assert Mark("m", spaced).explanation == explanation


def test_every_code_has_a_hint_and_the_hint_for_an_article_names_neither():
    assert set(CODES) == set(KINDS)
    assert not re.search(r"\ban?\b", KINDS["article"].hint, re.IGNORECASE)


@pytest.mark.parametrize(
    ("format", "source", "expected"),
    [
        ("text", "  One\r\nwrongg.\r\n \r\nTwo *x*", ["  One\r\n[wrongg].", "Two *x*"]),
        ("markdown", "\ufeff# É 😀\r\n\r\n> wrongg\r\n> too", ["É 😀", "[wrongg] too"]),
        ("markdown", "|a|b|\n|-|-|\n|wrongg|d|", ["a | b", "[wrongg] | d"]),
        ("markdown", "<!-- hidden -->\n\n![wrongg](a.png)\n\n    code", ["[wrongg]", "code"]),
        ("html", "<h1>One</h1><p>A <b>wrongg</b>\n&amp; two", ["One", "A [wrongg] & two"]),
        ("latex", "A \\emph{wrongg} and $x^2$.", ["A [wrongg] and $x^2$."]),
    ],
)
def test_an_essay_is_laid_out_as_it_reads(finding, format, source, expected):
    at = source.index("wrongg")
    mark = Mark("m", replace(finding, start=at, end=at + 6, word="wrongg", reading="wrongg"))
    blocks = marked_blocks(source, format, [mark])
    assert ["".join(f"[{run.text}]" if run.mark else run.text for run in block.runs) for block in blocks] == expected


@given(
    source=st.lists(st.sampled_from(["word", "é😀", " ", "\n", "\n\n", "\r\n", "*", "- ", "> ", "&amp;", "# ", "|"])),
    format=st.sampled_from(["text", "markdown"]),
)
def test_marks_never_change_the_text(finding, source, format):
    source = "".join(source)
    marks = [
        Mark(str(match.start()), replace(finding, start=match.start(), end=match.end(), word="word", reading="word"))
        for match in re.finditer("word", source)
    ]
    blocks = marked_blocks(source, format, marks)
    assert [block.text for block in blocks] == [block.text for block in marked_blocks(source, format, [])]
    assert sum(bool(run.mark) for block in blocks for run in block.runs) == sum(b.text.count("word") for b in blocks)


def test_the_other_kinds_of_error_are_marked_hinted_and_counted(eggcorn, visit, finding, monkeypatch):
    text = "I saw the the dog eat a apple. He have to go. I want play with of him."
    slips = {
        "repeated-word": ("the the", "the"),
        "article": ("a ", "an"),
        "word-form": ("have", "has"),
        "missing-word": ("play", "to play"),
        "extra-word": ("of him", "him"),
    }
    findings = []
    for code, (word, fix) in slips.items():
        start, word = text.index(f" {word}") + 1, word.strip()
        place = {"start": start, "end": start + len(word), "word": word, "reading": word}
        findings.append(replace(finding, code=code, alternatives=(Alternative(fix, 0.95),), **place))
    monkeypatch.setattr(CheckedFile, "parts", lambda file: [(file.document.parts[0], findings)])
    write({"anna.txt": text})
    assert eggcorn("check", ".", "--format", "csv").out.rstrip().endswith(",0,0,1,1,1,1,1")
    eggcorn("check", ".", "--output", "out", "--hide-corrections")
    page = visit("out/anna.html")
    assert page.locator(".why:visible").all_inner_texts() == [KINDS[code].hint for code in slips]
    page.uncheck("#hide")
    assert page.locator("ins").all_inner_texts() == [fix for _, fix in slips.values()]
    assert page.locator(".why:visible").all_inner_texts() == [KINDS[code].explanation for code in slips]

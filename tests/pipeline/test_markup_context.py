"""Markup that reads as nothing, or as a placeholder, can still show that a word is right."""

import pytest

from eggcorn.formats import parse


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("markdown", "Logical *and* and *or* form a ring, as [the the|the] book shows."),
        ("latex", "Logical \\emph{and} and \\emph{or} form a ring, as [the the|the] book shows."),
        ("markdown", "@smith2004 provide a detailed analysis of the method. This [avoid|avoids] a second copy."),
    ],
)
def test_markup_raises_no_alarm(check, format, text):
    check(text, format)


@pytest.mark.parametrize(
    ("format", "citation"), [("markdown", "@smith:2004"), ("latex", "\\citet[p.~3]{smith}"), ("latex", "\\Textcite{a}")]
)
@pytest.mark.parametrize("space", [" ", "\r\n"])
def test_only_the_first_word_follows_a_citation(format, citation, space):
    source = f"As {citation}{space}do, show it."
    parsed = parse(source, format)
    assert [parsed.follows_citation(source.index(word)) for word in ("As", "do", "show")] == [False, True, False]

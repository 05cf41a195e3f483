import pytest

from eggcorn.directives import read_directives
from eggcorn.formats import parse

CASES = {
    "keywords": (
        "#+TITLE: One\n#+startup: indnt\n#+CAPTION[Short]: Two\n#+ATTR_HTML: :alt A red box :wdth 3\nThree",
        ["One", "Short", "Two", "A red box", "Three"],
    ),
    "headlines": (
        "* TODO [#A] One [1/2] :gardn:x:\nSCHEDULED: <2024-01-01 Mon>\n** Two\nthree",
        ["One", "Two", "three"],
    ),
    "drawers": (
        ':PROPERTIES:\n:ID: aa bb\n:END:\n:LOGBOOK:\n- State "DONE" frm\n:END:\n:NOTES:\nOne\n:END:',
        ["One"],
    ),
    "styles": ("A *very* /bold _new_/ +plan+, a/b/c and 2 * 3 * 4.", ["A very bold new plan, a/b/c and 2 * 3 * 4."]),
    "code": ("Run ~mk x~, =a=b c=, (=d=), src_sh[:x y]{ls -l} and call_fn(x=1).", ["Run ¤, ¤, (¤), ¤ and ¤."]),
    "maths": (
        "If $x y$, \\(a b\\) or \\alpha cost $5 or $6, x_{ij} is caf\\eacute{}.",
        ["If ¤, ¤ or ¤ cost $5 or $6, x¤ is café."],
    ),
    "links": (
        "See [[file:a b.org][the /old/\nplan]], [[nots]], file:x.org, cite:smth and <<anchr>>it.",
        ["See the old plan, ¤, ¤, ¤ and it."],
    ),
    "objects": ("On <2024-01-01 Mon> [cite:@smth] {{{nme(x)}}} @@html:<bx>@@ go\\\\\non", ["On ¤ ¤ ¤ ¤ go on"]),
    "footnotes": (
        "It is[fn:1] larger[fn:: By [[x][far]].] than ours.\n[fn:1] Note",
        ["It is larger than ours.", "By far.", "Note"],
    ),
    "lists": ("- one\n  two\n  + [X] three\n1) [@3] Term :: four\n-five", ["one two", "three", "Term", "four -five"]),
    "blocks": (
        "One\n#+BEGIN_SRC sh\naa\n\n* bb\n#+END_SRC\n"
        "  #+begin_example\ncc\n  #+end_example\n#+begin_quote\nTwo\n#+end_quote",
        ["One", "Two"],
    ),
    "output": (
        ": aa bb\n#+RESULTS:\n| cc |\n- dd\n\n#+RESULTS:\n:results:\nee\n\nff\n:end:\n#+BEGIN: toc\ngg\n#+END:\nOne",
        ["One"],
    ),
    "an environment": ("One\n\\begin{align}\naa\n\nbb\n\\end{align}\nTwo", ["One", "Two"]),
    "comments": ("One\n# aa\n#two\n#+begin_comment\nbb\n#+end_comment", ["One", "#two"]),
    "cells": ("| One | =aa= two |\n|---+---|\n| <l> | 3 |\n#+TBLFM: $2=vsum", ["One", "¤ two", "<l>"]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "org") == expected


@pytest.mark.parametrize("source", ["#+begin_src\naa\n\nWORD", "#+begin_dot\naa\n\nWORD\n#+end_dot"])
def test_text_that_may_be_code_is_guessed(reads, source):
    before = "#+begin_x\n\n#+end_x\nSure\n\n"
    parsed, at, sure = parse(before + source, "org"), len(before) + source.index("WORD"), before.index("Sure")
    assert "WORD" in reads(source, "org")
    assert (parsed.is_guessed(sure, sure + 4), parsed.is_guessed(at, at + 4)) == (False, True)


@pytest.mark.parametrize("keyword", ["TODO", "PROJ"])
@pytest.mark.parametrize("link", ["[[*Teh end]]", "[[Teh end][it]]", "[[file:own.org::*Teh end]]", "[[#teh-end]]", ""])
def test_a_heading_that_is_linked_to_is_kept(keyword, link):
    assert bool(parse(f"* {keyword} Teh end [0%] :tag:\nSee {link}.", "org").broken_by(7, 10, "The")) == bool(link)


def test_a_table_keeps_its_columns():
    parsed = parse("| teh | x |", "org")
    assert (parsed.broken_by(2, 5, "the"), parsed.broken_by(2, 5, "they")) == (None, "the columns of a table")


def test_directives_language_and_code():
    parsed = parse("#+language: de\n# eggcorn: words One\n#+begin_src sh\n# eggcorn: words kubectl\n#+end_src", "org")
    assert (parsed.language, read_directives(parsed).words) == ("de", {"One"})
    assert "kubectl" in "".join(parsed.code())


@pytest.mark.parametrize("flood", ["\\\\[X]\n", "\\\\(a "])
def test_maths_that_never_closes_is_not_searched_again_and_again(reads, flood):
    """A quadratic search would take many minutes."""
    assert reads(flood * 30_000 + " The end", "org")[-1].endswith("The end")

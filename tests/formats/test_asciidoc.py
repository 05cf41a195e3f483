import pytest

from eggcorn.directives import read_directives
from eggcorn.formats import parse

CASES = {
    "a header": (
        "= The guide\nJo Smyth <jo@example.org>\nv1.0, May\n:toc: lft\n:description: What it \\\n  does\n\nOne",
        ["The guide", "What it does", "One"],
    ),
    "headings": (
        "== One ==\n\n[[xy]]\n=== Two [[zz]]\n\nThree four\n----------\n\nFive",
        ["One", "Two", "Three four", "Five"],
    ),
    "styles": (
        "A *very* _bold_ **pl**an, [.rd]#in *_red_*# and ((firm))(((xx, yy))).",
        ["A very bold plan, in red and firm."],
    ),
    "marks that are text": (
        "Use C++ or C++ and snake_case_name, 2 * 3 * 4.",
        ["Use C++ or C++ and snake_case_name, 2 * 3 * 4."],
    ),
    "code": (
        "Run `mk x`, ``a``b, +rw+, `+{a}+`, pass:[xx], stem:[x[1]] and kbd:[Ctrl+T].",
        ["Run ¤, ¤, ¤, ¤, ¤, ¤ and ¤."],
    ),
    "quotes": (
        'He said "`no`", the girls`\' way, `a`\'s and "`b`" and "``mk``".',
        ["He said “no”, the girls’ way, ¤'s and “b” and “¤”."],
    ),
    "references": (
        "See {prodct}{nbsp}now, <<instal>> or <<a,the\nsteps>> &amp; H~2~O.",
        ["See ¤ now, ¤ or the steps & H¤O."],
    ),
    "links": (
        'Try https://a.b/c_d_[one, two^], link:x.html["three, four",window=_blank], {api}/x.html[five], xref:a.adoc[].',
        ["Try one, two, three, four, five, ¤."],
    ),
    "a footnote": ("It is largerfootnote:[By link:x[far].] than ours.", ["It is larger than ours.", "By far."]),
    "images": (
        'image::a.png[A red box,30]\n\nimage::b.png[bx]\n\nSee image:c.png[alt="A cat"].',
        ["A red box", "See ¤.", "A cat"],
    ),
    "lists": ("* one\n  two\n** [x] three\n+\nfour\n\n. five\n<1> six", ["one two", "three", "four", "five", "six"]),
    "terms": ("One:: two\nThree:: \n\n\n  four\nstd::vec is five", ["One", "two", "Three", "four std::vec is five"]),
    "delimited code": (
        "One more\n----\naa\n\n....\n----\n....\nbb\n....\n++++\ncc\n++++\n```sh\ndd\n```\nTwo",
        ["One more", "Two"],
    ),
    "styled code": (
        "[source]\n.A title\n\naa\n* bb\n\n[,sh]\ncc\n\n[stem]\n--\ndd\n\nee\n--\n\n  ff\ngg\n\nOne",
        ["A title", "One"],
    ),
    "code that looks like a title": (
        "* One\n[source]\n.aa bb\ncc\n\n* Two\n+\n[source]\n.Three\ndd",
        ["One", "Two", "Three"],
    ),
    "code that looks like a heading": ("[source]\n----\nabcd\n----\n\n[listing]\n# aa\n\nOne", ["One"]),
    "a styled paragraph ends only at a blank line": ("[source]\naa\n====\n[bb]\ncc\n\n[NOTE]\n  One", ["One"]),
    "compound blocks": (
        '[NOTE,title="My note"]\n====\nOne\n\n----\naa\n----\n====\n\n[quote, Smyth]\n____\nTwo\n____\n\nTIP: Three',
        ["My note", "One", "Two", "Three"],
    ),
    "comments": (
        "One\n// aa\n two\n\n////\nbb\n\ncc\n////\nifdef::dd[]\ninclude::ee.adoc[]\nThree",
        ["One", "two", "Three"],
    ),
    "cells": (
        "|===\n|One 2+^|two \\| three\n\nm|aa a|\n* four\n\n----\nbb\n----\n|===",
        ["One", "two | three", "four"],
    ),
    "columns": (
        '[cols="1m,2*"]\n|===\n|aa |one |two\n|bb 2+|three\n|cc d|four |five\n|===',
        ["one", "two", "three", "four", "five"],
    ),
    "a literal paragraph in a cell": ("|===\na|\n aa bb\na| One\n|\n Two\n|===", ["One", "Two"]),
    "paths with spaces": ("See image:aa bb.png[] or xref:cc dd.adoc[the plan].", ["See ¤ or the plan."]),
    "a nested table": ('[cols="a"]\n|===\n|One\n\n!===\n!two l!aa\n!===\n|===', ["One", "two"]),
    "a listing left open": ("----\naa\n\nOne\n\n[source,c]\n----\nbb\n----", ["One"]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "asciidoc") == expected


@pytest.mark.parametrize(
    "source",
    [
        "----\naa\n\nWORD",
        "[vega]\nWORD",
        "Run `a WORD",
        "[vega]\n--\naa\n\nWORD\n--",
        ",===\naa,WORD\n,===",
        "WORD here\n---------",
    ],
)
def test_text_that_may_be_code_is_guessed(reads, source):
    parsed, at = parse(f"Sure\n\n{source}", "asciidoc"), source.index("WORD") + 6
    assert "WORD" in " ".join(reads(source, "asciidoc"))
    assert (parsed.is_guessed(0, 4), parsed.is_guessed(at, at + 4)) == (False, True)


@pytest.mark.parametrize(
    "link", ["<<Teh end>>", "<<_teh_end,it>>", "xref:own.adoc#teh-end[it]", "link:#_teh_end[it]", ""]
)
def test_a_heading_that_is_linked_to_is_kept(link):
    assert bool(parse(f"== Teh end\n\nSee {link}.", "asciidoc").broken_by(3, 6, "The")) == bool(link)


def test_directives_language_and_code():
    source = (
        ":lang: en_GB\n\n// eggcorn: words One\n////\neggcorn: words Two\n////\n\n----\n// eggcorn: words kubectl\n----"
    )
    parsed = parse(source, "asciidoc")
    assert (parsed.language, read_directives(parsed).words) == ("en-GB", {"One", "Two"})
    assert "kubectl" in "".join(parsed.code())


def test_a_macro_that_never_closes_is_not_searched_again_and_again(reads):
    """A quadratic search would take many minutes."""
    assert reads("a:[\\] " * 30_000 + "The end", "asciidoc")[-1].endswith("The end")

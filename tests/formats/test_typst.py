import pytest

CASES = {
    "styles": ("A *very* _bold_ #emph[pl]an #text(fill: rd)[in red]~now\\#.", ["A very bold plan in red now#."]),
    "structure": (
        "= Head <hd>\nthen one\n- two\n  three\n+ four\n\nFive",
        ["Head", "then one", "two three", "four", "Five"],
    ),
    "placeholders": (
        'See @okf[p. 4], $x$, `mk`, #vr.fld and #link("a.b") or a@b.c.',
        ["See ¤, ¤, ¤, ¤ and ¤ or a@b.c."],
    ),
    "comments": ("One /* aa\n\n= bb */ two https://a.b/c // cc\nthree", ["One two https://a.b/c three"]),
    "a raw block": ("```c\naa\n\n= bb\n```\nOne", ["¤ One"]),
    "statements": (
        '#import "x": aa\n#let f(x) = {\n  aa\n\n  [One]\n}\n#show: bb.with(title: [Two])\nThree',
        ["One", "Two", "Three"],
    ),
    "a footnote": ("It is larger#footnote[By far.] than [our] box.", ["It is larger than [our] box.", "By far."]),
    "cells": ('#table(columns: 2, "a)", [better], [then])', ["better", "then"]),
    "strings": (
        '#show: aa.with(title: "One \\"two\\"", paper: "bb cc")\n#{ heading(level: 2, "Three"); rgb("dd") }\n'
        '#figure(image("ee.png", alt: "Four"), caption: "Five") #raw("ff gg")',
        ['One "two"', "Three", "Four", "Five"],
    ),
    "a half-typed call": ("One #figure(image(\n\nTwo.", ["One ¤", "Two."]),
    "half-typed maths": ("One $x\n\nTwo $y$.", ["One ¤", "Two ¤."]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "typst") == expected

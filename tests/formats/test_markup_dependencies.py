import pytest

from eggcorn.formats import parse

GRID = "+-----------+\n| Wait wrng |\n+-----------+\n"
SIMPLE = "====  ===\nOne   two\n\nwrng  two\n====  ===\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("format", "source", "fix", "broken"),
    [
        ("rst", "A wrng\n======\n", "wrong", "title"),
        ("rst", "A wrng\n======\n", "wig", None),
        ("rst", GRID, "wig", "table"),
        ("rst", GRID, "wing", None),
        ("rst", SIMPLE, "wrong", "table"),
        ("rst", f"{SIMPLE.replace('wrng', 'Some')}\nA wrng one.\n\n{SIMPLE}", "wrong", None),
        ("code:python", 'def f():\n    """\n    A wrng\n    ------\n    """', "wrong", "title"),
        ("rst", "See `the wrng\none`_.", "wing", "link"),
        ("rst", "See :term:`wrng`.", "wing", "link"),
        ("rst", "See _`wrng one`.", "wing", "link"),
        ("rst", "A wrng\n======\n\nSee `a wrng`_.", "wing", "link"),
        ("rst", "wrng\n====\n\nSee wrng_.", "wing", "link"),
        ("rst", "wrng\n====\n\nSee wrng__, wrng_a and a_wrng_.", "wing", None),
        ("rst", "See `the wrng one <a.html>`_.", "wrong", None),
        ("rst", "See `the wrng one`__.", "wrong", None),
        ("rst", "Both `a` and wrng and `b`_.", "wrong", None),
        ("markdown", "See [A wrng].\n\n[a wrng]: a.html", "wrong", "link"),
        ("markdown", "See [a wrng][].\n\n[a wrng]: a.html", "wrong", "link"),
        ("markdown", "See [a wrng][b].\n\n[a wrng]: a.html", "wrong", None),
        ("markdown", "See [a wrng](b) and [a wrng].", "wrong", None),
        ("markdown", "## A wrng one?\n\nSee [it](#a-wrng-one).", "wrong", "link"),
        ("markdown", "## A wrng\n\n<a href='#a-wrng'>it</a>", "wrong", "link"),
        ("markdown", "A wrng\n======\n\nSee [it](#other).", "wrong", None),
        ("markdown", "# A wrng café\n\n[it](self.md#a-wrng-caf%C3%A9-1)", "wrong", "link"),
        ("markdown", "# 2. A [wrng](b.md) `c` {.d}\n\n[it]: #a-wrng-c", "wrong", "link"),
        ("markdown", "# A wrng\n\nSee [[#A wrng|it]].", "wrong", "link"),
        ("markdown", "# A wrng\n\nSee [it][A wrng].", "wrong", "link"),
        ("markdown", "# A wrng\n\nSee {ref}`doc:A wrng`.", "wrong", "link"),
        ("markdown", "# A wrng\n\n```\n[it](#a-wrng)\n```", "wrong", None),
        ("markdown", "See {term}`wrng`.", "wrong", "link"),
        ("markdown", GRID, "wrong", "table"),
        ("markdown", "One   Two\n----  ---\nwrng  two", "wrong", "table"),
        ("markdown", "| One  | b |\n| ---- | - |\n| wrng | c |", "wrong", "table"),
        ("markdown", "| a | b |\n|---|---|\n| wrng | c |", "wrong", None),
        ("latex", "One  & b \\\\\nwrng & c", "wrong", "table"),
        ("latex", "One & b \\\\\nwrng & c", "wrong", None),
        ("text", GRID, "wrong", "table"),
        ("rst", "A wrng\n======\n\nSee `it <A wrng_>`_.", "wing", "link"),
        ("rst", "A wrng\n======\n\n.. _it: `A wrng`_", "wing", "link"),
        ("rst", ".. glossary::\n\n   wrng\n      One.\n\nSee :term:`it <wrng>`.", "wing", "link"),
    ],
)
def test_a_fix_that_markup_depends_on_is_known(format, source, fix, broken, line_end):
    source = source.replace("\n", line_end)
    at = source.index("wrng")
    cause = parse(source, format).broken_by(at, at + 4, fix)
    assert (cause and cause.split()[-1]) == broken


def test_a_heading_depends_on_an_anchor_that_has_one_of_its_long_words():
    source = "# Q & A: recieved mail\n\n[it](#user-content-q-and-a-recieved)"
    assert parse(source, "markdown").broken_by(9, 17, "received") == "the name of a link"


@pytest.mark.parametrize(
    ("source", "fix", "row"),
    [
        (GRID, "wig", "| Wait wig  |"),
        (GRID, "wrong", None),
        (GRID.replace("Wait wrng", "wrng it  "), "wrong", "| wrong it  |"),
        (SIMPLE, "wig", "wig   two"),
        (SIMPLE, "wrong", None),
        (SIMPLE.replace("wrng  two", "One   wrng"), "wrong", "One   wrong"),
    ],
)
def test_a_fix_in_a_grid_pads_its_cell_or_has_no_room(source, fix, row):
    at = source.index("wrng")
    fitted = parse(source, "rst").fitted(at, at + 4, fix)
    assert (fitted and (source[:at] + fitted[1] + source[fitted[0] :]).splitlines()[-2]) == row

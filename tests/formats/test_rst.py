import pytest

CASES = {
    "inline markup": ("A *very* **bold** ``a *b*\nc`` `x` |sb| tgt_ [CT]_ note [1]_.", ["A very bold ¤ ¤ ¤ ¤ ¤ note."]),
    "roles and links": (
        ":ref:`the guide <gd>`, :py:func:`mk`, :term:`word`, `a page\n<x.html>`_, `that`_",
        ["the guide, ¤, word, a page, that"],
    ),
    "escapes and stars": ("The ``Job``\\ s take *args and **kw.", ["The ¤ take ¤ and ¤."]),
    "links that are names": ("Use `serd <https://a.b/serd/>`__ or `mpy <mpy_>`_.", ["Use ¤ or ¤."]),
    "titles": ("=====\nTitle\n=====\nthen one.", ["Title", "then one."]),
    "lists": (
        "- one\n  two\n- three\n\n#. four\n\nterm\n   its meaning",
        ["one two", "three", "four", "term", "its meaning"],
    ),
    "a number at a wrap": ("It was in\n1. Or so.", ["It was in 1. Or so."]),
    "a literal block": ("- Like so::\n\n    aa\n\n    bb\n\n  One.\n\nTwo ::\n\n  cc", ["Like so:", "One.", "Two"]),
    "a doctest": (">>> mk()\naa\n\nOne.", ["One."]),
    "code and unknown directives": (".. code:: c\n   :nm: x\n\n   aa\n\n.. mermaid::\n\n   bb\n\nOne.", ["One."]),
    "admonitions": (
        ".. note:: It is larger\n   than ours.\n\n.. tip::\n   :class: drp\n\n   One.",
        ["It is larger than ours.", "One."],
    ),
    "a description": (
        ".. py:function:: mk(aa)\n   :noindx:\n\n   One.\n\n   :param aa: Two\n      three.\n   :type aa: strr",
        ["One.", "Two three."],
    ),
    "a version note": (".. versionadded:: 2.0\n   One.", ["One."]),
    "comments and targets": (".. nte\n   aa\n\n.. _tgt: x\n.. |sb| replace:: bb\n.. [1] One.", ["One."]),
    "tables": (
        "+--------+------+\n| better | then |\n+--------+------+\n\n===  ===\none  two\n===  ===",
        ["better", "then", "one", "two"],
    ),
    "options": ("-v, --verbse  Say more.", ["Say more."]),
    "mail headers": ("PEP: 1\nTitle: Aa\nAuthor: Bb,\n  Cc\nStatus: Dd\nType: Ee\n\nOne.", ["One."]),
    "captions": (
        ".. figure:: a.png\n   :alt: One\n      two\n   :figclass: aa\n\n   Three.\n\n"
        ".. code-block:: c\n   :caption: Four ``bb``\n\n   cc\n\n.. dropdown:: Five\n   :animate: fde",
        ["One two", "Three.", "Four ¤", "Five"],
    ),
    "an unknown directive with prose": (
        ".. aa:: bb\n   :cc: dd\n\n   It is read as prose.\n\nOne.",
        ["It is read as prose.", "One."],
    ),
    "a version note on one line": (".. deprecated:: 2.0 One\n   two.", ["One two."]),
    "a quoted literal block": ("One::\n\n> aa bb\n> cc\n\nTwo.", ["One:", "Two."]),
    "a half-typed literal": ("One ``aa\n\nTwo ``bb``.", ["One ``aa", "Two ¤."]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "rst") == expected


def test_a_simple_table_keeps_its_cells_apart_after_a_blank_line(reads):
    source = "===  ===\nOne  two\n===  ===\nred  sky\n\nold  man\n===  ===\n\nSo  it ends.\n"
    assert reads(source, "rst") == ["One", "two", "red", "sky", "old", "man", "So it ends."]

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.directives import read_directives
from eggcorn.formats import parse

COMMENTS = [
    ("markdown", "<!-- {} -->"),
    ("markdown", "> - <!--{}-->"),
    ("markdown", "{{/* {} */}}"),
    ("markdown", "% {}"),
    ("markdown", "Text %% {} %%"),
    ("mdx", "<!-- {} -->"),
    ("mdx", "<Tabs>\n  {{/* {} */}}\n</Tabs>"),
    ("markdown", "```\n<!--\n```\n\nSome `code` <!-- {} -->"),
    ("html", "<p title='<!--'><!--\n {}\n-->"),
    ("latex", "%% {}"),
    ("latex", "5\\% of \\url{{a%20b}} \\verb|%| \\\\% {}"),
    ("rst", ".. {}"),
    ("rst", "Code::\n\n  x\n\n.. note::\n\n   .. {}"),
    ("typst", "// {}"),
    ("typst", "See https://example.org `//` /* {} */"),
    ("git-commit", "# {}"),
    ("text", "# {}"),
    ("code:python", "x = '#'  # {}"),
    ("code:python", "# A comment.\n# {}\n# More."),
    ("code:c", "/* {} */"),
    ("code:java", "/**\n * {}\n */"),
    ("code:rust", "/// {}"),
    ("code:lua", "-- {}"),
]

EXAMPLES = [
    ("text", "```\n# {}\n```"),
    ("rst", ".. testoutput::\n\n   .. {}"),
    ("latex", "\\begin{{filecontents}}{{a.tex}}\n% {}\n\\end{{filecontents}}"),
    ("markdown", "```html\n<!-- {} -->\n```"),
    ("markdown", "````\n```\n<!-- {} -->\n```\n````"),
    ("markdown", "- a\n\n  > ~~~\n  > <!-- {} -->\n  > ~~~"),
    ("markdown", "    <!-- {} -->"),
    ("markdown", "Write `<!-- {} -->` there."),
    ("markdown", "Write `` a`\nb <!-- {} --> `` there."),
    ("markdown", "\\<!-- {} -->"),
    ("markdown", "# {}"),
    ("markdown", "<!-- Write <!-- {} -->"),
    ("markdown", "<script>\n<!-- {} -->\n</script>"),
    ("html", "<pre>&lt;!-- {} --&gt;</pre>"),
    ("html", "<script>'<!-- {} -->'</script>"),
    ("html", "<a title='> <!-- {} -->'>"),
    ("latex", "\\% {}"),
    ("latex", "\\verb|% {}|"),
    ("latex", "\\begin{{verbatim}}\n% {}\n\\end{{verbatim}}"),
    ("latex", "\\begin{{lstlisting}}[a]\n% {}\n\\end{{lstlisting}}"),
    ("latex", "\\begin{{minted}}{{tex}}\n% {}\n\\end{{minted}}"),
    ("rst", "Like so::\n\n   .. {}"),
    ("rst", "- Like so::\n\n    .. {}"),
    ("rst", ".. code-block:: rst\n   :linenos:\n\n   Text\n\n   .. {}"),
    ("rst", "Write ``.. {}`` there."),
    ("typst", "```typ\n// {}\n```"),
    ("typst", "Write `// {}` there."),
    ("typst", '#let a = "// {}"'),
    ("git-commit", "{}"),
    ("git-commit", "# ------------------------ >8 ------------------------\n# {}"),
    ("text", "Write # {}"),
    ("code:python", "x = '# {}'"),
    ("code:python", 'def f():\n    """Like so:\n\n    # {}\n    """'),
    ("code:python", "# Write `# {}`"),
    ("code:python", "#     # {}"),
    ("code:go", "x := `\n// {}\n`"),
    ("code:c", "/* Like so:\n// {}\n*/"),
]


def directives_of(source, format):
    return read_directives(parse(source, format))


def heard(source, format="markdown"):
    """The numbered words that are not silenced."""
    directives = directives_of(source, format)
    assert directives.problems == ()
    return " ".join(word[0] for word in re.finditer(r"w\d", source) if not directives.silences(word.start()))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("format", "comment"), COMMENTS)
def test_off_and_on_in_each_kind_of_comment(format, comment, line_end):
    source = f"é😀 w1\n\n{comment.format('eggcorn: off')}\n\nw2\n\n{comment.format('eggcorn: on')}\n\nw3"
    assert heard(source.replace("\n", line_end), format) == "w1 w3"


@pytest.mark.parametrize(("format", "comment"), COMMENTS)
def test_words_stop_at_the_comments_end(format, comment):
    source = f"{comment.format('eggcorn: words O’Neil, re-up zoë')}\n\nafter"
    assert directives_of(source, format).words == {"O'Neil", "re-up", "zoë"}


@pytest.mark.parametrize(("format", "example"), EXAMPLES)
def test_an_example_does_nothing_and_a_real_comment_after_it_works(format, example):
    source = f"w1\n\n{example.format('eggcorn: off')}\n\nw2\n\n"
    if ">8" not in example:
        source += f"{dict(reversed(COMMENTS)).get(format, '// {}').format('eggcorn: off')}\nw3"
    assert heard(source, format) == "w1 w2"


def test_a_directive_may_open_a_file_that_has_a_byte_order_mark():
    assert heard("\ufeff# eggcorn: off\nw1", "text") == heard("\ufeff.. eggcorn: off\n\nw1", "rst") == ""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_skipping_lines(line_end):
    source = "w1\nw2 <!-- eggcorn: skip-line --> w3\nw4 <!-- eggcorn: skip-next-line --> w5\n\nw6\nw7"
    assert heard(source.replace("\n", line_end)) == "w1 w4 w5 w7"


@pytest.mark.parametrize("text", ["eggcorn: language de", "eggcorn:language=DE", "Eggcorn: Language: de"])
def test_the_language(text):
    assert directives_of(f"<!-- {text} -->", "markdown").language == "de"


def test_prose_about_eggcorn_is_no_directive():
    assert heard("# Eggcorn: w1 is a language server\n# Eggcorn: on by default, w2", "code:python") == "w1 w2"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("eggcorn: of", "Did you mean “off”?"),
        ("eggcorn: disable", "Did you mean “off”?"),
        ("eggcorn: skip-lien", "Did you mean “skip-line”?"),
        ("eggcorn: language english", "Did you mean “en”?"),
        ("eggcorn: words", "Expected the words"),
        ("eggcorn: language en -->\n<!-- eggcorn: language de", "already en"),
    ],
)
def test_a_bad_directive_is_a_problem_in_its_place(text, advice):
    source = f"Text.\n\n<!-- {text} -->"
    (problem,) = directives_of(source, "markdown").problems
    assert advice in problem.message
    assert source[problem.start : problem.end].startswith("eggcorn: ")


def test_the_checker_obeys(check):
    check(
        "<!-- eggcorn: words recieved -->\nWe recieved it.\n\n<!-- eggcorn: off -->\nIt is definately so.\n\n"
        "<!-- eggcorn: on -->\nWrite `<!-- eggcorn: off -->` for a [seperate|separate] part.",
        "markdown",
    )


PIECES = [
    *("eggcorn: off", "eggcorn: on", "eggcorn: skip-line", "eggcorn: skip-next-line", "eggcorn:", "<!--@3@"),
    *("<!--", "-->", "{/*", "*/}", "//", ".. ", "::", "```", "\\verb", *"%#`\"' \n\r<\\\ud800\0\ufeff"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_source_gives_ordered_spans_inside_it(source):
    for format in dict(COMMENTS):
        directives = directives_of(source, format)
        assert all(0 <= start < end <= len(source) for start, end in directives.silent)
        assert all(0 <= start < end <= len(source) for start, end, _ in directives.problems)

import pytest

from eggcorn.formats.code.languages import LANGUAGES

FOUND = {
    "python": 'a = "# no" + \'\'\'\n# no\n\'\'\'\nf(\n    """no"""\n)\n# One\ndef f():\n    r"""Two"""\n',
    "c": '#include <a.h>\nc = \'"\'; s = "/* no"; // One\n/** Two */',
    "cpp": 's = R"x(\n// no ")x"; /// One\n/*! Two */',
    "csharp": 's = @"a\\"; /// <summary>One</summary>\n/* Two */',
    "java": 's = """\n// no\n"""; // One\n/**\n * Two\n */',
    "go": "//go:build no\ns := `\n// no` // One\n/* Two */",
    "rust": 'fn f<\'a>() { r#"\n" // no"#; } //! One\n\n/// Two',
    "javascript": "a = /[/]\\/*'/; b = `\n// no`; c = d / e; // One\n/* Two */",
    "php": "#[No]\n# One\n?> // no <?php /* Two */",
    "css": "a { b: url(//no) } /* One */ /* Two */",
    "ruby": 'a = "#{no}" # One\nb = <<~END\n# no\nEND\n=begin\nTwo\n=end\n',
    "bash": "#!/bin/sh\necho $# ${a#no} # One\ncat <<'EOF'\n# no\nEOF\ncat <<end\n# no\nend\necho \"a\n# no\"\n# Two",
    "powershell": "$a = 'c:\\' # One\n<# Two #>",
    "lua": "a = [[ -- no ]] -- One\n--[[ Two ]]",
    "sql": "SELECT '-- no' -- One\n/* Two */",
    "haskell": "{-# NO #-}\nf' = a --> b -- | One\n{- Two -}",
    "elixir": '@doc """\nOne\n"""\n# Two',
    "common-lisp": '(f "; no") ; One\n\n;;; Two',
    "yaml": "a: it's#no # One\nb: |\n  # no\n\n  # no\nc:\n- d: >-\n    # no\n  e: 'x\n  # no' # Two\nf: |\n  # no",
    "r": "a <- 'x\n# no' # One\n\n#' Two",
}
PYTHON = {
    "a run of lines": (
        "# It is larger\n# than ours.\nx = 1  # One\ny = 2  # two",
        ["It is larger than ours.", "One", "two"],
    ),
    "words for tools": ("# -*- coding: x -*-\nx  # noqa: F4\n# anytool: ignore[aa]\n# One", ["One"]),
    "a word for tools after prose": ("x  # One  # noqa: F4", ["One"]),
    "old code": ("# tmp = mk(n)\n# for i in rng(n): acc += i\n# import os\n# prnt(x)\n# One", ["One"]),
    "prose about code": (
        "# mk() is called when n == 0 and the list is empty",
        ["¤ is called when n == 0 and the list is empty"],
    ),
    "inline code": ("# Pass ``aa``, :func:`bb`, 'cc', --dd or %s to [it](x.md).", ["Pass ¤, ¤, ¤, ¤ or ¤ to it."]),
    "a note to self": ("# TODO(anm): One", ["One"]),
    "examples": ('"""One::\n\n    aa bb\n\nTwo\n\n>>> mk\ncc\n\n```\ndd\n```\nThree\n"""', ["One::", "Two", "Three"]),
    "fields": ('"""One\n\n:param aa: Two\n    three.\n:type aa: strr\n"""', ["One", "Two three."]),
    "Google style": ('"""Args:\n    aa (strr): One.\n    bb: Two.\n"""', ["Args:", "One.", "Two."]),
    "NumPy style": ('"""\nParameters\n----------\naa : strr, optional\n    One.\n"""', ["Parameters", "One."]),
    "Sphinx's attribute comments": (
        "#: One\n#: two.\n#:\n#: .. versionadded:: 0.3 Three.\nx = 1",
        ["One two.", "Three."],
    ),
    "a half-typed docstring": ('def f():\n    """One\n\nxx = yy\n# Two\n', ["One", "Two"]),
}


@pytest.mark.parametrize("language", FOUND)
def test_comments_are_told_from_strings(reads, language):
    assert reads(FOUND[language], f"code:{language}") == ["One", "Two"]


@pytest.mark.parametrize(("source", "expected"), PYTHON.values(), ids=PYTHON)
def test_what_is_prose_in_a_comment(reads, source, expected):
    assert reads(source, "code:python") == expected


def test_documentation_tags(reads):
    source = (
        "/**\n * One {@link Aa}\n * two.\n * @param {strr} bb - Three\n * @example\n * cc dd\n * @returns Four\n */"
    )
    assert reads(source, "code:javascript") == ["One ¤ two.", "Three", "Four"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_comments(reads, language):
    assert any(reads(f"{mark} One */", f"code:{language}") for mark in ("//", "#", "--", ";", "/*"))


def test_roxygen(reads):
    lines = [
        r"One \code{\link{aa}} and [bb::cc()] \emph{two}.",
        "@param dd,ee Three",
        "@importFrom ff gg hh",
        "@examples",
        "ii jj",
        "@return Four",
        "@export",
    ]
    assert reads("\n".join(f"#' {line}" for line in lines), "code:r") == ["One ¤ and ¤ two.", "Three", "Four"]


def test_rustdoc_links(reads):
    source = "/// See [`Aa`], [Bb], [cc::dd], [one](crate::ee()) and [two][ff].\n///\n/// [ff]: gg::hh"
    assert reads(source, "code:rust") == ["See ¤, ¤, ¤, one and two."]

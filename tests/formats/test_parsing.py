"""What a parse tells besides the text of its passages."""

import re

import pytest

from eggcorn.formats import PLACEHOLDER, parse
from eggcorn.formats.spans import Spans


def words_where(test, source):
    return " ".join(word[0] for word in re.finditer(r"\bw\d", source) if test(*word.span()))


@pytest.mark.parametrize(
    ("format", "source", "guessed"),
    [
        ("unknown", "w1\n\nw2", "w1 w2"),
        ("text", "w1\n\n```c\nw2\n\nw3", "w2 w3"),
        ("markdown", "w1\n\n```c\nx\n\nw2\n\nw3", "w2 w3"),
        ("markdown", "w1\n\n- ```c\n  x\n\nw2\n\n```\ny\n```\n\nw3", ""),
        ("markdown", "w1\n\n:::{code}\nx\n\nw2", "w2"),
        ("markdown", "```{aa}\nIt is read as w1.\n```\n\n```{note}\nIt is read as w2.\n```", "w1"),
        ("markdown", "w1\n\n<script>\nx\n\nw2", "w2"),
        ("mdx", '<Aa title="w1">w2</Aa> <img alt="w3" />', "w1"),
        ("mdx", "w1\n\n{f('w2',\n\nw3", "w2 w3"),
        ("markdown", "w1\n\n<Aa b={[\n'w2',\n\nw3", "w2 w3"),
        ("html", "<p>w1</p><?php x\n\nw2", "w2"),
        ("latex", "w1 \\begin{aa}w2\n\n\\begin{center}w3\\end{center}\n\nw4\\end{aa} w5", "w2 w3 w4"),
        ("latex", "\\newtheorem{aa}{A}\n\n\\begin{aa}w1\\end{aa} \\bb{it is w2} \\emph{it is w3}", "w2"),
        ("latex", "w1\n\n\\begin{verbatim}x\n\nw2", "w2"),
        ("rst", ".. aa::\n\n   It is read as w1.\n\n.. note:: w2", "w1"),
        ("rst", "w1\n\n+-------+\n| A::   |\n|       |\n|   w2  |\n+-------+", "w2"),
        ("typst", "w1\n\n```c\nx\n\nw2\n\n= w3", "w2 w3"),
        ("code:python", '# w1\ns = """x\n\n# w2', "w2"),
    ],
)
def test_guessed_text(format, source, guessed):
    assert words_where(parse(source, format).is_guessed, source) == guessed


@pytest.mark.parametrize(
    ("format", "source", "meant"),
    [
        ("html", '<p>w1 <b spellcheck="false">w2 <b>w3</b> w4</b> w5', "w2 w3 w4"),
        ("html", "<div spellcheck=false><p>w1</p><div>w2</div>w3</div>w4", "w1 w2 w3"),
        ("html", "<p spellcheck=false>w1<p>w2 <b spellcheck=false>w3<p>w4", "w1 w3"),
        ("markdown", '<div spellcheck="false">\n\nw1\n\n</div>\n\nw2 [w3]{spellcheck=false}', "w1 w3"),
    ],
)
def test_meant_text(format, source, meant):
    assert words_where(parse(source, format).is_meant, source) == meant


def test_the_checker_leaves_what_is_meant_and_is_not_sure_of_a_guess(checker):
    source = 'We <b spellcheck="false">seperate</b> it. It was definately a good day.\n\n```\nx\n\nWe recieved the box.'
    assert [(found.word, found.sure) for found in checker.check(source, "markdown")] == [
        ("definately", True),
        ("recieved", False),
    ]


@pytest.mark.parametrize(
    ("format", "source", "language"),
    [
        ("markdown", "---\nlang: de-DE\n---\n", "de-DE"),
        ("markdown", '+++\nlanguage = "fr"\n+++\n', "fr"),
        ("markdown", "---\nlanguage: python\nx:\n  lang: de\n---\n\nlang: de", None),
        ("html", "<html lang='de'>", "de"),
        ("html", '<html lang="{{ page.lang }}">', None),
        ("latex", "% !TeX spellcheck = de_DE\n\\usepackage[french]{babel}", "de-DE"),
        ("latex", "\\documentclass{a}\n\\usepackage[french,\n ngerman, % english\n]{babel}\n\\begin{document}", "de"),
        ("latex", "\\usepackage[main=british,french]{babel}", "en"),
        ("latex", "\\documentclass[12pt,dutch]{a}\n\\usepackage{babel}\n\\begin{document}", "nl"),
        ("latex", "\\documentclass{a}\n% \\usepackage[french]{babel}\n\\begin{document}", None),
        ("latex", "\\documentclass{a}\n\\setmainlanguage[variant=swiss]{german}\n\\begin{document}", "de"),
        ("latex", "\\begin{verbatim}\\usepackage[french]{babel}\\end{verbatim}", None),
        ("rst", ":lang: de\n\nEins", "de"),
        ("typst", '#set text(size: 9pt, lang: "de")', "de"),
        ("typst", '#show: aa.with(lang: "de")', "de"),
        ("typst", '#raw("x", lang: "c") #show quote: set text(lang: "fr")', None),
    ],
)
def test_the_declared_language(format, source, language):
    assert parse(source, format).language == language


@pytest.mark.parametrize(
    ("format", "source", "expected"),
    [
        ("html", '<html lang="en"><p>a <i lang="fr">b <i>c</i></i> <i lang="en-GB">d</i>', "a ¤ d|fr:b c"),
        ("html", "<div lang=de><p>a</p><div>b</div><p lang=fr>c<p>d</div>e", "de:a|de:b|fr:c|de:d|e"),
        ("html", "<p>a <i lang=fr>b<p>c", "a ¤|fr:b|c"),
        ("markdown", 'a [b]{lang=fr} <span lang="de">c</span> d', "a ¤ ¤ d|fr:b|de:c"),
        ("markdown", "::: {lang=fr}\na\n\n::: x\nb\n:::\n\nc\n:::\n\nd", "fr:a|fr:b|fr:c|d"),
        ("latex", "a \\foreignlanguage{french}{b} \\textgerman{c} d", "a ¤ ¤ d|fr:b|de:c"),
        ("latex", "\\begin{otherlanguage*}{ngerman}a\n\nb\\end{otherlanguage*}c", "de:a|de:b|c"),
        (
            "latex",
            "\\usepackage[english]{babel}a\\selectlanguage{french}b\n\nc\\selectlanguage{british}d",
            "a|fr:b|fr:c|d",
        ),
        (
            "latex",
            "{\\selectlanguage{french}a} b\\begin{abstract}\\selectlanguage{dutch}c\n\nd\\end{abstract}e",
            "fr:a|b|nl:c|nl:d|e",
        ),
        ("typst", 'a #text(lang: "fr")[b] c #[#set text(lang: "de")\nd] e', "a ¤ c ¤ e|fr:b|de:d"),
        ("typst", 'a\n\n= b\n#set text(lang: "fr")\nc\n\n= d', "a|b|fr:c|fr:d"),
    ],
)
def test_the_languages_of_passages(format, source, expected):
    found = [f"{each.language}:{each.text}".removeprefix("None:") for _, each in parse(source, format).passages]
    assert "|".join(found).replace(PLACEHOLDER, "¤") == expected


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", "a\n\n| b | c |\n|-|-|\n\nd"),
        ("markdown", "a\n\n+---+---+\n| b | c |\n+---+---+\n\nd"),
        ("html", "a<table><tr><th>b<td><p>c</p></table>d"),
        ("latex", "a\\begin{tabular}{ll}b &\n\nc\\end{tabular}d"),
        ("rst", "a\n\n==  ==\nb   c\n==  ==\n\nd"),
        ("typst", "#figure(caption: [a], table(table.header[b], [c])) d"),
    ],
)
def test_cells(format, source):
    assert [passage.text for _, passage in parse(source, format).passages if passage.is_cell] == ["b", "c"]


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", "w1 `w2` [w3](w4.md) <!-- w5 -->\n\n```\nw6\n```"),
        ("latex", "w1 \\ref{w2} \\emph{w3} \\input{w4} % w5\n\n$w6$"),
        ("code:python", "# w1\nw2 = 'w4'  # w3 w5\nw6()"),
    ],
)
def test_code_is_what_is_neither_prose_nor_comment(format, source):
    assert re.findall(r"w\d", " ".join(parse(source, format).code())) == ["w2", "w4", "w6"]


def test_spans_merge():
    spans = Spans([(5, 7), (0, 2), (1, 3), (4, 4)])
    assert list(spans) == [(0, 3), (5, 7)]
    assert [at for at in range(8) if at in spans] == [0, 1, 2, 5, 6]
    assert [at for at in range(8) if not spans.overlaps(at, at + 2)] == [3, 7]

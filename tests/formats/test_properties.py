"""What holds for every format, on any input."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eggcorn.errors import BadSetting, UnreadableDocument
from eggcorn.formats import parsing, passages
from eggcorn.formats.table import PROSE_FORMATS
from tests.formats.marks import MARKUP

COMMON = [
    "one",
    "Two",
    " ",
    " ",
    "\n",
    "\n\n",
    "  ",
    "\t",
    ". ",
    "é",
    "e\u0301",
    "\u0301",
    "\ufb01",
    "\u00ad",
    "🎉",
    "\ud800",
    "\0",
    "\f",
    "\u2028",
]
# Each holds its two words in one sentence.
FRAMES = {
    "text": ["{} {}", "- {}\n  {}.", "`x` {} {}"],
    "markdown": ["*{}* {}", "> {}\n> **{}**", "# [{}](x) {}", "🎉 {}&nbsp;{}", "- {} `x` {}"],
    "html": ["<p><b>{}</b> {}</p>", "<li>{}&nbsp;<a href='x'>{}</a></li>"],
    "latex": ["\\emph{{{}}} {}", "{} % x\n  {}", "\\section{{{}~{}}}", "$x$ y\\footnote{{{} {}}} z"],
    "rst": ["*{}* {}", "- {}\n  {}", ".. note:: :ref:`{} {} <x>`"],
    "typst": ["*{}* {}", "= {} #emph[{}]", "#f(x: [{} {}])"],
    "asciidoc": ["*{}* {}", "* {}\n  _{}_", "== {} link:x[{}]", "|===\n|{} {}\n|===", "So.footnote:[{} {}]"],
    "org": ["/{}/ {}", "- {}\n  *{}*", "* TODO {} [[x][{}]] :tag:", "| {} {} |"],
    "git-commit": ["So {} {}", "- {}\n  {}."],
    "code:python": ["# So {}\n# {}.", 'def f():\n    """So {}\n    {}."""'],
    "code:javascript": ["/* So {}\n * {}. */", "x = '//'; // So {} {}."],
}
QUICK = settings(max_examples=30)
WORD = re.compile(r"[^\W\d_]+")
words = st.text("abcéü", min_size=5, max_size=8)


def soup(format):
    return st.lists(st.sampled_from(COMMON + MARKUP[format].split() + ["\r", "\r\n"]), max_size=40).map("".join)


def fresh(source, format):
    parsing.forget()
    return passages(source, format)


def assert_sound(source, format):
    found = passages(source, format)
    assert [offset for offset, _ in found] == sorted(offset for offset, _ in found)
    for offset, passage in found:
        assert unicodedata.is_normalized("NFC", passage.text)
        assert not re.search("[\u00ad\ufb00-\ufb06\ud800-\udfff]", passage.text)
        done = 0
        for word in WORD.finditer(passage.text):
            start, end = passage.source_span(*word.span())
            assert done <= start < end <= len(source) - offset
            done = end
            written = source[offset + start : offset + end]
            assert written == word[0] or not (written.isascii() and written.isalpha())
            assert passage.rewrite(written, *word.span(), word[0]) == written or "\ufb01" in written


@pytest.mark.parametrize("format", MARKUP)
@QUICK
@given(data=st.data())
def test_every_word_maps_back_to_its_source(format, data):
    assert_sound(data.draw(soup(format)), format)


@pytest.mark.parametrize("format", FRAMES)
@QUICK
@given(data=st.data(), right=words)
def test_a_fix_changes_its_word_alone(reads, fixed, format, data, right):
    frames = data.draw(st.lists(st.sampled_from(FRAMES[format]), min_size=1, max_size=4))
    fillings = [[data.draw(words), data.draw(words)] for _ in frames]
    wrong = "x" + data.draw(words)
    data.draw(st.sampled_from(fillings))[data.draw(st.integers(0, 1))] = wrong
    source = "\n\n".join(frame.format(*filling) for frame, filling in zip(frames, fillings, strict=True))
    result = fixed(source, format, wrong, right)
    assert result == source.replace(wrong, right)
    assert reads(result, format) == [text.replace(wrong, right) for text in reads(source, format)]


@pytest.mark.parametrize("format", MARKUP)
@QUICK
@given(data=st.data())
def test_a_reading_after_edits_equals_a_fresh_one(format, data):
    source = data.draw(soup(format))
    for _ in range(3):
        passages(source, format)
        at = data.draw(st.integers(0, len(source)))
        source = source[:at] + data.draw(soup(format))[:6] + source[at + data.draw(st.integers(0, 3)) :]
    assert passages(source, format) == fresh(source, format)


@pytest.mark.parametrize("format", MARKUP)
@QUICK
@given(data=st.data())
def test_line_ends_and_a_bom_change_nothing(reads, format, data):
    source = data.draw(soup(format)).replace("\r", "")
    for variant in (source.replace("\n", "\r\n"), source.replace("\n", "\r"), "\ufeff" + source):
        assert reads(variant, format) == reads(source, format)


@pytest.mark.parametrize("format", MARKUP)
@QUICK
@given(data=st.data())
def test_a_broken_construct_costs_only_its_paragraph(reads, format, data):
    marks = [mark for mark in MARKUP[format].split() if mark != "\\documentclass"]
    broken = " ".join(data.draw(st.lists(st.sampled_from([*marks, "one"]), max_size=4)))
    comment = {"code:python": "# ", "code:ruby": "# ", "code:javascript": "// "}.get(format, "")
    assert "The next one stays." in " ".join(reads(f"So {broken}\n\n{comment}The next one stays.\n", format))


def test_unchanged_passages_are_the_same_objects():
    before = passages("One.\n\nTwo.\n\nThree.\n", "markdown")
    after = passages("One.\n\nTwo more.\n\nThree.\n", "markdown")
    assert [old is new for (_, old), (_, new) in zip(before, after, strict=True)] == [True, False, True]


def test_the_cache_lets_go():
    [(_, first)] = passages("The first one.", "text")
    for number in range(8):
        passages(f"{number} " + "word " * 200_000, "text")
    assert passages("The first one.", "text")[0][1] is not first


@pytest.mark.parametrize("format", MARKUP)
def test_a_flood_of_one_mark_nests_deeper_than_python_can_and_is_read(format):
    """`benchmarks/formats.py` times longer floods."""
    for mark in MARKUP[format].split():
        assert_sound(f"{mark}a " * 1100, format)


@pytest.mark.parametrize("format", PROSE_FORMATS)
def test_a_megabyte_line_is_read_to_its_end(format):
    source = "and on " * 150_000 + "end"
    [(offset, passage)] = passages(source, format)
    assert offset + passage.source_span(len(passage.text) - 3, len(passage.text))[0] == len(source) - 3


def test_an_unclosed_comment_reads_the_same_with_either_line_end(reads):
    assert reads("/*one//\r\n\r\n", "code:c") == reads("/*one//\n\n", "code:c") == ["one//"]


@pytest.mark.parametrize("source", ["So $a.\\end{b}\n", "So \\begin{align}\\text{aa\n\n"])
def test_an_unclosed_formula_reads_the_same_with_either_line_end(reads, source):
    assert reads(source, "latex") == reads(source.replace("\n", "\r\n"), "latex") == ["So ¤"]


def test_limits_and_unknown_formats_are_refused():
    with pytest.raises(UnreadableDocument, match="limit"):
        passages("x" * (parsing.MAX_CHARACTERS + 1), "text")
    with pytest.raises(BadSetting, match="markdown"):
        passages("x", "code:klingon")


@pytest.mark.parametrize("format", PROSE_FORMATS)
def test_a_book_without_blank_lines_is_cut_where_an_edit_moves_no_other_cut(reads, format):
    sentences = [f"Line {number} was seen by Dr.\nLee and goes on to its end." for number in range(200)]
    source = "It starts here.\n" + "\n".join(sentences)
    before = reads(source, format)
    assert before[1:] == [sentence.replace("\n", " ") for sentence in sentences]
    assert set(reads(source.replace("Line 7 ", "Then line 7 "), format)) ^ set(before) == {
        before[8],
        before[8].replace("Line", "Then line"),
    }
    assert_sound(source, format)


def test_a_long_markdown_paragraph_is_not_cut_inside_hidden_text(reads):
    source = "It goes on and ends.\n" * 200 + "So <!-- one line.\nHidden line.\n--> it is."
    assert "Hidden" not in " ".join(reads(source, "markdown"))


@pytest.mark.parametrize("source", ["\\usepackage[caption=one \\]", "$\\intertext{$\\intertext{caption={"])
def test_no_word_is_read_twice(source):
    spans = [
        (offset + start, offset + end)
        for offset, passage in passages(source, "latex")
        for start, end in (passage.source_span(*word.span()) for word in WORD.finditer(passage.text))
    ]
    assert spans and len(set(spans)) == len(spans)

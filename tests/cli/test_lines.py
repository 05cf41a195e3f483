import io

from hypothesis import given
from hypothesis import strategies as st

from eggcorn.cli.files.lines import Lines
from eggcorn.cli.reports.text import excerpt
from eggcorn.formats.files import Document, Part

TEXT = st.lists(st.sampled_from(["a", "a" * 50, " ", "\t", "\n", "\r", "\r\n", "\f", "\u2028", "🎉", "\x1b"])).map(
    "".join
)


@given(TEXT, TEXT)
def test_a_position_leads_back_to_the_word(before, after):
    part = Part(f"{before}WORD{after}", "text")
    line, column = Lines(Document((part,), "utf-8"), part).position(len(before))
    assert io.StringIO(part.text, newline=None).readlines()[line - 1][column - 1 :].startswith("WORD")


@given(TEXT, TEXT)
def test_an_excerpt_is_one_short_printable_line(before, after):
    pieces = excerpt(f"{before}WORD{after}", len(before), len(before) + 4)
    assert pieces[1] == "WORD"
    assert "".join(pieces).isprintable() and len("".join(pieces)) <= 100

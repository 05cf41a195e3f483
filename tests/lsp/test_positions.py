import re

from hypothesis import given, settings
from hypothesis import strategies as st

from eggcorn.lsp.positions import Edit, Text

SOURCES = st.text(st.sampled_from("a \r\n\f\u2028é😀\ud800"), max_size=12)
ENCODINGS = st.sampled_from(["utf-8", "utf-16", "utf-32"])


@settings(max_examples=500)
@given(SOURCES, SOURCES, st.data())
def test_an_edit_leaves_the_lines_that_a_full_scan_finds(source, new, data):
    start = data.draw(st.integers(0, len(source)))
    end = data.draw(st.integers(start, len(source)))
    edited = Text.of(source, "utf-16").edited(Edit(start, end, new))
    assert edited.source == source[:start] + new + source[end:]
    assert edited.line_starts == Text.of(edited.source, "utf-16").line_starts


@given(SOURCES, ENCODINGS, st.randoms())
def test_offsets_survive_the_round_trip_in_any_order(source, encoding, random):
    inside_crlf = {match.start() + 1 for match in re.finditer("\r\n", source)}
    offsets = [offset for offset in range(len(source) + 1) if offset not in inside_crlf]
    random.shuffle(offsets)
    text = Text.of(source, encoding)
    assert [text.offset(**where["start"]) for where in text.ranges((at, at) for at in offsets)] == offsets


def test_positions_out_of_bounds_are_clamped():
    text = Text.of("ab\r\n😀c", "utf-16")
    assert text.offset(0, 99) == 2
    assert text.offset(1, 1) == 4
    assert text.offset(1, 99) == text.offset(99, 0) == 6

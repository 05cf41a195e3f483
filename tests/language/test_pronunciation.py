import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.language.language import load_language


def scores(written, *words):
    return load_language("en").phonetics.log_probabilities(written, words)


@pytest.mark.parametrize(
    ("written", "said", "alike"), [("enuf", "enough", "ensue"), ("sed", "said", "shed"), ("nashun", "nation", "nathan")]
)
def test_what_sounds_the_same_beats_what_looks_the_same(written, said, alike):
    by_sound, by_look = scores(written, said, alike)
    assert by_sound > by_look + 1


def test_a_word_without_a_pronunciation_has_no_score():
    assert scores("fone", "xqzzy", "phone")[0] is None
    assert load_language("de").phonetics.log_probabilities("fater", ["vater"]) == [None]


@given(st.text("aefhknot'ß", min_size=1, max_size=12))
def test_a_score_does_not_depend_on_the_other_candidates(written):
    (alone,) = scores(written, "of")
    assert math.isfinite(alone)
    assert scores(written, "unfortunately", "of", "a lot")[1] == pytest.approx(alone)

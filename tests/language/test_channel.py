import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.language.channel import Channel
from eggcorn.language.language import load_language

words = st.text("abeiphß'", max_size=12)


@given(words, words)
def test_any_pair_has_a_score_and_only_a_copy_is_free(written, intended):
    score = load_language("en").channel.log_probability(written, intended)
    assert math.isfinite(score)
    assert (score == 0) == (written == intended)


@pytest.mark.parametrize(("written", "edits"), [("table", 0), ("tabel", 1), ("tale", 1), ("stable", 1), ("cabel", 2)])
def test_without_a_fit_each_damerau_edit_costs_the_same(written, edits):
    assert Channel({}, unseen=-6).log_probability(written, "table") == -6 * edits


def test_a_replacement_counts_once_and_only_in_its_position():
    channel = Channel({"^f": {"^ph": -2.0}}, unseen=-6)
    assert channel.log_probability("fone", "phone") == -2
    assert channel.log_probability("graf", "graph") == -12


def test_the_english_channel_knows_which_slips_people_make():
    score = load_language("en").channel.log_probability
    assert score("dependant", "dependent") > score("dependunt", "dependent") + 1
    assert score("ocur", "occur") > score("occr", "occur")

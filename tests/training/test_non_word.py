import random

import numpy as np
import pytest

from eggcorn.detectors.non_word.weights import FILE, load_weights
from eggcorn.language.channel import Channel
from eggcorn.language.language import data_folder, load_language
from eggcorn.language.terms import Term
from training.data import LabelledError, Row
from training.non_word.channels import fit_channel
from training.non_word.corpus import MeasuredText, Part
from training.non_word.examples import unseen_parts
from training.non_word.fit import write_weights
from training.non_word.misspeller import Misspeller
from training.non_word.perceptrons import TableBuilder, binary_loss, choice_loss, fit_perceptron, table_scores
from training.non_word.sightings import HeldOutTerms, often_corrected


def test_a_channel_learns_a_slip_and_applies_it_to_other_words():
    channel = Channel(fit_channel(20 * [("fone", "phone"), ("foto", "photo")]))
    assert channel.log_probability("fysics", "physics") > channel.log_probability("tysics", "physics") + 10


def test_a_perceptron_learns_what_no_linear_model_can_and_scores_as_it_was_fitted():
    builder, rows = TableBuilder(), [{"bias": 1, "a": a, "b": 10 + b} for a in (0, 1) for b in (0, 1)]
    for row, answer in 50 * list(zip(rows, [False, True, True, False], strict=True)):
        builder.add([row], [answer], 1.0)
    fitted = fit_perceptron(builder.table(), binary_loss, hidden=6, l2=0.1, steps=300)
    assert [score > 0 for score in fitted.scores(rows)] == [False, True, True, False]
    assert np.allclose(fitted.scores(rows), table_scores(fitted, builder.table())[:4, 0], atol=1e-3)


def test_a_choice_among_any_number_of_options():
    builder = TableBuilder()
    for size in (2, 3, 4):
        builder.add([{"bias": 1, "edits": edits} for edits in range(size)], [True] + [False] * (size - 1), 1.0)
    near, far = fit_perceptron(builder.table(), choice_loss, 0, 0.1, 100).scores([{"edits": 0}, {"edits": 1}])
    assert near > far + 1


def test_a_term_is_not_known_from_its_own_source():
    terms = HeldOutTerms(data_folder("en"), {"globals": ([("docs", 10), ("docs", 11)], [])})
    terms.place = ("docs", 12)
    assert terms.term("globals").lower_case == 0
    terms.place = ("blogs", 12)
    assert terms.term("globals").lower_case == 2


def test_measured_text_is_recognised_through_its_markup(tmp_path):
    (tmp_path / "wild").mkdir()
    (tmp_path / "wild/a.md").write_text("A *free* monoid has no\nlaws but its own.")
    assert "So a free monoid has no laws but these." in MeasuredText(tmp_path)
    assert "A free monoid is a list of things." not in MeasuredText(tmp_path)


def test_the_unseen_text_is_the_end_of_each_file():
    lines = [str(number) for number in range(1000)]
    parts = [Part("docs", 0, lines[:990]), Part("docs", 1, lines[990:]), Part("news", 0, lines[:10])]
    assert unseen_parts(parts) == [Part("docs", 0, lines[964:990]), parts[1]]


@pytest.mark.parametrize("code", ["en", "de"])
def test_weights_are_written_as_they_were_read(code, tmp_path):
    write_weights(tmp_path / FILE, load_weights(data_folder(code)))
    assert (tmp_path / FILE).read_text("utf-8") == (data_folder(code) / FILE).read_text("utf-8")


def test_a_word_that_several_projects_corrected_is_a_known_slip_unless_it_is_far_more_often_left():
    def corrected(word, *sources):
        return [Row(word, "text", (LabelledError(0, len(word), word, ("other",), "real-word"),), s) for s in sources]

    rows = corrected("wether", "a", "b") + corrected("patten", "a", "a") + corrected("async", "a", "b")
    assert often_corrected(rows, {"wether": Term(lower_case=2), "async": Term(lower_case=50)}) == {"wether"}


def test_a_beginner_spells_by_ear():
    misspeller = Misspeller(load_language("en"), [], random.Random(0))
    assert {"sed", "sead"} & {misspeller.as_beginner("said") for _ in range(100)}

import numpy as np
import pytest

from eggcorn.language.language import default_model
from eggcorn.model import store
from eggcorn.model.loading import load_scorer
from eggcorn.model.onnx_network import OnnxNetwork
from eggcorn.model.queries import MaskedQuery

GAPS = [
    MaskedQuery("The box is larger ", ("than", "then"), " ours."),
    MaskedQuery("The cat is smaller ", ("than", "then"), " theirs."),
    MaskedQuery("", ("It's", "Its"), " raining again."),
    MaskedQuery("We thank you ", ("a lot", "allot"), " for the help."),
    MaskedQuery("The bride walked down the ", ("aisle", "isle"), "."),
]


@pytest.fixture(scope="module")
def scorer(checker):
    return checker.load_model()


def test_words_of_any_length_are_scored(scorer):
    answers = scorer.score(GAPS)
    assert all(answer.comparable[0] > answer.comparable[1] for answer in answers)
    assert {count for answer in answers for count in answer.tokens} >= {1, 2}


def test_scores_do_not_depend_on_the_batch(scorer):
    alone = [scorer.score([gap])[0] for gap in GAPS]
    company = [MaskedQuery(f"The {n} is larger ", ("than", "then"), " ours.") for n in range(60)]
    assert scorer.score([*company, *GAPS])[len(company) :] == alone


def test_tags_do_not_depend_on_the_batch(scorer):
    sentences = [f"It is larger then {n}." for n in range(40)]
    (alone,), together = scorer.tag(sentences[7:8]), scorer.tag(sentences)[7]
    assert np.array_equal(alone.odds, together.odds)
    assert np.array_equal(alone.suspects[13].states, together.suspects[13].states)
    assert alone.doubt(13).replace > 0 > alone.doubt(6).replace


def test_clean_sentences_leave_early_and_change_nothing_for_the_others(scorer):
    sentences = [f"The new box is larger {word} {n}." for n in range(20) for word in ("than", "then")]
    together, alone = scorer.tag(sentences), [scorer.tag([sentence])[0] for sentence in sentences]
    assert all(np.array_equal(one.odds, other.odds) for one, other in zip(together, alone, strict=True))
    assert all(tagging.suspects[22].doubt.replace > 0 for tagging in together[1::2])
    network = OnnxNetwork(store.converted(default_model("en"), lambda *_: None))
    left = network.screen(np.array([[0, *scorer.tokenizer.encode(each).tokens, 2] for each in sentences])).guesses
    assert left and all(index % 2 == 0 and together[index].odds.max() < 0 for index in left)


def test_the_runtimes_agree(scorer):
    answers = scorer.score(GAPS), load_scorer(default_model("en"), "torch").score(GAPS)
    ours, torchs = (np.array([answer.words for answer in own]) for own in answers)
    assert np.array_equal(ours.argmax(axis=1), torchs.argmax(axis=1))
    # Eight bits move an unlikely word's log probability by up to about 1, and a likely one's far less.
    assert np.abs(ours - torchs).mean() < 0.5
    assert np.abs(ours - torchs).max() < 1.5
    assert np.exp(ours) == pytest.approx(np.exp(torchs), abs=0.1)


def test_a_writers_mask_is_text(scorer):
    assert len(scorer.tokenizer.spell("<mask>", True)) > 1


def test_text_past_the_window(scorer):
    long = "字" * 600
    (answer,) = scorer.score([MaskedQuery(f"{long} It is larger ", ("than", "then"), f" ours. {long}")])
    assert answer.words[0] > answer.words[1]
    assert scorer.tag([f"It is {long} larger then ours."])[0].starts == [0, 3]


def test_another_model(check):
    check(
        "The box is much larger [then|than] ours, and we [recieved|received] it.", model="google-bert/bert-base-cased"
    )

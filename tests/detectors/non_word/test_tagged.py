"""The tagger's part in the non-word check."""

from dataclasses import replace

import pytest

from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.non_word import check as check_module
from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.detectors.non_word.detector import NonWordDetector
from eggcorn.detectors.non_word.tagged import ask_tagger
from eggcorn.detectors.non_word.weights import load_weights
from eggcorn.detectors.tagger.decision import load_decision
from eggcorn.language.language import data_folder, load_language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.loading import load_scorer
from eggcorn.model.queries import ReplacementQuery
from eggcorn.text.segmenter import Segmenter


@pytest.fixture(scope="module")
def model():
    return CachedScorer(load_scorer(load_language("en").orthography.model))


def first_fix(text, model):
    detector = NonWordDetector(load_language("en"))
    (sentence,) = Segmenter("en").sentences(text)
    suspects = detector.suspects(sentence, detector.unknown_words(sentence), PassageContext({}))
    [[found]] = detector.detect([SentenceInput(sentence, suspects)], model)
    return found.alternatives[0]


@pytest.mark.parametrize("code", ["en", "de"])
def test_the_weights_were_fitted_to_the_shipped_adapter(code):
    stamp = load_weights(data_folder(code)).tagger
    assert load_decision(data_folder(code), stamp), "Run training.non_word.fit with --stages tagged."


def test_another_adapter_is_not_asked(model, monkeypatch):
    text = "She was tring to be nice."
    with_tagger = first_fix(text, model)
    monkeypatch.setattr(check_module, "load_weights", lambda folder: replace(load_weights(folder), tagger="other"))
    monkeypatch.setattr(model, "tag", None)
    without = first_fix(text, model)
    assert with_tagger.word == without.word == "trying"
    assert with_tagger.probability != without.probability


def test_the_tagger_prefers_the_fix_that_fits_and_has_no_say_past_its_window(model):
    text = "She was tring to be nice" + " and nice" * 400 + " agian."
    queries = [ReplacementQuery(text, text.index(word), ("trying", "string")) for word in ("tring", "agian")]
    read, unread = ask_tagger(queries, model)
    assert read.replacements[0] > read.replacements[1]
    assert unread is None

from dataclasses import replace

import pytest

from eggcorn.detectors.detection import Detection
from eggcorn.finding import Alternative
from eggcorn.pipeline.document_evidence import DocumentEvidence
from eggcorn.text.sentence import Word

TOR = Detection("real-word", (Word("tor", 0, 0),), (Alternative("tower", 0.6),), margin=0.5, topic_word="tor")
LONG = {f"word{number}": 1 for number in range(1000)}


def test_a_rare_word_that_comes_again_is_believed_unless_the_writer_is_weak():
    assert DocumentEvidence(0, LONG | {"tor": 1}).weighed(TOR) == TOR
    assert DocumentEvidence(0, LONG | {"tor": 3}).weighed(TOR) is None
    assert DocumentEvidence(3, LONG | {"tor": 3}).weighed(TOR)


@pytest.mark.parametrize(("level", "vocabulary", "is_kept"), [(0, LONG, False), (0, {}, True), (1, LONG, True)])
def test_only_long_and_clean_text_counts_as_edited(level, vocabulary, is_kept):
    assert bool(DocumentEvidence(level, vocabulary).weighed(replace(TOR, margin=-0.3))) == is_kept


def test_the_evidence_raises_the_probability_too():
    assert 0.9 < DocumentEvidence(3, LONG).weighed(TOR).alternatives[0].probability < 1

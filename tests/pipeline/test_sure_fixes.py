import re

import pytest

from eggcorn.detectors.detection import Detection
from eggcorn.finding import CODES, Alternative
from eggcorn.formats import passages
from eggcorn.language.cues import read_cues
from eggcorn.pipeline.sure_fixes import vetted
from eggcorn.text.sentence import Word

MARK = re.compile(r"\{(.+?)/(.+?)\}")


def outcome(marked, code="non-word", language="en"):
    """What becomes of a detector's sure detection of `{wrong/right}`."""
    wrong, right = MARK.search(marked).groups()
    passage = next(passage for _, passage in passages(MARK.sub(r"\1", marked), "markdown") if wrong in passage.text)
    at = passage.text.index(wrong)
    detection = Detection(code, (Word(wrong, at, at),), (Alternative(right, 1),), sure=True)
    kept = vetted(detection, passage, read_cues(language))
    return "hidden" if kept is None else "sure" if kept.sure else "asked"


@pytest.mark.parametrize(
    "text",
    [
        "We {recieved/received} [sic] it.",
        "We {recieved/received}\n[*sic*] it.",
        "It was “{recieved/received},” (SIC!) he wrote.",
    ],
)
def test_a_word_marked_sic_is_not_reported(text):
    assert outcome(text) == "hidden"


@pytest.mark.parametrize(
    "text",
    [
        "It read “No {vehicals/vehicles} beyond this point.” [sic]",
        "We met Dr. {Comittee/Committee} on Monday.",
        "We met Mrs Jane K. {Comittee/Committee}.",
        "In Spanish the word is {diferente/different}.",
        "It is {differente/different} in Italian.",
        "People spell it {recieve/receive} by mistake.",
        "Pupils write ‘{recieve/receive}’ a lot.",
        "Correct {manifestion/manifestation} as manifestation",
        "- {recieve/receive} -> Receive",
        "Write don’t, not {dont/don't}.",
        "| Wrong | Right |\n|---|---|\n| {recieve/receive} | receive |",
    ],
)
def test_a_word_that_may_be_meant_is_left_to_the_writer(text):
    assert outcome(text) == "asked"


@pytest.mark.parametrize(
    "text",
    [
        "We {recieved/received} it. It said “vehicals [sic]”.",
        "Dr. Lee {recieved/received} it.",
        "We saw the Doctor. {Recieved/Received} wisdom says so.",
        "The French {goverment/government} fell.",
        "It is in French. We {recieved/received} it.",
        "He said “{definately/definitely} not”.",
        "We fed {teh/the} cat and the dog.",
    ],
)
def test_an_ordinary_slip_stays_sure(text):
    assert outcome(text) == "sure"


def test_only_slips_with_one_possible_fix_are_sure():
    sure = {code for code in CODES if outcome("We {go/went} home.", code) == "sure"}
    assert sure == {"non-word", "real-word", "repeated-word", "article"}


def test_each_language_has_its_own_cues():
    text = "Wir trafen Frau {Schmiet/Schmied}."
    assert [outcome(text, language=code) for code in ("de", "en", "fr")] == ["asked", "sure", "sure"]
    assert outcome("Im Englischen heißt es {Adress/Adresse}.", language="de") == "asked"


def test_the_pipeline_applies_the_rules(check):
    text = (
        'It said "we have recieved [sic] it" and "bigger then [sic] ours".\n\n'
        "The typo [embarassing|embarrassing] is common.\n\nIt was [definately|definitely] a good day for all of us."
    )
    assert [finding.sure for finding in check(text)] == [False, True]

"""Telling a term from a slip. Each text that must pass also holds a slip, so that a dead checker fails."""

from dataclasses import replace

import pytest

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.identifiers import words_in
from eggcorn.pipeline.document_evidence import DocumentEvidence
from eggcorn.settings import Settings
from eggcorn.text.sentence import Word

SLIP = "\n\nThe parcel was [recieved|received] on time.\n"


@pytest.mark.parametrize(
    "text",
    [
        "We run haproxy or nginx in front, and the app encodes its replies with orjson.",
        "A proxied request can unregister the reloader, and the sharded output stays parsable.",
        "The colours were chosen by Anna van der Berg and Luca della Rovere.",
        'The sign read "No vehicals [sic] beyond this point".',
        "See loc. cit. and ibid., cf. Thm. 2 and Lem. 3.",
        "Pipe the output through sed to drop the blank lines.",
        "| | x |\n|---|---|\n| min | 0.4 |\n| stdev | 9.9 |",
    ],
)
def test_terms_pass(check, text):
    check(text + SLIP, "markdown")


def test_a_program_name_is_a_slip_in_a_story(check):
    check("He [sed|said] hello to me and I [wud|would] like to see him again.")


def test_a_weak_spellers_sentence_is_neither_foreign_nor_jargon(check):
    check("[Ther|There] [wer|were] [meny|many] [pepol|people] in [de|the] [stret|street].")


@pytest.mark.parametrize(("level", "words", "is_kept"), [(0, 20, True), (0, 1000, False), (3, 1000, True)])
def test_a_long_clean_document_raises_the_bar_for_a_doubtful_word(level, words, is_kept):
    doubtful = Detection("non-word", (Word("wavey", 0, 0),), (), margin=0.5)
    evidence = DocumentEvidence(level, {f"word{number}": 1 for number in range(words)})
    assert bool(evidence.weighed(doubtful)) == is_kept
    assert evidence.weighed(replace(doubtful, margin=None))
    assert bool(evidence.weighed(replace(doubtful, margin=-0.5))) == (level == 3)


def test_what_may_be_two_words_is_never_changed_unseen(checker):
    findings = checker.check("Print it in oneline if that is neccessary.", settings=Settings(flag_unknown=True))
    assert {finding.word: finding.sure for finding in findings} == {"oneline": False, "neccessary": True}


def test_what_the_code_uses_is_a_term(check):
    check("We let [plottr|plotter] draw the page." + SLIP, "markdown")
    check("We let plottr draw the page.\n\n```r\nlibrary(plottr)\n```" + SLIP, "markdown")


def test_a_well_known_slip_is_one_in_code_too(check):
    check("It holds the [lenght|length] of the list.\n\n```py\nlenght = len(items)\n```\n", "markdown")


def test_a_dependency_is_a_term(check):
    check("We let plottr draw the page." + SLIP, dependencies={"plottr"})


def test_code_that_comes_later_takes_the_squiggle_away(checker):
    text = "We let plottr draw the page.\n"
    first = next(checker.finish([checker.begin(text, "markdown")]))
    assert [finding.word for finding in first.findings()] == ["plottr"]
    second = checker.begin(text + "\nCall `plottr::draw()`.\n", "markdown", previous=first)
    assert next(checker.finish([second])).findings() == []


def test_identifiers_count_whole_and_in_parts():
    assert words_in("tidyr::pivotLonger(XMLFoo_bar2)") == {
        *("tidyr", "pivotlonger", "pivot", "longer", "xmlfoo", "xml", "foo", "bar")
    }


def test_a_doubtful_word_waits_for_the_model_and_a_plain_one_does_not(checker):
    check = checker.begin("Then she sed goodbye to her sister.\n\nIt was a wonderfull day.", settings=Settings())
    assert [finding.word for finding in check.findings()] == ["wonderfull"]
    assert [finding.word for finding in next(checker.finish([check])).findings()] == ["sed", "wonderfull"]


@pytest.mark.parametrize(
    "text",
    ["The book is [o nthe|on the] table.", "We waited [fo rthe|for the] bus.", "It is [thef irst|the first] one."],
)
def test_a_space_in_the_wrong_place_is_one_finding(check, text):
    check(text)


def test_a_far_guess_is_not_given_as_likely(checker):
    far, plain = checker.check(
        "The cow had footandmouth, which was unfortunatly true.", settings=Settings(flag_unknown=True)
    )
    assert far.alternatives[0].probability < 0.5
    assert plain.alternatives[0].probability > 0.9

import pytest

from eggcorn import Settings
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.detectors.tagger.decision import load_decision
from eggcorn.language.language import data_folder, default_model
from eggcorn.model.loading import load_scorer

SLIPS = [
    ("repeated-word", "We walked along [the the|the] river until it got dark."),
    ("repeated-word", "[In in|In] winter the road is often closed."),
    ("article", "She took [a|an] orange from the bowl on the table."),
    ("article", "It took us [a|an] hour to get home."),
    ("article", "He is now [an|a] university teacher in Leeds."),
    ("word-form", "The report has been [send|sent] to all of our members."),
    ("word-form", "This function [return|returns] the number of rows in the table."),
    ("missing-word", "You will need [restart|to restart] the server after this change."),
    ("missing-word", "The file can [found|be found] in the top folder of the project."),
    ("extra-word", "You can [to change|change] the colour of the text in the settings."),
]


@pytest.mark.parametrize(("code", "marked"), SLIPS)
def test_each_kind_of_slip(check, code, marked):
    (finding,) = check(marked)
    assert finding.code == code
    assert not finding.sure or code in ("repeated-word", "article")


@pytest.mark.parametrize(
    "text",
    [
        "By then she had had enough, and said that that was the end of it.",
        "We flew to Bora Bora, and it was very very hot.",
        "Plan A is cheaper, and vitamin A aids sight.",
        "It is a one-way street in a European city with an honest mayor.",
        "Write a SQL query, or an SQL query if you prefer.",
    ],
)
def test_what_only_looks_like_a_slip(check, text):
    check(text + " It took longer [then|than] we had hoped.")


def test_slips_can_be_turned_off(checker):
    text = "We ate a apple by the the river, which was wider then ours."

    def codes(**settings):
        return [finding.code for finding in checker.check(text, settings=Settings(**settings))]

    assert codes() == ["article", "repeated-word", "real-word"]
    assert codes(disable=frozenset({"article"})) == ["repeated-word", "real-word"]
    assert codes(only_sets=True) == []


def test_errors_that_stand_together(check):
    check("I think [there|their] dog is [to|too] big [too|to] sit on the chair.")
    check("WE [RECIEVED|RECEIVED] A BOX THAT IS MUCH LARGER [THEN|THAN] OURS.")
    check("We [wnet|went] [too|to] the park and fed [there|their] ducks.")


@pytest.mark.parametrize(
    ("word", "article"),
    [
        ("heir", "an"),
        ("unit", "a"),
        ("unimportant", "an"),
        ("once", "a"),
        ("onerous", "an"),
        ("F", "an"),
        ("ssh", ""),
        ("FAQ", ""),
    ],
)
def test_an_article_goes_by_sound_where_the_spelling_shows_it(word, article):
    assert read_usage(data_folder("en")).article_before(word) == article


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_shipped_decision_was_fitted_to_the_shipped_adapter(language):
    assert load_decision(data_folder(language), load_scorer(default_model(language)).heads.stamp)
    assert not load_decision(data_folder(language), "another")
    assert sum(file.stat().st_size for file in data_folder(language).glob("*.safetensors")) < 12e6

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "The track is 200 [meters|metres] long, and the gate has a meter.",
        "They have a [license|licence] to drill, and we license our maps to them.",
        "We need to [practice|practise] more, because practice makes perfect.",
        "It is good [practise|practice] to [licence|license] your code under the MIT License.",
        "The car has a flat [tire|tyre], and I tire of waiting.",
        "We installed two meters for gas. The [color|colour] is grey.",
        "The step from theory to practice is hard. It gives you practice in [behavior|behaviour].",
    ],
)
def test_the_sentence_decides_a_british_spelling(check, text):
    check(text, language="en-GB")


@pytest.mark.parametrize("language", ["en", "en-US"])
def test_other_dialects_have_no_such_rule(check, language):
    check("We need to practice for 200 meters to [recieve|receive] a license.", language=language)


def test_a_rule_holds_only_for_its_dialects_and_can_be_ignored(check):
    text = "The spare tire rolled ten [meters|metres] during my driving license test."
    check(text, language="en-CA", ignored_pairs={frozenset({"license", "licence"})})


def test_another_dialects_spelling_is_called_that(check):
    american, slip = check("His [behavior|behaviour] was [terible|terrible].", language="en-GB")
    assert american.message == "“behavior” is the American spelling. Did you mean “behaviour”?"
    assert "is misspelled" in slip.message
    assert "the British spelling" in check("His [behaviour|behavior] was good.", language="en-US")[0].message

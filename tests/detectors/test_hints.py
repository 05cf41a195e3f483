import pytest

from eggcorn.confusion.sets import ConfusionSet

TYPO = " We [recieved|received] it."
CASUAL = "The study found no casual relationship between diet and sleep."


@pytest.mark.parametrize(
    "marked",
    [
        "The study found no [casual|causal] relationship between diet and sleep.",
        "Only two of the effects were [statically|statistically] significant.",
        "She won a grant to study [aboard|abroad] for a year.",
    ],
)
def test_a_word_that_is_one_slip_from_a_usual_pair(check, marked):
    (finding,) = check(marked)
    assert finding.code == "real-word" and finding.note and not finding.sure


@pytest.mark.parametrize(
    "text",
    [
        "They were never married, and had only a casual relationship.",
        "The students sleep and study aboard the ship.",
        "The band played its song Casual Relationship twice that night.",
    ],
)
def test_the_same_pair_where_it_is_right(check, text):
    check(text + TYPO)


def test_a_rarer_word_that_sounds_like_a_common_one(check):
    (finding,) = check("We all need a [brake|break] from work.")
    assert "slows a vehicle" in finding.note and not finding.sure
    check("The tax acts as a brake on growth, and their bikes need a brake too." + TYPO)
    check("She was ready to open a dialog with the rebels." + TYPO)


def test_a_pair_with_a_mu_is_left_to_that_rule(check):
    check("We all need a brake from work." + TYPO, mu=1e9)


def test_a_misspelled_neighbour_does_not_hide_a_hint(check):
    check("The study found no [casual|causal] [relatonship|relationship] between diet and sleep.")


def test_it_obeys_the_settings(check):
    check(CASUAL + TYPO, ignored_pairs=[frozenset({"casual", "causal"})])
    check(CASUAL + TYPO, only_sets=True, sets=[ConfusionSet(("desert", "dessert"))])
    check(CASUAL + TYPO, disable=["real-word"])

import pytest

from eggcorn.confusion.sets import ConfusionSet, read_sets
from eggcorn.installation import CONFUSION_SETS

TYPO = " We [recieved|received] it."


@pytest.mark.parametrize(
    "marked",
    [
        "The editor gave her free [reign|rein] over the cover.",
        "We waited for the results with [baited|bated] breath.",
        "The second chapter [peaked|piqued] my interest.",
        "A good lock will give you [piece|peace] of mind.",
        "For all [intensive|intents and] purposes, the match was over.",
        "The manager was made the [escape goat|scapegoat] for the loss.",
        "He has a deep-[seeded|seated] fear of water.",
        "[Piece|Peace] of mind is what a good lock gives you.",
        "A Sneak [Peak|Peek] At The New Library",
    ],
)
def test_only_the_words_that_change_are_fixed(check, marked):
    (finding,) = check(marked)
    assert finding.note and finding.note in finding.message and not finding.sure


@pytest.mark.parametrize(
    "text",
    [
        "During his reign in Spain, the king built many palaces.",
        "The country was free; reign after reign had kept it so.",
        'Many people write "free reign" by mistake.',
        "We stayed at a lodge called Sneak Peak for a week.",
        "A tractor had to tow the line of carts up the hill.",
    ],
)
def test_the_same_words_where_they_are_right(check, text):
    check(text + TYPO)


def test_the_phrases_obey_the_settings(check):
    text = "The editor gave her free reign over the cover." + TYPO
    check(text, ignored_pairs=[frozenset({"reign", "rein"})])
    check(text, only_sets=True, sets=[ConfusionSet(("desert", "dessert"))])


def test_the_file_is_sound():
    file = read_sets(CONFUSION_SETS / "en-phrases.csv")
    wrong = [member.lower() for row in file.sets for member in row.members[1:]]
    assert not any("skipped" in notice for notice in file.notices) and file.sets[0].note
    assert len(wrong) == len(set(wrong)) > 300
    assert {row.members[0].lower() for row in file.sets}.isdisjoint(wrong)

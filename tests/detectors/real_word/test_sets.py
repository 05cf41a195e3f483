import pytest

from eggcorn.confusion.sets import ConfusionSet, shipped_sets
from eggcorn.detectors.real_word.set_index import SetIndex
from eggcorn.language.language import load_language


def test_the_mu_rule_checks_a_member_before_a_clitic(check):
    sets = [ConfusionSet(("word", "world"))]
    check("Tokyo is the [word's|world's] largest city, and this word's meaning is clear.", sets=sets, mu=10)


def test_a_member_with_a_clitic_of_its_own_keeps_to_its_own_sets():
    assert set(SetIndex(load_language("en"), ()).others("it's")) == {"its"}


def test_a_note_keeps_to_the_pair_at_hand():
    index = SetIndex(load_language("en"), [ConfusionSet(("ant", "bee", "wasp"), note="One. Two. Three.")])
    assert index.others("it")["is"].note == "“Is” is a form of “be”. “It” stands for a thing."
    assert index.others("ant")["bee"].note == "One. Two. Three."


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_larger_shipped_set_has_a_sentence_for_each_member(language):
    larger = [each for each in shipped_sets(language) if len(each.members) > 2]
    assert larger
    for each in larger:
        for member, sentence in zip(each.members, each.note.replace("’", "'").split(". "), strict=True):
            assert member.lower()[:-1] in sentence.lower()


def test_the_mu_rule_sees_past_a_wrong_capital_but_does_not_report_one(check):
    sets = [ConfusionSet(("word", "world"))]
    check("He is a man of his [World|Word], and the best in the World.", sets=sets, only_sets=True, mu=10)

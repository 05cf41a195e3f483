import logging
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eggcorn import EggcornError, Settings, Source
from eggcorn.pipeline.scheduling import run_batch

PIECES = [
    *["We recieved a box. ", "It is larger then ours. ", "Their are two of them. ", "Oyelaran agrees. ", "flurb "],
    *["\n\n", "\n", "`code` ", "the colour ", "It’s fine. ", "# ", "```\n", "😀"],
]
documents = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)


def advance(begun, near):
    run_batch(islice(begun.tasks(near), 1))


def finished(begun):
    run_batch(begun.tasks())
    return begun.findings()


@pytest.fixture(scope="module")
def other_checker(checker):
    return type(checker)()


@settings(max_examples=40)
@given(st.lists(st.tuples(documents, st.booleans(), st.integers(0, 200)), min_size=1, max_size=4))
def test_any_versions_end_as_a_fresh_check_does(checker, other_checker, versions):
    begun = None
    for text, works, near in versions:
        begun = checker.begin(text, "markdown", previous=begun)
        if works:
            advance(begun, near)
    assert finished(begun) == other_checker.check(text, "markdown")


def test_many_documents_agree_with_each_alone(checker, other_checker):
    texts = [f"The {n} boxes are larger then ours, and we recieved them." for n in range(30)] + [""]
    assert list(checker.check_many(texts)) == [other_checker.check(text) for text in texts]


def test_non_words_come_first_and_the_edited_sentence_next(checker):
    text = "A tall tree is older then a bush.\n\nWe recieved a lamp that is brighter then theirs."
    begun = checker.begin(text)
    assert [finding.word for finding in begun.findings()] == ["recieved"]
    advance(begun, len(text))
    assert [task.text for task in begun.tasks()] == ["A tall tree is older then a bush."]
    assert [finding.word for finding in begun.findings()] == ["recieved", "then"]


def test_an_edit_leaves_work_in_its_own_passage_only(checker):
    first = checker.begin("The river was wide.\n\nThe bridge was narrow.")
    finished(first)
    second = checker.begin("A new start.\n\nThe river was wide.\n\nThe bridge was narrow.", previous=first)
    assert [task.text for task in second.tasks()] == ["A new start."]


def test_a_footnote_does_not_hide_the_passage_round_it(checker):
    text = r"The oak\footnote{It is a tall tree.} is older then the ash beside it."
    begun = checker.begin(text, "latex")
    advance(begun, text.index("then"))
    assert [task.text for task in begun.tasks()] == ["It is a tall tree."]


def test_a_failing_sentence_costs_only_itself(other_checker, monkeypatch, caplog):
    scorer = other_checker.load_model()
    tag = scorer.tag

    def failing(sentences):
        if any("secret" in one for one in sentences):
            raise ValueError(sentences[0])
        return tag(sentences)

    monkeypatch.setattr(scorer, "tag", failing)
    with caplog.at_level(logging.ERROR):
        findings = other_checker.check("The secret is out. This hill is steeper then the last.")
    assert [finding.word for finding in findings] == ["then"]
    assert "ValueError" in caplog.text and "secret is out" not in caplog.text


def test_accepted_words_outrank_every_rule(check):
    words = frozenset(["recieve", "then", "seperate-ish"])
    check("Recieve's box is larger then ours, seperate-ish but not [seperate|separate].", words=words)


def test_a_dismissal_survives_edits_elsewhere(checker, check):
    (finding,) = checker.check("The box is larger then ours is.")
    dismissed = frozenset([finding.fingerprint])
    check("New text.\n\nA crate is larger then ours is. It is heavier [then|than] lead.", dismissed=dismissed)


def test_stored_fingerprints_keep_their_meaning(checker):
    assert checker.check("We recieved a box larger then ours.")[1].fingerprint == "1f46312ceee5f736"


def test_a_line_with_no_full_stop_is_checked_to_its_end(check):
    check("and the road goes on " * 300 + "for much longer [then|than] we had [beleived|believed]")


def test_settings_are_per_call(checker):
    text = "The flurbish was fine."
    assert checker.check(text, settings=Settings(flag_unknown=True))
    assert not checker.check(text, settings=Settings(flag_unknown=True, words=frozenset(["flurbish"])))


def test_an_accepted_acronym_does_not_cover_the_word_that_it_spells(check):
    check("The dog wagged [it's|its] tail when we came home.", words=frozenset(["IT"]))


def test_documents_before_a_refused_one_are_checked(checker):
    results = checker.check_many(["We recieved it.", Source("Text.", settings=Settings(language="zz"))])
    assert [finding.word for finding in next(results)] == ["recieved"]
    with pytest.raises(EggcornError):
        next(results)


def test_settings_take_any_collection(checker):
    (finding,) = checker.check("We recieved a mistkae.", settings=Settings(words=["recieved"]))
    assert finding.word == "mistkae"


@pytest.mark.parametrize(
    "bad", [{"sensitivity": "High"}, {"words": "one"}, {"disable": ["realword"]}, {"ignored_pairs": {"then/than"}}]
)
def test_a_bad_setting_is_named_at_once(bad):
    with pytest.raises(EggcornError, match=next(iter(bad))):
        Settings(**bad)

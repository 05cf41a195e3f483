import pytest

from eggcorn import Settings
from eggcorn.confusion.sets import ConfusionSet

HONEY = ConfusionSet(("money", "honey"), note="Bees make honey.")


@pytest.mark.parametrize(
    "marked",
    [
        "The new box is much larger [then|than] ours.",
        "[Their|There] are three reasons for the delay.",
        "The dog wagged [it's|its] tail when we came home.",
        "I think [its|it's] going to rain this afternoon.",
        "So do I. [Their|There] is a problem with the plan, though.",
        "You should [of|have] called me before you left.",
        "She has not been able to [fined|find] her keys since Monday.",
        "Please read the [fist|first] chapter before the next class.",
        "We went to my [sisters|sister's] wedding in June.",
        "They left the house [with out|without] locking the door.",
        "This [maybe|may be] the last chance that we get.",
        "I walk to the station [everyday|every day] before work.",
        "You should [checkout|check out] the new library.",
        "The two towns are only three miles [a part|apart].",
        "THIS BOX IS MUCH LARGER [THEN|THAN] THE OTHER ONE.",
        "We don’t know whether [your|you’re] coming with us tonight.",
    ],
)
def test_errors(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "text",
    [
        "The library has its own garden, and it's open to all. Let's go there and then see their shop.",
        "Do me a favour and travel towards the centre of the town.",
        'The word then is often typed where "than" was meant, and "their" for there.',
        "People often confuse then with than, and the words their and there sound alike.",
        "Write its, not it's, for the possessive.",
        "SIGNED BY MR. WRIGHT AND MS. KNOT\n\n",
        "We had lunch with Mr. Weak and Ms. Form on Sunday.",
    ],
)
def test_correct_text(check, text):
    check(text + " It took longer [then|than] we had hoped.")


def test_no_obscenity_unless_a_set_asks(checker):
    text = "He shouted, you stupid son of a pitch, and slammed the door. It was louder then thunder."
    assert [finding.word for finding in checker.check(text)] == ["then"]
    asked = Settings(sets=(ConfusionSet(("pitch", "bitch")),))
    assert [finding.word for finding in checker.check(text, settings=asked)] == ["pitch", "then"]


def test_a_fix_is_not_followed_by_another(checker):
    text = "Their is more rain here then we expected, and its not going to stop."
    findings = checker.check(text)
    assert len(findings) >= 2
    for finding in findings:
        fixed = text[: finding.start] + finding.suggestions[0] + text[finding.end :]
        assert finding.start not in [again.start for again in checker.check(fixed)]


def test_own_sets_need_no_likeness_of_spelling(check):
    sets = (ConfusionSet(("borrow", "lend"), note="You lend to, and borrow from."),)
    (finding,) = check("Could you please [borrow|lend] me your pen for a minute?", sets=sets)
    assert finding.note in finding.message


def test_only_sets_silences_other_real_words_but_not_misspellings(check):
    text = "People with lots of [honey|money] [recieve|receive] more letters then we do."
    check(text, sets=(HONEY,), only_sets=True)


def test_an_own_set_without_a_note_borrows_the_shipped_one(check):
    (finding,) = check("It is larger [then|than] ours.", sets=(ConfusionSet(("Then", "Than")),), only_sets=True)
    assert finding.note


def test_a_sets_mu_outranks_sensitivity_and_the_setting_outranks_both(check):
    strict = (ConfusionSet(("then", "than"), mu=1e12),)
    check("It is larger then ours. [Their|There] are two reasons for that.", sets=strict, sensitivity="high")
    check("It is larger [then|than] ours.", sets=strict, mu=10)
    check("It is larger then the one that we [recieved|received].", mu=1e12)


def test_sensitivity_orders_the_findings(checker):
    text = (
        "We use to live their. He bought a new cart for the race. The whether was fine. I like the sight a lot. "
        "She past the shop. It was a grate day. They where late. I do no know. We red it. The boys bike is here. "
        "We saw a bare in the park. He one the game. I want to by it. That is to much. The tree friends met."
    )
    low, normal, high = (
        {f.start for f in checker.check(text, settings=Settings(sensitivity=s))} for s in ("low", "normal", "high")
    )
    assert low <= normal <= high
    assert low < high


def test_an_ignored_pair(check):
    check(
        "It is larger then ours. [Their|There] are two reasons for that.",
        ignored_pairs=frozenset([frozenset(["then", "than"])]),
    )


def test_a_capital_of_the_words_own_is_not_passed_on(check):
    sets = (ConfusionSet(("I'll", "ill")),)
    check("She stayed at home because she was [I'll|ill] all week.", sets=sets, only_sets=True, mu=10)


def test_probabilities(check):
    (finding,) = check("The new box is much larger [then|than] the one we had last year.")
    assert 0.9 < finding.alternatives[0].probability <= sum(p for _, p in finding.alternatives) <= 1

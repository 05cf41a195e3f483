from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.settings import Settings


@pytest.mark.parametrize(
    "text",
    [
        "We [recieved|received] the [pakage|package] on Monday.",
        "She [nacherly|naturally] wants more [fisikle|physical] exercise.",
        "[Unfortunatlly|Unfortunately] the [enviornmint|environment] has changed.",
        "It [hasnt|hasn't] rained [alot|a lot] this year.",
        "[Alot|A lot] of us waited at [thestation|the station] for hours.",
        "We need a clean [environ ment|environment] for the test.",
        "They found [som ething|something] under the bed.",
        "Ask [wether|whether] it is [withing|within] reach.",
        "Salt [a nd|and] pepper, [thats|that's] all.",
        "He [thinked|thought] about the [libary's|library's] roof.",
        "We moved to [london|London] last year.",
        "The pen is [her's|hers] now.",
        "[Dont|Don't] click on [suspicous|suspicious] links.",
        "The [childs|children] [buyed|bought] [icecream|ice cream].",
        "The compiler checks the [exhaustivness|exhaustiveness] of a match.",
        "She went to her [nieghbors|neighbor's] house, but he [aint|ain't] there.",
        "Each limit is [defineable|definable] by the user.",
        "Both [teachers's|teachers'] rooms are locked.",
        "[Thx|Thanks], I will [prolly|probably] come.",
        "The second menu is rather [unintutive|unintuitive].",
        "The names are compared [lexicographicaly|lexicographically].",
        "DO NOT [DISTRUB|DISTURB] THE ANIMALS.",
    ],
)
def test_corrections(check, text):
    check(text)


def test_the_sentence_chooses_between_corrections(check):
    check("She was called a stellar and versatile [acress|actress].")
    check("They bought ten [acress|acres] of land.")


def test_a_correction_that_is_itself_an_error_gives_way(check):
    check("You must hold the eggs very [carefull|carefully] when you wash them.")


def test_a_last_word_has_nothing_to_possess(checker):
    (finding,) = checker.begin("We visited three countrys.").findings()
    assert finding.suggestions[0] == "countries"


def test_a_possessive_pronoun_may_be_last(check):
    check("That coat must be somebody [elses|else's].")


def test_the_squiggle_does_not_wait_for_the_model(checker):
    review = checker.begin("They sold ten acrees of good land.")
    (before,) = review.findings()
    (after,) = next(checker.finish([review])).findings()
    assert (before.start, before.end) == (after.start, after.end)
    assert set(before.suggestions) >= {"acres", "agrees"}
    assert not before.sure


@pytest.mark.parametrize(
    "text",
    [
        "Oyelaran met Wojciechowska and Nkemelu in Tiruvallur [tommorow|tomorrow].",
        "The discretization is unparallelizable, so we retokenize the [sentance|sentence].",
        "A multi-step, pre-built, Lisp-ish tool is [availible|available].",
        "[Goverment|Government] offices close in [Febuary|February].",
        "Run sudo, then grep the args with npm or git, and [recieve|receive] an int.",
        "It is known a priori and is not wrong per se, as you can [plainnly|plainly] see.",
        "We're goin' home and stoppin' there, [becuase|because] it is late.",
        "A set is finite iff it has a largest [elemnt|element].",
        "The series's plot, the news's tone and Jones's style are [wierd|weird].",
        "We fit a PLS regression to the THX [recordngs|recordings].",
        "Many people and [Goverments|Governments] will not agree.",
    ],
)
def test_names_and_terms_pass_but_slips_do_not(check, text):
    check(text)


def test_a_typo_made_five_times_is_still_one(check):
    check(" ".join(f"The {thing} is [seperate|separate]." for thing in ("bill", "door", "room", "list", "key")))


def test_gibberish_is_flagged(checker):
    assert [finding.word for finding in checker.check("The report is xkqzjwv and late.")] == ["xkqzjwv"]


def test_a_term_that_the_document_keeps_using_passes(check):
    check("Start zorbix now. Then zorbix reads the file. If zorbix fails, restart zorbix [imediately|immediately].")


def test_a_slip_in_the_documents_own_name(check):
    check("Tavorell wrote first. Then Tavorell called, and Tavorell came. We thanked [Tavorrell|Tavorell] warmly.")


def test_the_documents_words_are_preferred(checker):
    def first(text):
        return checker.begin(text + "\n\nacress").findings()[-1].suggestions[0]

    assert first("One actress left. The actress sang. An actress spoke. That actress won.") == "actress"
    assert first("Ten acres burned. The acres lay bare. Six acres sold. Those acres flooded.") == "acres"


def test_flag_unknown_flags_names_too(checker):
    findings = checker.check("We met Oyelaran today.", settings=Settings(flag_unknown=True))
    assert [(finding.word, finding.sure) for finding in findings] == [("Oyelaran", False)]


def test_suggestions_follow_the_documents_dialect(check):
    check("Our neighbour lives in the centre. Her favourite [colur|colour] is green.")
    check("Our neighbor lives in the center. Her favorite [colur|color] is green.")


def test_a_chosen_dialect_flags_the_other(check):
    check("The [colour|color] of the harbor is nice.", language="en-US")
    check("The colour of the [harbor|harbour] is nice.", language="en-GB")
    check("We [organise|organize] the tires by colour in the [center|centre].", language="en-CA")
    check("We [organize|organise] the tyres by colour, and feed the chook in the [center|centre].", language="en-AU")


@pytest.mark.parametrize(("written", "blocklisted"), [("fuckk", "fuck"), ("shitt", "shit"), ("niggr", "nigger")])
def test_no_obscenity_or_slur_is_offered(checker, written, blocklisted):
    (finding,) = checker.check(written, settings=Settings(flag_unknown=True))
    assert not any(blocklisted in suggestion.lower() for suggestion in finding.suggestions)


def test_only_a_plain_case_is_sure(checker):
    findings = checker.check("This step is neccessary. We flew to paris. It is a gud one.")
    assert {finding.word: finding.sure for finding in findings} == {"neccessary": True, "paris": False, "gud": False}


def test_a_very_long_word_is_flagged_without_a_search(checker):
    (finding,) = checker.check("It was " + "ab" * 30 + " again.", settings=Settings(flag_unknown=True))
    assert finding.suggestions == ()


@given(st.text("aeihstwxIST'ßéİж -.", max_size=24), st.booleans())
def test_any_text_gives_findings_that_do_not_overlap_and_fixes_that_change_it(checker, text, flag_unknown):
    findings = checker.begin(text, settings=Settings(flag_unknown=flag_unknown)).findings()
    assert all(first.end <= second.start for first, second in pairwise(findings))
    for finding in findings:
        assert finding.word == text[finding.start : finding.end]
        assert finding.word not in finding.suggestions

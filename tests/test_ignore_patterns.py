import pytest

from eggcorn import Settings
from eggcorn.errors import BadSetting, UnreadableDocument
from eggcorn.source import patterns


def test_nothing_that_a_pattern_matches_is_reported(check):
    text = "See TICKET recieved.\nQuote: it is larger then teh rest.\nWe [beleive|believe] it."
    check(text, ignore_patterns=[r"(?<=TICKET )\w+", "(?i)^quote:.*$"])


@pytest.mark.parametrize("pattern", ["(", "a{99999999}", "((a{99}){99}){99}", "(" * 40 + "a" + ")+" * 40, "a" * 1001])
def test_a_pattern_that_is_wrong_or_too_large_is_refused(pattern):
    with pytest.raises(BadSetting, match="not a usable regular expression"):
        Settings(ignore_patterns=[pattern])


def test_many_counted_repeats_side_by_side_are_fine():
    assert patterns.compile_pattern(r"[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12} \d{4}(-\d{2}){2}")


def test_a_slow_pattern_is_stopped_and_never_run_again(checker, monkeypatch):
    monkeypatch.setattr(patterns, "_SECONDS", 0.05)
    for text in ("x" * 5000, "A short text."):
        with pytest.raises(UnreadableDocument, match=r"x\+x\+.*takes too long"):
            checker.check(text, settings=Settings(ignore_patterns=["(x+x+)+[yz]"]))


def test_a_listed_phrase_accepts_a_real_word_only_inside_itself(check):
    text = "It is larger [then|than] ours. The Better then Ever band from New Yrok is better then ever, says Yrok."
    check(text, words={"Better then Ever", "New Yrok"})

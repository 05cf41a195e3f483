import pytest

CASES = {
    "wrapped lines run on": ("It is larger\nthen ours.", ["It is larger then ours."]),
    "a wrap before a name": (
        "Last spring the whole class went by train to see\nParis and its bridges.",
        ["Last spring the whole class went by train to see Paris and its bridges."],
    ),
    "a title stands alone": ("My Summer\nWe went to the coast.", ["My Summer", "We went to the coast."]),
    "a bare list": ("better\nthen\nolive oil", ["better", "then", "olive oil"]),
    "bullets and numbers": ("- more\n- then some\n  more\n2. And this", ["more", "then some more", "And this"]),
    "a rule": ("Notes\n=====\nthen some more.", ["Notes", "then some more."]),
    "quoted mail": ("> It is larger\n> then ours.", ["It is larger then ours."]),
    "backticks": ("Run `mkcfg` or ``chk``s now.", ["Run ¤ or ¤ now."]),
    "backticks as quotes": ("I don`t say `yes' and can`t say `no'.", ["I don`t say `yes' and can`t say `no'."]),
    "a fence": ("Before.\n```\nmk\n\ncfg\n```\nAfter.", ["Before.", "After."]),
    "a word broken at the margin": ("The com-\nmittee met.", ["The ¤ met."]),
    "disguised letters": (
        "The o\ufb03ce com\u00admit\u00ad\ntee cafe\u0301’s zero\u200bwidth",
        ["The office committee café’s zerowidth"],
    ),
    "a lone surrogate": ("One \ud83d two", ["One \ufffd two"]),
    "a form feed": ("One page\fthen another", ["One page", "then another"]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "text") == expected


def test_a_chapter_on_one_line_is_cut_between_sentences(reads):
    sentences = [f"Dr. Lee saw hall {number} twice." for number in range(1000)]
    assert reads(" ".join(sentences), "text") == sentences
    assert len(reads(" ".join(sentences[:500]), "text")) == 1

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.text.casing import match_case
from eggcorn.text.segmenter import Segmenter


@pytest.fixture(scope="module")
def split():
    return Segmenter("en").sentences


def words(sentences):
    return [word.text for sentence in sentences for word in sentence.words]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rained.", "We left!", "Did you?"],
        ["Dr. Okafor and J. Smith et al. agree with Fig. 3.", "So do we."],
        ['He said "Stop."', '"Why?" she asked.'],
        ["The U.S. Senate met (see above).", "Nothing happened."],
    ],
)
def test_sentences(split, sentences):
    assert [sentence.text for sentence in split("\n  ".join(sentences))] == sentences


def test_contractions_and_their_typos_stay_whole(split):
    assert words(split("It’s 'fine', dont re-run the students' tests")) == [
        *["It's", "fine", "dont", "re", "run", "the", "students", "tests"]
    ]


@pytest.mark.parametrize(
    "opaque",
    [
        *["https://example.com/a-b?q=wrng", "www.example.org", "nme@example.com", "@handl", "src/cfgio.py", "~/dcs"],
        *[r"C:\Usrs\me", "read_cfg", "loadCfg", "std::vec", "mkbuf()", "--no-cach", "$HOEM", "7fa0ba1", "U+ffff"],
        *["123e4567-e89b-12d3-a456-426614174000", "(i)gnore", "a=bcd", "21st", PLACEHOLDER + "s", "=" * 5000],
        *["box(es)", "categor(y/ies)", "(de)serializer", "[t]he", "describ[ing]"],
    ],
    ids=lambda opaque: opaque[:20],
)
def test_what_is_not_a_word(split, opaque):
    assert words(split(f"See ({opaque}), then wrng.")) == ["See", "then", "wrng"]


def test_marks_between_words_hide_nothing(split):
    assert words(split("one/two--three—four...five,six _seven_")) == "one two three four five six seven".split()  # noqa: SIM905


def test_code_keeps_its_slot(split):
    assert split(f"Call {PLACEHOLDER} or read_cfg.")[0].text == "Call X or X."


@pytest.mark.parametrize("piece", ["and on ", "and—on—"])
def test_an_endless_sentence_is_cut_and_loses_no_word(split, piece):
    sentences = split(piece * 2000)
    assert len(words(sentences)) == 4000
    assert max(len(sentence.text) for sentence in sentences) < 520


@given(st.text(st.sampled_from(list("ab A.'’-_/ \n\t\"é😀1(") + [PLACEHOLDER]), max_size=60))  # noqa: RUF005
def test_every_word_is_where_it_says(split, text):
    for sentence in split(text):
        for word in sentence.words:
            assert sentence.text[word.start : word.end] == word.text
            assert text[word.at : word.at + len(word.text)].replace("’", "'") == word.text


@pytest.mark.parametrize(
    ("candidate", "written", "cased"),
    [("than", "Then", "Than"), ("than", "THEN", "THAN"), ("an", "A", "An"), ("I'm", "im", "I'm")],
)
def test_case_follows_the_written_word(candidate, written, cased):
    assert match_case(candidate, written) == cased


@pytest.mark.parametrize("mark", " .…")
def test_a_long_run_of_marks_does_not_hide_the_words_round_it(mark):
    sentences = Segmenter("en").sentences(f"Before {mark * 5000}after")
    assert [(word.text, word.at) for each in sentences for word in each.words] == [("Before", 0), ("after", 5007)]

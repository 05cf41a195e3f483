import pytest

from eggcorn.errors import LanguageUnavailable
from eggcorn.language.language import load_language


@pytest.fixture(scope="module")
def lexicon():
    return load_language("en").lexicon


def test_knows(lexicon):
    words = "house House HOUSE Paris colour color organise dog's Paris's they've café cafe discretization async"
    assert [word for word in words.split() if not lexicon.knows(word)] == []


@pytest.mark.parametrize("word", ["hous", "paris", "english", "her's", "th", "wether", "alot", "dont"])
def test_does_not_know(lexicon, word):
    assert not lexicon.knows(word)


def test_a_dialect_knows_and_offers_only_its_own_spellings():
    american, british = load_language("en-US").lexicon, load_language("en_gb").lexicon
    assert (american.knows("color"), american.knows("colour")) == (True, False)
    assert (british.knows("color"), british.knows("colour")) == (False, True)
    assert (american.is_offerable("colour"), british.is_offerable("colour")) == (False, True)
    assert british.knows("organize") and british.knows("organise")


def test_variants_are_spellings_of_one_word(lexicon):
    for pair in ("favour favor", "toward towards", "centre center", "travelled traveled", "Grey gray"):
        assert pair.split()[1] in lexicon.variants(pair.split()[0])
    for pair in ("four for", "filed filled", "litter litre", "advice advise"):
        assert pair.split()[1] not in lexicon.variants(pair.split()[0])


def test_homophones(lexicon):
    assert set(lexicon.homophones("Their")) == {"there", "they're"}


def test_common_words_can_all_be_offered(lexicon):
    common = lexicon.common_words()
    assert common[0] == "the"
    assert {"I'm", "don't", "London"} <= set(common)
    assert not {"thru", "shit", "dog's"} & set(common)
    assert all(map(lexicon.knows, common[::20]))


def test_frequency_ignores_case(lexicon):
    assert lexicon.zipf("The") > 7 > lexicon.zipf("walrus") > lexicon.zipf("zzyqx") == 0


@pytest.mark.parametrize(("code", "cause"), [("../en", "not a language code"), ("en-XX", "en, en-US, en-GB")])
def test_a_bad_code_is_named(code, cause):
    with pytest.raises(LanguageUnavailable, match=cause):
        load_language(code)

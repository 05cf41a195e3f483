from eggcorn.language.language import load_language
from training.collocations import count_pairs, table_keys

OTHERS = [f"{left} {right}" for left in ("red", "green", "blue", "old") for right in ("cars", "doors", "hats")] * 30


def keys(*lines):
    language = load_language("en")
    return {key.rpartition("\t")[0] for key in table_keys(count_pairs([*lines, *OTHERS], language), language)}


def test_a_slip_of_a_usual_pair_is_listed_unless_the_text_has_it():
    usual = ["It was a causal link."] * 5
    assert "casual link\t0\tcausal" in keys(*usual)
    assert "casual link\t0\tcausal" not in keys(*usual, "It was a casual link.")
    assert "casual link\t0\tcausal" not in keys(*usual[:2])


def test_little_words_are_passed_over_and_commas_are_not():
    pairs = count_pairs(["The foot of the stairs, dark and narrow."], load_language("en"))
    assert set(pairs) == {("foot", "stairs", True), ("dark", "narrow", True)}

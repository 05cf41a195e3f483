from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from eggcorn.language.word_index import TrigramIndex, WordIndex

# ä and d share a bit of the summary.
words = st.text("abdeä'", min_size=1, max_size=7)


@given(st.lists(words, max_size=30), words, st.integers(0, 3))
def test_the_summaries_never_lose_a_near_word(listed, word, edits):
    distances = {place: OSA.distance(word, other) for place, other in enumerate(listed)}
    expected = {place: distance for place, distance in distances.items() if distance <= edits}
    assert WordIndex(listed).within(word, edits) == expected


def test_trigrams_find_a_word_many_edits_away():
    index = TrigramIndex(["consumer", "table", "unfortunately", "fortune"])
    assert index.most_alike("unfortanitly", 1) == [2]
    assert index.most_alike("zzz", 1) == []

import pytest


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("She bought three [apple's|apples] at the market.", "no apostrophe"),
        ("It is larger [then|than] ours.", "compares"),
    ],
)
def test_a_wrong_apostrophe_is_explained_and_a_set_keeps_its_own_note(check, text, words):
    [finding] = check(text)
    assert words in finding.note and finding.note in finding.message

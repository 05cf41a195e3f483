import pytest


@pytest.mark.parametrize(
    "foreign",
    [
        "Wir freuen uns auf Ihren Besuch im nächsten Sommer.",
        "Je ne sais pas pourquoi il est parti.",
        "No tengo tiempo para leer este libro.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.",
        "Будь ласка, зачиняйте двері.",
        "- Rechnung bezahlen\n- Adresse ändern\n- Acheter du pain",
    ],
)
def test_a_sentence_or_list_item_in_another_language_is_skipped(check, foreign):
    check(f"{foreign}\n\nWe [beleive|believe] that it is polite.", "markdown", flag_unknown=True)


@pytest.mark.parametrize(
    "text",
    [
        'The sign said "por favor no fumar", but [nobdy|nobody] cared.',
        "She [recieved|received] a note: „Das ist ein sehr schönes und wichtiges Ergebnis für uns alle“.",
        "It has a certain je ne sais quoi, I [beleive|believe].",
    ],
)
def test_a_foreign_quotation_is_skipped_and_its_sentence_is_checked(check, text):
    check(text, flag_unknown=True)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Ther wer meny pepol in de stret.", "pepol"),
        ("Wen we got hom de dor was opn.", "opn"),
        ('She sed "mi frend kam tu mi hous".', "frend"),
        ("teh recieve seperate definately occured untill", "seperate"),
        ("Jürgen Müller and José García recieved it", "recieved"),
    ],
)
def test_weak_spelling_and_names_are_not_foreign(checker, text, word):
    assert word in [finding.word for finding in checker.check(text)]

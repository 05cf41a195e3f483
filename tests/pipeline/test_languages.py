"""Languages inside a document."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eggcorn import Checker, Settings
from eggcorn.errors import ModelUnavailable
from eggcorn.language.language import dictionary_files, load_language

needs_german = pytest.mark.skipif(not dictionary_files("de"), reason="no Hunspell dictionary for German is installed")

GERMAN = "Wir haben die Proben im Labor untersucht. Das Ergebnis ist warscheinlich richtig."
MARKED = GERMAN.replace("warscheinlich", "[warscheinlich|wahrscheinlich]")
ENGLISH = "We [recieved|received] the colour samples in the morning, and sent them to the center."
FRENCH = "Nous avons reçu les échantillons ce matin, et nous les avons envoyés au laboratoire."


def declaring(tag, text):
    return f"---\nlang: {tag}\n---\n\n{text}\n"


@needs_german
@pytest.mark.parametrize("tag", ["de", "de-CH", "DE_at"])
def test_a_document_is_checked_in_the_language_that_it_declares(check, tag):
    check(declaring(tag, f"# Methoden\n\n{MARKED}"), "markdown")


@pytest.mark.parametrize("tag", ["de", "fr", "ja", "en-US", "en-GB", "und", "../x"])
def test_a_declaration_gives_no_dialect_and_yields_to_the_text(check, tag):
    check(declaring(tag, ENGLISH), "markdown")


def test_weak_spelling_in_a_template_of_another_language_is_checked(checker):
    check = checker.begin("Ther wer meny pepol in the stret.", declared="de")
    assert "pepol" in [finding.word for finding in check.findings()]


def test_a_setting_outranks_the_documents_declaration(checker):
    check = checker.begin(declaring("de", GERMAN), "markdown", Settings(language="en"))
    assert not check.findings()
    assert check.coverage.is_all_skipped and "--language de" in check.coverage.cause


@needs_german
@pytest.mark.parametrize("language", ["", "en"])
def test_a_passage_is_checked_in_its_own_language_or_skipped(check, language):
    spans = '<p>She wrote <i lang="de">meine [Wonung|Wohnung]</i> and <i lang="fr">pomme recu</i> there.</p>'
    check(f'<p>{ENGLISH}</p><p lang="de">{MARKED}</p>{spans}<p lang="de">{ENGLISH}</p>', "html", language=language)


@needs_german
def test_latex_and_typst_declare_languages_too(check):
    quoted = r"\foreignlanguage{english}{We [recieved|received] it.} \foreignlanguage{nahuatl}{Nimitz tlazohtla}"
    check(rf"\usepackage[ngerman]{{babel}}\begin{{document}}{MARKED} {quoted}\end{{document}}", "latex")
    check(f'#set text(lang: "de")\n\n{MARKED}', "typst")


@needs_german
def test_an_english_passage_keeps_the_dialect_of_the_setting(check):
    passage = '<p lang="en-US">The [color|colour] is nice.</p>'
    check(f"<!-- eggcorn: language de --><p>{MARKED}</p>{passage}", "html", language="en-GB")


def test_a_missing_dictionary_costs_only_the_text_in_its_language(monkeypatch):
    monkeypatch.setattr("eggcorn.language.installed.dictionary_folders", list)
    monkeypatch.setattr("eggcorn.pipeline.engine.load_language", load_language.__wrapped__)
    checker = Checker()
    mixed = checker.begin(f'<p lang="de">{GERMAN}</p><p>We recieved it.</p>', "html")
    assert [finding.word for finding in mixed.findings()] == ["recieved"]
    assert "apt install hunspell-de-de" in checker.begin(declaring("de", GERMAN), "markdown").coverage.notice


@needs_german
def test_a_quotation_fetches_no_model_and_a_failed_fetch_leaves_the_misspellings(monkeypatch):
    asked = []

    def offline(self, name, *_):
        asked.append(name)
        raise ModelUnavailable("offline")

    monkeypatch.setattr(Checker, "_load", offline)
    monkeypatch.setattr("eggcorn.pipeline.engines.model_stamp", lambda name: None)
    checker = Checker()
    assert [finding.word for finding in checker.check(f'<p lang="de">{GERMAN}</p>', "html")] == ["warscheinlich"]
    assert not asked
    (whole,) = checker.finish([checker.begin(declaring("de", GERMAN), "markdown")])
    assert [finding.word for finding in whole.findings()] == ["warscheinlich"]
    assert len(asked) == 1 and "only misspellings" in whole.coverage.notice


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f"# Methoden\n\n{GERMAN}", "--language de"),
        (FRENCH, "seems to be in French"),
        (declaring("fr", FRENCH), "says that it is in French"),
        ("Будь ласка, зачиняйте двері, коли виходите.", "not in English"),
        ("今天天气很好，我们去公园散步吧。", "not in English"),
    ],
)
def test_a_document_in_another_language_gets_a_notice(checker, text, advice):
    check = checker.begin(f"{text}\n", "markdown")
    assert advice in check.coverage.notice and not check.findings()


def test_the_rest_of_a_mostly_foreign_document_is_checked(checker):
    check = checker.begin(f"{GERMAN}\n\nWe recieved it today.")
    assert [finding.word for finding in check.findings()] == ["recieved"]
    assert check.coverage.notice.startswith("most of it is not checked")
    assert not checker.begin("We recieved it today, and it was good. Vielen Dank!").coverage.notice


PIECES = [
    '<html lang="de">',
    f"<p>{GERMAN}</p>",
    f"<p>{FRENCH}</p>",
    "<h1>Methoden</h1>",
    "<p>We recieved a box larger then ours.</p>",
    '<div lang="de">',
    '<div lang="en">',
    "</div>",
]


@needs_german
@settings(max_examples=15)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=5), min_size=2, max_size=3))
def test_edits_end_as_a_fresh_check_does(checker, versions):
    edited = None
    for pieces in versions:
        text = "\n\n".join(pieces)
        edited, fresh = checker.finish([checker.begin(text, "html", previous=edited), checker.begin(text, "html")])
        assert (edited.findings(), edited.coverage) == (fresh.findings(), fresh.coverage)

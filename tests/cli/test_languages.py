import pytest

from eggcorn.language.language import dictionary_files
from tests.cli.running import TYPO, notebook, write
from tests.formats.word_files import paragraph, run, word_file

GERMAN = "Wir haben die Proben untersucht. Das Ergebnis ist warscheinlich richtig."


@pytest.mark.skipif(not dictionary_files("de"), reason="no Hunspell dictionary for German is installed")
@pytest.mark.parametrize(("text", "word"), [(GERMAN, "warscheinlich"), (TYPO.strip(), "recieved")])
def test_words_language_is_used_only_if_the_text_agrees(eggcorn, text, word):
    write({"a.docx": word_file(paragraph(run(text, '<w:lang w:val="de-DE"/>')))})
    assert eggcorn("check", "--format", "json", "a.docx").column("word") == [word]


def test_a_foreign_file_is_named_and_a_single_foreign_cell_is_not(eggcorn):
    write({"a.md": GERMAN, "b.ipynb": notebook("Vielen Dank für alles!", TYPO * 3)})
    done = eggcorn("check", "--format", "json", ".")
    assert done.column("word") == ["recieved"] * 3
    assert "a.md: not checked: it is not in English" in done.err and "b.ipynb" not in done.err
    # A commit hook names each changed file, and a translation must not block the commit.
    assert eggcorn("check", "a.md").status == 0

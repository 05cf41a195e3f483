"""Languages whose words come from Hunspell. They need the German and French dictionaries to be installed."""

import json
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from eggcorn.errors import LanguageUnavailable
from eggcorn.language.language import default_model, dictionary_files, load_language
from eggcorn.settings import Settings

PAGE = Path(__file__).parents[2] / "docs/languages.md"


def needs(code):
    return pytest.mark.skipif(not dictionary_files(code), reason=f"no Hunspell dictionary for {code} is installed")


def write_dictionary(folder, name, words, encoding="UTF-8"):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.aff").write_text(f"SET {encoding}\nTRY aeiouåkt\n", encoding=encoding)
    (folder / f"{name}.dic").write_text("\n".join([str(len(words)), *words]) + "\n", encoding=encoding)
    return folder / f"{name}.dic"


@needs("de")
@pytest.mark.parametrize(
    "text",
    [
        "Das [heisst|heißt], wir bleiben heute zu Hause.",
        "Das Wetter ist heute sehr [schoen|schön].",
        "Ich [muß|muss] morgen früh aufstehen.",
        "Wir haben keine [möglichkeit|Möglichkeit] mehr.",
        "Sie sucht einen neuen [Arbeitplatz|Arbeitsplatz] in der Stadt.",
        "Die [Fahrradreperaturwerkstatt|Fahrradreparaturwerkstatt] ist geschlossen.",
        "Die Firma bietet viele [Dienstleitungen|Dienstleistungen] für ihre Kunden an.",
        "Der Trainer gehört zur Mannschaftsleitung und [entscheidt|entscheidet] mit.",
        "Dafür habe ich heute leider keine [Seit|Zeit] mehr.",
        "Die Mobilitätsdaten und die Digitalisierungsstrategie sind [wichtg|wichtig].",
        "Frau Oyelaran wohnt seit Jahren in einer kleinen [Wonung|Wohnung].",
        "Wir brauchen z. B. Arbeits- und Wohnräume bzw. ein [Gebeude|Gebäude].",
        "We would like to thank you for your letter. Das ist [nich|nicht] wahr.",
    ],
)
def test_german(check, text):
    check(text, language="de")


@needs("de")
def test_german_offers_only_what_the_dictionary_accepts():
    lexicon = load_language("de").lexicon
    assert lexicon.suggestions("masse") == ["Masse", "Maße"]
    assert not lexicon.suggestions("heisst_") and not lexicon.suggestions("scheisse")
    assert "seit" in lexicon.homophones("seid")


@needs("fr")
def test_the_page_on_adding_a_language_works_as_written(tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?) *```", PAGE.read_text(encoding="utf-8"), re.DOTALL))
    for name, kind in (("french.csv", "csv"), ("eggcorn.toml", "toml"), ("essai.txt", "text")):
        (tmp_path / name).write_text(dedent(blocks[kind]), encoding="utf-8")
    first = blocks["sh"].split()
    for command in (first, first[: first.index("--model")]):
        run = subprocess.run([sys.executable, "-m", *command, "--format=json"], cwd=tmp_path, capture_output=True)
        assert run.returncode == 1, run.stderr
        fixes = [(finding["word"], finding["suggestions"][0]) for finding in json.loads(run.stdout)]
        assert fixes == [("son", "sont"), ("a", "à"), ("famile", "famille")]


@pytest.mark.parametrize("encoding", ["UTF-8", "ISO8859-1"])
def test_a_language_needs_only_a_dictionary(checker, tmp_path, encoding):
    path = write_dictionary(tmp_path / "ordböcker", "mina", ["en", "liten", "båt", "och", "katt"], encoding)
    review = checker.begin("En liten bot och en katt och en łódź.", settings=Settings(language="sv", dictionary=path))
    assert [(found.word, found.suggestions[:1]) for found in review.findings()] == [("bot", ("båt",)), ("łódź", ())]
    lexicon = load_language("sv", path).lexicon
    assert (lexicon.zipf("katt"), lexicon.common_words(), lexicon.homophones("katt")) == (0, [], [])
    assert default_model("sv") is None


def test_a_dictionary_is_found_by_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("DICPATH", str(tmp_path))
    for name in ("qaa_XA", "qaa_XB_large", "qaab"):
        write_dictionary(tmp_path, name, ["word"])
    assert dictionary_files("qaa") == (tmp_path / "qaa_XA.dic", tmp_path / "qaa_XA.aff")
    assert dictionary_files("qaa-XB")[0].name == "qaa_XB_large.dic"
    assert dictionary_files("qaa-XC") == dictionary_files("en") == ()


def test_a_dictionary_for_one_language_leaves_the_shipped_ones_alone(tmp_path):
    path = write_dictionary(tmp_path, "fr_FR", ["mot"])
    assert path in dictionary_files("fr", path)
    assert path not in dictionary_files("de", path)
    assert load_language("en", path).lexicon.knows("word")


def test_a_missing_dictionary_says_how_to_get_one():
    with pytest.raises(LanguageUnavailable, match=r"apt install hunspell-qab.*`dictionary` setting"):
        load_language("qab")


@pytest.mark.parametrize(("ending", "content"), [(".aff", None), (".dic", b""), (".dic", b"<html>Not found</html>")])
def test_a_damaged_dictionary_is_named(tmp_path, ending, content):
    path = write_dictionary(tmp_path, "mine", ["word"])
    damaged = path.with_suffix(ending)
    damaged.unlink() if content is None else damaged.write_bytes(content)
    with pytest.raises(LanguageUnavailable, match=f"mine{ending}"):
        load_language("qac", path)

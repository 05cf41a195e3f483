"""Opens a project as release 0.1.0 stored it. That release wrote its `.eggcorn` folder: never write it again."""

import shutil
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1] / "releases" / "0.1.0"
# "kitten" is in the project's own set, and "color" is not of its dialect.
LEFT = ["kitten", "definately", "color", "embarassing"]


@pytest.fixture(autouse=True)
def project(folder):
    shutil.copytree(PROJECT, folder, dirs_exist_ok=True)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_its_settings_and_decisions_hold_and_its_files_stay_as_they_are(eggcorn, folder):
    run = eggcorn("check", "--format", "json", ".")
    assert (run.status, run.column("word"), run.err) == (1, LEFT, "")
    assert run.rows[0]["suggestions"][0] == "cup"
    assert "Only one of them holds tea." in run.rows[0]["message"]
    assert contents(folder) == contents(PROJECT)


def test_its_severities_hold(eggcorn):
    lines = eggcorn("check", "--format", "github", "docs/guide.md").out.splitlines()
    assert [line.split()[0] for line in lines[:2]] == ["::notice", "::error"]


@pytest.mark.parametrize(
    ("store", "silenced"),
    [
        (".eggcorn/dismissed.txt", {"vehicals", "seperates", "tommorow", "occurance", "there", "neccessary"}),
        (".eggcorn/ignored-pairs.txt", {"then"}),
        (".eggcorn/words.txt", {"frobnik"}),
        ("team.dic", {"zorblax", "quuxify", "Brindlewick's"}),
    ],
)
def test_each_store_is_what_silences_its_words(store, silenced, eggcorn):
    Path(store).write_text("")
    assert silenced <= set(eggcorn("check", "--format", "json", ".").column("word"))

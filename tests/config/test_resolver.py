import argparse
import dataclasses
import re
from pathlib import Path

import pytest

from eggcorn.cli.options import add_setting_flags, overrides
from eggcorn.config import KEYS, Resolver
from eggcorn.errors import BadSetting
from eggcorn.finding import CODES
from eggcorn.settings import Settings
from tests.cli.running import write
from tests.config.support import resolve


def members(configuration):
    return [each.members for each in configuration.settings.sets]


def flags(*arguments):
    parser = argparse.ArgumentParser()
    add_setting_flags(parser)
    return overrides(parser.parse_args(arguments))


def test_no_configuration_gives_the_defaults():
    configuration = resolve()
    assert configuration.settings == Settings()
    assert configuration.severities == dict.fromkeys(CODES, "warning")
    assert configuration.notices == ()


def test_flags_outrank_the_project_which_outranks_the_user():
    write(
        {
            "../own/eggcorn.toml": 'mu = 1\nlanguage = "en-US"\nsensitivity = "low"\nwords = ["mine"]',
            "eggcorn.toml": 'mu = 2\nlanguage = "en_gb"\nwords = ["ours"]',
        }
    )
    assert resolve(mu=3, words="flag").settings == Settings(
        mu=3, language="en-GB", sensitivity="low", words=frozenset({"mine", "ours", "flag"})
    )


def test_only_the_nearest_file_counts():
    write({"eggcorn.toml": "mu = 2\nflag-unknown = true", "docs/pyproject.toml": "[tool.eggcorn]\nmu = 3"})
    assert resolve("docs/deep/a.md").settings == Settings(mu=3)
    assert resolve("other/a.md").settings == Settings(mu=2, flag_unknown=True)


@pytest.mark.parametrize("pyproject", ["[tool.ruff]\nx = 1", "broken [", '[project]\nname = "tool-eggcorn"', ""])
def test_a_pyproject_without_our_table_is_passed_over(pyproject):
    write({"eggcorn.toml": "mu = 2", "docs/pyproject.toml": pyproject})
    assert resolve("docs/a.md").settings.mu == 2


def test_eggcorn_toml_outranks_the_pyproject_beside_it_and_may_keep_its_heading():
    write({"eggcorn.toml": "[tool.eggcorn]\nmu = 2", "pyproject.toml": "[tool.eggcorn]\nmu = 3"})
    assert resolve().settings.mu == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    write({"eggcorn.toml": f'mu = 2{line_end}words = ["Nguyën"]{line_end}'.encode(encoding)})
    assert resolve().settings == Settings(mu=2, words=frozenset({"Nguyën"}))


def test_paths_start_from_the_file_that_names_them_and_expand_the_home_folder(monkeypatch, project):
    write(
        {
            "docs/eggcorn.toml": 'sets = "../sets.csv"\nword-lists = ["~/home.txt"]',
            "sets.csv": "cat,cot",
            "../home.txt": "homely",
            "../own/eggcorn.toml": 'word-lists = ["beside.txt"]',
            "../own/beside.txt": "besidely",
        }
    )
    monkeypatch.chdir("/")
    configuration = resolve(project / "docs/a.md")
    assert members(configuration) == [("cat", "cot")]
    assert configuration.settings.words == {"homely", "besidely"}


def test_sets_add_up_but_only_sets_means_those_given_with_it():
    write({"eggcorn.toml": 'sets = ["a.csv"]', "a.csv": "cat,cot", "b.csv": "dog,dig"})
    assert members(resolve(sets=["b.csv"])) == [("cat", "cot"), ("dog", "dig")]
    assert members(resolve(sets=["b.csv"], only_sets=True)) == [("dog", "dig")]
    assert members(resolve(only_sets=True)) == [("cat", "cot")]


def test_only_sets_without_sets_gets_a_notice():
    assert "no sets are given" in resolve(only_sets=True).notices[0]


def test_an_editors_empty_values_mean_unset():
    write({"eggcorn.toml": "mu = 2\nflag-unknown = true"})
    unset = {"mu": None, "model": "", "sets": [], "severity": {"non-word": None}}
    assert resolve(**unset).settings == Settings(mu=2, flag_unknown=True)
    assert not resolve(flag_unknown=False).settings.flag_unknown


def test_severities_layer_by_code():
    write({"../own/eggcorn.toml": 'severity = "hint"', "eggcorn.toml": '[severity]\nnon-word = "Error"'})
    assert resolve().severities == dict.fromkeys(CODES, "hint") | {"non-word": "error"}
    assert resolve(severity=["real-word=information"]).severities["real-word"] == "information"


@pytest.mark.parametrize(
    ("path", "excluded"),
    [
        ("a.md", False),
        ("vendor", True),
        ("docs/vendor/x/a.md", True),
        ("NEWS.md", True),
        ("docs/NEWS.md", False),
        ("docs/api/a.md", True),
        ("docs/api/index.md", False),
        ("docs/a.draft.md", True),
        (".", False),
    ],
)
def test_exclusions_are_gitignore_patterns_from_any_working_folder(path, excluded, project, monkeypatch):
    patterns = '["vendor/", "./NEWS.md", "docs/api/*", "!docs/api/index.md"]'
    own = 'exclude = ["*.draft.md", "project"]'
    write({"eggcorn.toml": f"exclude = {patterns}", "../own/eggcorn.toml": own, "vendor/a.md": ""})
    assert resolve(path).excludes(Path(path)) == excluded
    monkeypatch.chdir("..")
    assert resolve(project / path).excludes(project / path) == excluded


@pytest.mark.parametrize("vendored", ["mu = 9", "broken ["])
def test_an_excluded_folders_own_configuration_does_not_count(vendored):
    write({"eggcorn.toml": 'exclude = "vendor"', "vendor/eggcorn.toml": vendored})
    for path in map(Path, ("vendor", "vendor/a.md")):
        assert resolve(path).excludes(path)


def test_a_broken_file_further_up_does_not_count():
    write({"eggcorn.toml": "broken [", "docs/eggcorn.toml": "mu = 2"})
    assert resolve("docs/a.md").settings.mu == 2


def test_lists_and_sets_are_not_checked_as_prose():
    write({"eggcorn.toml": 'sets = "sets.txt"\nword-lists = "cspell.txt"', "sets.txt": "cat,cot"})
    names = [".eggcorn", "docs/.eggcorn/dismissed.txt", "sets.txt", "cspell.txt", "eggcorn.toml", "words.txt"]
    assert [name for name in names if not resolve().excludes(Path(name))] == ["eggcorn.toml", "words.txt"]


def test_the_exclude_flag_reaches_outside_the_working_folder():
    assert resolve(exclude="drafts").excludes(Path("../essays/drafts/a.md"))


def test_workspace_folders_keep_their_own_settings_and_untitled_files_take_their_folders(tmp_path):
    write({"../a/eggcorn.toml": "mu = 2", "../b/eggcorn.toml": "mu = 3"})
    resolver = Resolver()
    assert [resolver.resolve(None, root).settings.mu for root in (tmp_path / "a", tmp_path / "b", None)] == [2, 3, None]


def test_folders_with_the_same_sources_share_their_settings():
    resolver = Resolver()
    assert resolver.resolve(Path("a/a.md")).settings is resolver.resolve(Path("b/b.md")).settings


def test_files_to_watch_include_those_that_do_not_exist_yet(project, tmp_path):
    write({"eggcorn.toml": 'sets = ["a.csv"]\nword-lists = ["w.txt"]', "a.csv": "cat,cot"})
    names = "docs/eggcorn.toml docs/pyproject.toml docs/.eggcorn/words.txt eggcorn.toml a.csv w.txt"
    wanted = {project / name for name in names.split()} | {tmp_path / "own/eggcorn.toml", tmp_path / "own/words.txt"}
    resolver = Resolver()
    resolver.resolve(Path("docs/a.md"))
    assert wanted <= resolver.files


def test_the_file_at_fault_is_among_those_to_watch(project):
    write({"eggcorn.toml": 'sets = ["a.csv"]'})
    resolver = Resolver()
    with pytest.raises(BadSetting):
        resolver.resolve(Path("a.md"))
    assert {project / "eggcorn.toml", project / "a.csv"} <= resolver.files


def test_every_flag_reaches_the_settings_whatever_the_base(project):
    write({"a.csv": "cat,cot", "w.txt": "listed", "mine/config.json": ""})
    command_line = r"""--language de --dictionary x.dic --model mine --runtime torch --device cuda:1 --sets a.csv
        --only-sets --mu 2.5 --sensitivity HIGH --flag-unknown --words a,b --words c --word-lists w.txt
        --ignored-pairs Then/than --skip-commands \todo --skip-environments proof"""
    given = flags(*command_line.split())
    settings = Resolver(given, base=project / "elsewhere").resolve(None).settings
    assert settings == Settings(
        "de",
        project / "x.dic",
        str(project / "mine"),
        "torch",
        "cuda:1",
        sets=settings.sets,
        only_sets=True,
        mu=2.5,
        sensitivity="high",
        flag_unknown=True,
        words=frozenset({"a", "b", "c", "listed"}),
        ignored_pairs=frozenset({frozenset({"then", "than"})}),
        skip_commands=frozenset({"todo"}),
        skip_environments=frozenset({"proof"}),
    )
    assert len(settings.sets) == 1


def test_a_switch_can_be_turned_off_and_absent_flags_set_nothing():
    assert flags() == {}
    assert flags("--no-only-sets") == {"only-sets": False}


def test_every_setting_has_a_key_and_every_key_is_documented():
    assert {field.name.replace("_", "-") for field in dataclasses.fields(Settings)} - set(KEYS) == {
        "dependencies",
        "dismissed",
        "language-is-default",
    }
    page = (Path(__file__).parents[2] / "docs/configuration.md").read_text(encoding="utf-8")
    assert set(KEYS) <= set(re.findall(r"^\| `([a-z-]+)`", page, re.MULTILINE))

import re

from eggcorn import __version__
from tests.cli.running import write


def rows(run):
    return [tuple(row) for row in re.findall(r"^  (\S+(?: \S+)*)  +(.*)", run.out, re.MULTILINE)]


def test_a_healthy_set_up_shows_each_setting_with_its_source(eggcorn, checker, folder):
    checker.load_model()
    write({"docs/eggcorn.toml": '\nmu = 5\nsensitivity = "low"\nwords = ["a"]', "docs/a.md": ""})
    run = eggcorn("doctor", "docs/a.md", "--sensitivity", "high", "--words", "b")
    assert {
        ("mu", f"5.0  (from {folder / 'docs/eggcorn.toml'}:2)"),
        ("sensitivity", "high  (from flags or editor settings)"),
        ("words", f"a  (from {folder / 'docs/eggcorn.toml'}:4)"),
        ("words", "b  (from flags or editor settings)"),
        ("language", "en  (default)"),
        ("device", "cpu, through ONNX Runtime"),
        ("state", "loads and runs"),
    } <= set(rows(run))
    assert __version__ in run.out
    assert (run.status, run.out.splitlines()[-1]) == (0, "Nothing to fix.")


def test_it_goes_on_past_a_bad_setting_and_fetches_nothing(eggcorn, tmp_path, monkeypatch):
    monkeypatch.setenv("EGGCORN_CACHE_DIR", str(tmp_path / "cache"))
    write({"eggcorn.toml": "langauge = 'de'"})
    run = eggcorn("doctor")
    to_fix = run.out.partition("To fix")[2]
    assert run.status == 1
    assert "eggcorn.toml:1: Unknown setting “langauge”. Did you mean “language”?" in to_fix
    assert "not fetched yet" in to_fix
    assert not (tmp_path / "cache").exists()


def test_it_says_how_to_get_a_dictionary_and_a_model(eggcorn):
    to_fix = eggcorn("doctor", "--language", "zu").out.partition("To fix")[2]
    assert "hunspell-zu" in to_fix
    assert "no default model for zu" in to_fix

import json
import os
import re
from pathlib import Path

import pytest

from eggcorn.finding import CODES
from tests.cli.running import BOTH, CLEAN, TYPO, docx, git, notebook, write


def sarif_results(run):
    return json.loads(run.out)["runs"][0]["results"]


def test_github_gets_one_command_for_each_finding(eggcorn):
    write({"a, b: 100%\n.md": "# Post\n\n" + BOTH})
    first, second = eggcorn("check", ".", "--format", "github").out.splitlines()
    properties = "file=a%2C b%3A 100%25%0A.md,line=3,endLine=3,col=4,endColumn=12,title=Eggcorn (non-word)"
    assert re.fullmatch(rf"::\w+ {re.escape(properties)}::a, b: 100%25 .md:3:4: .*received.*", first)
    assert "col=26" in second and "than" in second


def test_levels_follow_the_configured_severities(eggcorn):
    write({"a.md": BOTH, "eggcorn.toml": 'severity = {non-word = "error", real-word = "hint"}'})
    assert re.findall(r"^::(\w+)", eggcorn("check", ".", "--format", "github").out, re.M) == ["error", "notice"]
    assert [each["level"] for each in sarif_results(eggcorn("check", ".", "--format", "sarif"))] == ["error", "note"]


def test_paths_start_at_the_top_of_the_repository(eggcorn, monkeypatch):
    git("init", "-q")
    write({"docs/é 1.md": TYPO})
    monkeypatch.chdir("docs")
    assert "file=docs/é 1.md," in eggcorn("check", ".", "--format", "github").out
    (result,) = sarif_results(eggcorn("check", ".", "--format", "sarif"))
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "docs/%C3%A9%201.md"


def test_a_cell_is_not_passed_off_as_a_line_of_the_file(eggcorn):
    write({"a.ipynb": notebook(CLEAN, "# Post\n" + TYPO)})
    out = eggcorn("check", ".", "--format", "github").out
    assert "line=" not in out and "cell 2" in out
    (result,) = sarif_results(eggcorn("check", ".", "--format", "sarif"))
    assert result["message"]["text"].startswith("cell 2: ") and "fixes" not in result


def test_a_sarif_fix_lands_on_the_word_after_an_emoji(eggcorn):
    line = "🎉🎉 We recieved a box 🎉"
    write({"a.md": f"# Post 🎉\r\n\r\n{line}"})
    run = eggcorn("check", ".", "--format", "sarif")
    assert json.loads(run.out)["runs"][0]["columnKind"] == "utf16CodeUnits"
    (result,) = sarif_results(run)
    region = result["locations"][0]["physicalLocation"]["region"]
    (replacement,) = result["fixes"][0]["artifactChanges"][0]["replacements"]
    units = line.encode("utf-16-le")[2 * region["startColumn"] - 2 : 2 * region["endColumn"] - 2]
    assert (region["startLine"], units.decode("utf-16-le")) == (3, "recieved")
    assert replacement == {"deletedRegion": region, "insertedContent": {"text": "received"}}


def test_each_sarif_rule_has_the_texts_that_github_requires(eggcorn):
    write({"a.md": TYPO})
    rules = json.loads(eggcorn("check", ".", "--format", "sarif").out)["runs"][0]["tool"]["driver"]["rules"]
    assert [rule["id"] for rule in rules] == list(CODES)
    assert all(rule[name]["text"] for rule in rules for name in ("shortDescription", "fullDescription", "help"))


def test_the_words_report_lists_a_word_once_whatever_its_case_or_possessive(eggcorn):
    write({"a.md": "Gevvent is here, and gevvent is there. We like gevvent's speed and Zorblat's size."})
    run = eggcorn("check", ".", "--format", "words", "--flag-unknown")
    assert run.out == "gevvent\nZorblat\n"
    write({".eggcorn/words.txt": run.out})
    assert eggcorn("check", ".", "--format", "words", "--flag-unknown").out == ""


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA does not name OASIS's 2.1.0 schema file")
@pytest.mark.parametrize("path", [".", "clean.md", "../outside.md"])
def test_sarif_is_valid(eggcorn, path):
    import jsonschema

    write({"a b.md": BOTH, "b.docx": docx(TYPO), "c.ipynb": notebook(TYPO), "clean.md": CLEAN, "../outside.md": TYPO})
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    jsonschema.validate(json.loads(eggcorn("check", path, "--format", "sarif").out), schema)

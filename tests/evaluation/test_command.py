"""`eggcorn eval` from its arguments to its output, with the real model."""

import json
from pathlib import Path

import pytest

from eggcorn.cli.main import run
from eggcorn.confusion.sets import ConfusionSet, read_sets

# The last row's label is wrong, so a good model gives one false alarm and one miss.
ROWS = """confusion_set\ttarget\tmasked_sentence
Than,than,then\tthan\tTheir garden is much larger [MASK] ours.
peace,piece\tpiece\tShe cut me a [MASK] of cake.
peace,piece\tpiece\tThe two countries signed a [MASK] treaty after the war.
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("rows.tsv").write_text(ROWS)
    Path("sets.csv").write_text("than,then,note=Compare with than\nof,off,mu=3\n")
    Path("essay.md").write_text("Our house is older than theirs. We ate first and then we left.\n")


def test_rates_as_json(capsys):
    assert run(["eval", "rows.tsv", "--format", "json"]) == 0
    [result] = json.loads(capsys.readouterr().out)
    assert result["false_alarms"] == {"count": 1, "of": 3, "rate": 1 / 3}
    assert result["misses"] == {"count": 1, "of": 3, "rate": 1 / 3}
    assert result["misses_with_case_swaps"] == {"count": 1, "of": 4, "rate": 1 / 4}
    assert [(each["members"], each["misses"]["count"]) for each in result["sets"]] == [
        (["peace", "piece"], 1),
        (["than", "then"], 0),
    ]
    assert [each["suggestion"] for each in result["flagged"]] == ["peace"]
    assert result["trade_off"][-1]["misses"]["count"] > result["trade_off"][0]["misses"]["count"]


def test_tables_and_figures(capsys):
    assert run(["eval", "rows.tsv", "--per-set", "--plots", "figures"]) == 0
    out = capsys.readouterr().out
    assert "signed a [piece → peace] treaty" in out
    assert " ".join(out.split()).endswith("10 0.3333 of 3 0.3333 of 3 0.2500 of 4")
    assert [path.read_bytes()[:4] for path in Path("figures").iterdir()] == [b"\x89PNG"] * 2


def test_sets_choose_a_tables_rows(capsys):
    assert run(["eval", "rows.tsv", "--sets", "sets.csv", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["false_alarms"] == {"count": 0, "of": 1, "rate": 0}


def test_clean_text_gives_a_sets_file_with_proposals(capsys):
    assert run(["eval", "essay.md", "--sets", "sets.csv", "--write-sets", "tuned.csv"]) == 0
    out, err = capsys.readouterr()
    assert "A cautious guess" in out
    assert "never uses 1 set: of/off" in err
    assert read_sets(Path("tuned.csv")).sets == (
        ConfusionSet(("than", "then"), 10, "Compare with than"),
        ConfusionSet(("of", "off"), 3),
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("essay.md --sets sets.csv --write-sets sets.csv", "a new file's name"),
        ("rows.tsv --write-sets tuned.csv", "needs clean text"),
        ("absent.txt", "absent.txt: No such file"),
        ("rows.tsv --language fr", "name one with --model"),
    ],
)
def test_refusals(capsys, arguments, cause):
    assert run(["eval", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err

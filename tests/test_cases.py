"""Small documents with every finding expected. They are model-written and model-labelled, each after a public
bug report against another checker."""

import json
from pathlib import Path

import pytest

from eggcorn.formats import format_of

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(checker, case):
    text = case["text"]
    findings = checker.check(text, format_of(case["filename"], case["language_id"]))
    assert [(f.start, f.word, f.suggestions[:1]) for f in findings] == [
        (text.index(error["wrong"]), error["wrong"], (error["right"],)) for error in case["expect"]
    ]

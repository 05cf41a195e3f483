import os
import re
import tempfile

import pytest
from hypothesis import settings as hypothesis_settings

import eggcorn
from eggcorn.model.torchless import import_spacy_without_torch
from eggcorn.settings import Settings

import_spacy_without_torch()

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

_config_folder = tempfile.TemporaryDirectory()
os.environ["EGGCORN_CONFIG_DIR"] = _config_folder.name
os.environ["EGGCORN_NO_CACHE"] = "1"

MARK = re.compile(r"\[([^][|]+)\|([^][|]*)\]")


@pytest.fixture(scope="session")
def checker():
    return eggcorn.Checker()


@pytest.fixture(scope="session")
def check(checker):
    """Check a text in which each error is marked `[wrong|right]`, and compare every finding with the marks."""

    def compare(marked, format="text", **settings):
        text = MARK.sub(r"\1", marked)
        findings = checker.check(text, format, Settings(**settings))
        remarked = text
        for finding in reversed(findings):
            first = finding.suggestions[0] if finding.suggestions else ""
            remarked = f"{remarked[: finding.start]}[{finding.word}|{first}]{remarked[finding.end :]}"
        assert remarked == marked
        return findings

    return compare

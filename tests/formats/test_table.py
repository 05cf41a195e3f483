"""The lists of file types that other programs hold agree with the table of formats."""

import json
import re
import tomllib
from pathlib import Path

import pytest
import yaml

from eggcorn.formats import format_of
from eggcorn.formats.table import PROSE_FORMATS

ROOT = Path(__file__).parents[2]


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


def vscode():
    settings = json.loads(text_of("editors/vscode/package.json"))["contributes"]["configuration"]["properties"]
    return settings["eggcorn.fileTypes"]["default"]


def neovim():
    return re.findall(
        r"'([\w.-]+)'", re.search(r"filetypes = \{(.*?)\}", text_of("editors/neovim/lsp/eggcorn.lua"), re.S)[1]
    )


def helix():
    return [language["name"] for language in tomllib.loads(text_of("editors/helix/languages.toml"))["language"]]


# Helix opens MDX as Markdown, and the server then goes by the file's name.
@pytest.mark.parametrize(("ids", "by_name"), [(vscode, set()), (neovim, set()), (helix, {"mdx"})])
def test_an_editor_starts_the_server_for_every_format_and_no_other(ids, by_name):
    assert {format_of("", id) for id in ids()} | by_name == set(PROSE_FORMATS)


def test_the_pre_commit_hook_takes_every_extension_and_no_other():
    pattern = yaml.safe_load(text_of(".pre-commit-hooks.yaml"))[0]["files"]
    extensions = {file for format in PROSE_FORMATS.values() for file in format.files.split() if file[0] == "."}
    assert {f".{name}" for name in re.search(r"\\\.\((.*)\)", pattern)[1].split("|")} == extensions | {
        ".ipynb",
        ".docx",
    }


@pytest.mark.parametrize(
    ("name", "id", "format"),
    [("a.mdx", "markdown", "mdx"), ("a.Rnw", None, "latex"), ("a.md", "text", "markdown"), ("a.md", "latex", "latex")],
)
def test_an_id_outranks_the_name_unless_the_name_says_more(name, id, format):
    assert format_of(name, id) == format

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from eggcorn.config import Resolver
from eggcorn.config.other_checkers import readers
from tests.cli.running import write
from tests.config.support import posix_only, resolve

CSPELL = """// Our terms
{
  "$schema": "https://example.org/cspell.schema.json", /* not a comment: // */
  "words": ["wone", "!teh",],
  "ignoreWords": ["wtwo"],
  "flagWords": ["hte"],
}"""
DICTIONARIES = """
dictionaries: [ours, inline, "!off", "off", softwareTerms]
dictionaryDefinitions:
  - {name: ours, path: ../lists/ours.txt}
  - {name: inline, words: [wtwo]}
  - {name: unused, words: [teh]}
  - {name: "off", words: [teh]}
"""
HOOKS = """
repos:
  - hooks:
      - {id: other, args: [-L, teh]}
      - id: codespell
        args: [-L, wone, --ignore-words=ours.txt]
"""


@pytest.mark.parametrize(
    "files",
    [
        {"cspell.json": CSPELL},
        {".cspell.jsonc": CSPELL.replace("\n", "\r\n").encode("utf-16")},
        {".vscode/cSpell.json": CSPELL.replace("\n", "\r").encode("utf-8-sig")},
        {"cspell.config.yaml": "words:\n  - wone\noverrides:\n  - filename: '*.md'\n    words: [wtwo]"},
        {"cspell.config.toml": 'words = ["wone", "wtwo"]'},
        {".config/cspell.yaml": DICTIONARIES, "lists/ours.txt": "# Terms\nwone\n"},
        {
            "cspell.json": '{"import": ["@cspell/dict-de/cspell-ext.json", "./ci/a.json"], "dictionaries": ["a"]}',
            "ci/a.json": '{"import": "../cspell.json", "dictionaryDefinitions": [{"name": "a", "path": "a.txt"}]}',
            "ci/a.txt": "wone\nwtwo",
        },
        {"package.json": '{"words": ["teh"], "cspell": {"words": ["wone", "wtwo"]}}'},
        {
            ".vscode/settings.json": """{"cSpell.words": ["wone"], "words": ["teh"],
                "cSpell.customDictionaries": {"a": {"path": "${workspaceFolder}/a.txt"}, "b": true}}""",
            "a.txt": "wtwo",
        },
        {".codespellrc": "[codespell]\ncount\nskip = *.po\nignore-words-list = wone,\n  wtwo\n"},
        {"setup.cfg": "[flake8]\nx = 5%\n[codespell]\nignore-words = a.txt, b.txt", "a.txt": "wone", "b.txt": "wtwo"},
        {"pyproject.toml": '[tool.codespell]\nignore-words-list = ["wone", "wtwo"]'},
        {"pyproject.toml": '[tool]\ncodespell.ignore-words-list = "wone"\ntypos.default.extend-words.wtwo = "wtwo"'},
        {".pre-commit-config.yaml": HOOKS, "ours.txt": "wtwo"},
        {"_typos.toml": 'default.extend-words = {wone="wone", teh="the"}\ntype.md.extend-identifiers.wtwo = "wtwo"'},
        {"Cargo.toml": '[workspace.metadata.typos.default.extend-words]\nwone = "wone"\nwtwo = "wtwo"\nteh = ""'},
        {"cspell.json": '{"words": ["wone"]}', "docs/.typos.toml": 'default.extend-words.wtwo = "wtwo"'},
        {"ci/words.json": CSPELL, "eggcorn.toml": 'word-lists = ["ci/words.json"]\nother-checkers = false'},
    ],
    ids=" ".join,
)
def test_accepted_words_are_read(files):
    write(files)
    configuration = resolve("docs/a.md")
    assert (configuration.settings.words, configuration.notices) == ({"wone", "wtwo"}, ())


def test_they_can_be_left_unread_and_an_untrusted_workspace_has_none():
    write({"cspell.json": CSPELL, "../cspell.json": '{"words": ["above"]}'})
    assert resolve().settings.words == {"wone", "wtwo"}
    assert not resolve(other_checkers=False).settings.words
    assert not Resolver(trusted=False).resolve(Path("a.md")).settings.words


def test_a_new_word_never_goes_into_a_configuration(project):
    write({"cspell.json": CSPELL, "eggcorn.toml": 'word-lists = ["cspell.json"]'})
    assert resolve().add_word("new", "project") == project / ".eggcorn/words.txt"


def test_their_lists_are_watched_and_are_no_prose(project):
    write({".config/cspell.yaml": DICTIONARIES, "lists/ours.txt": "wone"})
    resolver = Resolver()
    configuration = resolver.resolve(Path("a.md"))
    assert {project / name for name in (".config/cspell.yaml", "lists/ours.txt", "typos.toml")} <= resolver.files
    assert configuration.excludes(Path("lists/ours.txt")) and not configuration.excludes(Path(".config/cspell.yaml"))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cspell.json", '{"words": [secret', "not valid JSON"),
        ("cspell.json", "[" * 100_000, "not valid JSON"),
        ("cspell.json", '"\\' * 100_000, "not valid JSON"),
        ("cspell.json", " " * 2_000_001, "more than 2,000,000 characters"),
        ("cspell.json", b"\0\1\2", "not text"),
        ("cspell.yaml", "words: [secret", "not valid YAML"),
        (".codespellrc", "secret" + " " * 100_000 + "x", "not valid INI"),
        ("typos.toml", "secret", "not valid TOML"),
        ("cspell.config.js", "module.exports = {words: ['secret']}", "it is a program"),
        ("setup.cfg", "[codespell]\nignore-words = gone.txt", "no such file"),
        ("setup.cfg", "[codespell]\nignore-words = ../outside.txt", "outside the project"),
        ("setup.cfg", "[codespell]\nignore-words = .git/config", "outside the project"),
        ("cspell.json", '{"import": "./a\\u0000\\ud800.json"}', "control character"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_a_notice_that_quotes_nothing(name, text, cause):
    write({name: text, "../outside.txt": "secret", ".git/config": "secret", ".eggcorn/words.txt": "ours"})
    configuration = resolve()
    (notice,) = configuration.notices
    assert name in notice and cause in notice and "secret" not in notice
    assert configuration.settings.words == {"ours"}


@posix_only
def test_no_link_out_and_no_pipe_is_opened_unless_the_project_is_trusted(project):
    write({".codespellrc": "[codespell]\nignore-words = link.txt,pipe.txt", "../outside.txt": "mine"})
    Path("link.txt").symlink_to("../outside.txt")
    os.mkfifo("pipe.txt")
    assert (resolve().settings.words, len(resolve().notices)) == (set(), 2)
    assert resolve(trusted_projects=project).settings.words == {"mine"}


def test_yaml_aliases_do_not_multiply_the_work():
    merges = "".join(f"m{n + 1}: &m{n + 1} {{<<: [*m{n}, *m{n}]}}\n" for n in range(60))
    write({"cspell.yaml": f"m0: &m0 {{words: [no, wone]}}\n{merges}overrides: [*m0, *m0, *m60]"})
    assert resolve().settings.words == {"no", "wone"}


KEYS = "words import overrides dictionaries dictionaryDefinitions name path kind default type extend-words tool"
KEYS += " codespell typos ignore-words repos hooks id args cspell cSpell.customDictionaries"
values = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "a", "codespell"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(values)
def test_a_value_of_any_type_is_read_or_left(data):
    for read in (readers.cspell, readers.vscode_settings, readers.pre_commit, readers.typos, readers.pyproject_toml):
        contents = read(data)
        assert all(isinstance(each, str) for each in (*contents.words, *contents.lists, *contents.imports))

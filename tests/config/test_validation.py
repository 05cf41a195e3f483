from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.config import KEYS
from eggcorn.config.layers import make_layer
from eggcorn.errors import BadSetting
from tests.cli.running import write
from tests.config.support import complaint


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (
            '# sensitivty = 1\nmu = 2\nsensitivty = "low"',
            3,
            "Unknown setting “sensitivty”. Did you mean “sensitivity”?",
        ),
        ("only_sets = true", 1, "“only-sets”"),
        ("\nonlySets = true", 2, "“only-sets”"),
        ("zzzzzz = 1", 1, "Choose from language, sensitivity"),
        ('\nsensitivity = "hihg"', 2, "Did you mean “high”?"),
        ('language = "en-UK"', 1, "Did you mean “en-GB”?"),
        ('language = "German"', 1, "Did you mean “de”?"),
        ('language = "../../x"', 1, "Unknown language"),
        ('[severity]\nreal-word = "hint"\nnon-word = "eror"', 3, "Did you mean “error”?"),
        ('[severity]\nreal-word = "hint"\nnonword = "error"', 3, "Did you mean “non-word”?"),
        ('\nseverity.nonword = "error"', 2, "Did you mean “non-word”?"),
        ('\n\n[severities]\nnon-word = "error"', 3, "Did you mean “severity”?"),
        ('only-sets = true\nsets = [\n  "week3.csv",\n  "week4.csv",\n]', 4, "Did you mean “week3.csv”?"),
        ('words = ["mu"]\nmu = 0', 2, "a number above 0"),
        ("mu = true", 1, "a number above 0"),
        ("mu = nan", 1, "a number above 0"),
        ('only-sets = "no"', 1, "true or false"),
        ("sets = [3]", 1, "text in quotes"),
        ('sets = ["lists\\new.csv"]', 1, "'single quotes'"),
        ('device = "gpu"', 1, "Unknown device"),
        ('ignored-pairs = ["then"]', 1, "such as then/than"),
        ("mu = 2\nlanguage = de\n", 2, "Not valid TOML"),
        ('mu = 2\nwords = ["a"\n', 2, "Not valid TOML"),
        pytest.param("words = " + "[" * 5000, 1, "Not valid TOML", id="deep"),
    ],
)
def test_a_bad_setting_is_reported_with_file_line_and_advice(text, line, words):
    write({"eggcorn.toml": text, "week3.csv": "cat,cot"})
    message = complaint()
    assert message.startswith(f"eggcorn.toml:{line}: ")
    assert words in message


@pytest.mark.parametrize(
    "table", ["[tool.eggcorn]\nlanguage = 3", "[tool]\neggcorn = { language = 3 }", "[tool]\neggcorn.language = 3"]
)
def test_the_line_in_a_pyproject_is_that_in_our_table(table):
    write({"pyproject.toml": f'[project]\nlanguage = "python3"\n\n{table}'})
    assert complaint().startswith("pyproject.toml:5: language: ")


def test_a_bad_flag_or_editor_setting_is_named():
    assert complaint(sensitivity="hihg") == "sensitivity: Unknown sensitivity “hihg”. Did you mean “high”?"
    assert complaint(langauge="de") == "Unknown setting “langauge”. Did you mean “language”?"


def test_a_bad_line_in_a_named_file_is_reported_there():
    write({"a.csv": "cat,cot\ndog,dig,mu=many", ".eggcorn/ignored-pairs.txt": "a/b\n\nsecret"})
    assert complaint(sets="a.csv").startswith("a.csv:2:")
    assert complaint().startswith(f"{Path('.eggcorn/ignored-pairs.txt')}:3: Expected two")


json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text("~./\\![*=,a-\0\ud800", max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["non-word", ""]), inner),
    max_leaves=4,
)


@given(json_values)
def test_any_value_is_taken_or_refused_with_a_message(value):
    for key in KEYS:
        with suppress(BadSetting):
            assert set(make_layer({key: value}, Path.cwd()).values) <= {key}

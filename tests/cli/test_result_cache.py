import dataclasses
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.cli.files.finder import Finder
from eggcorn.cli.files.result_cache import Result, ResultCache
from eggcorn.cli.files.result_key import ResultKeys
from eggcorn.confusion.sets import ConfusionSet
from eggcorn.finding import Alternative, Finding
from eggcorn.formats.files import Part
from eggcorn.settings import Settings
from tests.cli.running import BOTH, TYPO, write

FINDING = Finding(
    3, 11, "recieved", "non-word", "?", ("received",), "recieved", (Alternative("received", 0.9),), None, True, "f"
)
KEYS = [bytes([number]) * 32 for number in range(50)]
PART = Part(TYPO, "text")


@pytest.fixture
def cached(eggcorn, tmp_path, monkeypatch):
    """The command with an empty result cache, beside the usual models."""
    monkeypatch.delenv("EGGCORN_NO_CACHE")
    monkeypatch.setattr("eggcorn.cli.files.finder.cache_folder", lambda: tmp_path / "cache")
    return lambda *arguments: eggcorn("check", "--format", "json", *arguments)


def test_a_second_run_gives_the_same_without_a_checker(cached, monkeypatch):
    write({"a.md": BOTH})
    first = cached("a.md")
    monkeypatch.setattr(Finder, "checker", None)
    assert first.column("word") == ["recieved", "then"]
    assert cached("a.md") == first


def test_a_notice_is_kept_with_the_findings(cached, monkeypatch):
    write({"a.md": "Danach gehen wir zusammen essen und besprechen das neue Projekt."})
    first = cached("a.md")
    monkeypatch.setattr(Finder, "checker", None)
    assert "a.md: not checked: it is not in English" in first.err
    assert cached("a.md") == first


def test_another_checkers_list_is_in_the_key(cached):
    write({"a.md": BOTH, ".codespellrc": "[codespell]\nignore-words = ours.txt", "ours.txt": "other"})
    assert cached("a.md").column("word") == ["recieved", "then"]
    write({"ours.txt": "recieved"})
    assert cached("a.md").column("word") == ["then"]


def test_a_change_of_text_list_or_sets_is_seen(cached):
    write({"a.md": BOTH, "sets.csv": "then,than"})
    arguments = ("a.md", "--sets", "sets.csv", "--only-sets")
    assert cached(*arguments).column("word") == ["recieved", "then"]
    write({"sets.csv": "lose,loose"})
    assert cached(*arguments).column("word") == ["recieved"]
    before = Path("a.md").stat()
    write({"a.md": BOTH.replace("recieved", "receivde")})
    os.utime("a.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cached(*arguments).column("word") == ["receivde"]
    write({".eggcorn/words.txt": "receivde"})
    assert cached(*arguments).rows == []


def test_a_check_that_failed_on_a_sentence_is_an_error_and_is_not_kept(cached, tmp_path, monkeypatch):
    write({"a.md": "This crate is heavier then the last."})
    monkeypatch.setattr("eggcorn.model.cached_scorer.CachedScorer.score", lambda *_: 1 / 0)
    assert cached("a.md").status == 2
    with closing(sqlite3.connect(tmp_path / "cache/results/results.sqlite")) as database:
        assert not database.execute("SELECT * FROM results").fetchall()


def test_the_cache_can_be_turned_off(cached, tmp_path, monkeypatch):
    write({"a.md": TYPO})
    cached("a.md", "--no-cache")
    monkeypatch.setenv("EGGCORN_NO_CACHE", "1")
    cached("a.md")
    assert not (tmp_path / "cache").exists()


def test_the_cache_holds_no_sentence_and_no_name(cached, tmp_path):
    write({"diary.md": "We recieved a parcel from the dentist."})
    cached("diary.md")
    with closing(sqlite3.connect(tmp_path / "cache/results/results.sqlite")) as database:
        ((key, value),) = database.execute("SELECT * FROM results")
    stored = zlib.decompressobj(zdict=key).decompress(value)
    assert b"recieved" in stored
    assert not any(word in stored for word in (b"parcel", b"dentist", b"diary"))


@pytest.fixture
def model(tmp_path):
    write({tmp_path / "model/config.json": "{}"})
    return str(tmp_path / "model")


def test_every_setting_is_in_the_key(model, tmp_path):
    shutil.copytree(model, tmp_path / "other")
    others = {"language": "en-GB", "model": str(tmp_path / "other"), "sets": (ConfusionSet(("a", "b")),)}
    others |= {"sensitivity": "low", "runtime": "torch", "ignored_pairs": {frozenset("ab")}}
    others |= {"language_is_default": False, "disable": {"article"}, "dictionary": tmp_path / "a.dic"}
    base = Settings(model=model)
    changes = [{field.name: others.get(field.name, frozenset({"other"}))} for field in dataclasses.fields(Settings)]
    keys = {ResultKeys().key(PART, dataclasses.replace(base, **change)) for change in [{}, *changes]}
    keys.add(ResultKeys().key(Part(TYPO, "markdown"), base))
    keys.add(ResultKeys().key(Part(TYPO, "text", language="de"), base))
    assert len(keys) == len(changes) + 3


def test_the_key_is_the_same_in_every_process(model):
    script = (
        "from eggcorn.cli.files.result_key import *; words = frozenset('abcdefgh');"
        f"settings = Settings(model={model!r}, words=words, ignored_pairs=frozenset([words]));"
        "print(ResultKeys().key(Part('', 'text'), settings).hex())"
    )
    command = [sys.executable, "-c", script]
    assert len({subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}) == 1


@pytest.mark.parametrize(
    "name",
    [
        "model/config.json",
        "package/checker.py",
        "package/data/words",
        "site/spacy-9.0.dist-info/METADATA",
        "dictionaries/xx_XX.dic",
        "dictionaries/xx_XX.aff",
        "dictionaries/de_DE.dic",
    ],
)
def test_the_key_follows_the_model_the_program_and_a_dictionary_that_a_document_may_choose(folder, monkeypatch, name):
    files = "model/config.json package/checker.py package/data/words dictionaries/xx_XX.dic dictionaries/xx_XX.aff"
    write(dict.fromkeys([*files.split(), "dictionaries/de_DE.dic", "dictionaries/de_DE.aff"], "1"))
    monkeypatch.setattr("eggcorn.cli.files.result_key.PACKAGE", folder / "package")
    monkeypatch.setattr(sys, "path", [*sys.path, str(folder / "site")])
    monkeypatch.setenv("DICPATH", str(folder / "dictionaries"))
    request = (Part("<!-- eggcorn: language xx -->\n\nText.", "markdown"), Settings(model=str(folder / "model")))
    before = ResultKeys().key(*request)
    assert before and ResultKeys().key(*request) == before
    write({name: "22"})
    assert ResultKeys().key(*request) != before


@given(st.integers())
def test_damage_loses_results_but_never_alters_them(tmp_path_factory, seed):
    folder, rng = tmp_path_factory.mktemp("cache"), random.Random(seed)
    results = {key: Result([dataclasses.replace(FINDING, start=key[0])]) for key in KEYS}
    ResultCache(folder).write(results)
    data = bytearray((folder / "results.sqlite").read_bytes())
    for _ in range(rng.choice([1, 20, 500])):
        data[rng.randrange(rng.choice([100, len(data)]))] = rng.randrange(256)
    (folder / "results.sqlite").write_bytes(data[: rng.choice([None, None, 5000])])
    assert all(findings == results[key] for key, findings in ResultCache(folder).read(KEYS).items())
    for _ in range(2):
        ResultCache(folder).write(results)
    assert all(findings == results[key] for key, findings in ResultCache(folder).read(KEYS).items())


def test_a_damaged_cache_is_rebuilt(tmp_path):
    (tmp_path / "results.sqlite").write_bytes(b"not a database" * 100)
    cache = ResultCache(tmp_path)
    assert cache.read(KEYS) == {}
    cache.write({KEYS[0]: Result([FINDING])})
    assert cache.read(KEYS) == {KEYS[0]: Result([FINDING])}


def test_a_cache_that_cannot_be_written_is_done_without(cached, tmp_path):
    write({"a.md": TYPO, tmp_path / "cache": "a file, where even root cannot make a folder"})
    run = cached("a.md")
    assert (run.status, run.column("word"), run.err) == (1, ["recieved"], "")


def test_a_locked_cache_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("eggcorn.cli.files.result_cache._LOCK_SECONDS", 0)
    cache = ResultCache(tmp_path)
    cache.write({KEYS[0]: Result([])})
    with closing(sqlite3.connect(tmp_path / "results.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert cache.read(KEYS) == {}
    assert cache.read(KEYS) == {KEYS[0]: Result([])}


def test_the_oldest_results_make_room(tmp_path):
    cache, keys = ResultCache(tmp_path, max_bytes=50_000), [number.to_bytes(32) for number in range(2_000)]
    for start in range(0, len(keys), 50):
        cache.write({key: Result([FINDING]) for key in keys[start : start + 50]})
    assert list(cache.read([keys[0], keys[-1]])) == [keys[-1]]
    assert (tmp_path / "results.sqlite").stat().st_size < 100_000

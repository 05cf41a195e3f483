"""The recipe, for a few steps, on a few sentences."""

import json
import lzma
import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file
from transformers import AutoConfig, AutoModelForMaskedLM

from eggcorn.language.language import data_folder
from eggcorn.model import store
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.tags import UNIT, Tag
from training.tagger import exits
from training.tagger import train as training
from training.tagger.__main__ import main
from training.tagger.calibration import fit
from training.tagger.cases import cases_in, clean_texts, real_texts
from training.tagger.examples import aligned
from training.tagger.network import Tagger
from training.tagger.recipe import Run, read_recipe
from training.tagger.sampling import Sampler

SENTENCES = [
    "The children walked to the park with their dog.",
    "It is much colder today than it was last week.",
    "She said that they would meet us at the station.",
    "You need to save the file before you close it.",
]
MEASURED = "Nobody in the village had ever seen so tall a tree."


def row(text, wrong, right, source):
    start = text.index(wrong)
    error = {"start": start, "end": start + len(wrong), "wrong": wrong, "right": [right], "kind": "real-word"}
    return json.dumps({"text": text, "ext": "txt", "errors": [error], "source": source}) + "\n"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for name in "train/clean", "clean", "errors":
        (folder / name).mkdir(parents=True)
    (folder / "train/clean/a.txt.xz").write_bytes(lzma.compress("\n".join([MEASURED, *SENTENCES * 25]).encode()))
    (folder / "clean/measured.txt").write_text(MEASURED)
    rows = [row(f"Room {n} is larger then ours.", "then", "than", f"owner/repository{n}") for n in range(20)]
    (folder / "train/edits.jsonl.xz").write_bytes(lzma.compress("".join(rows).encode()))
    for name in "web", "docs":
        (folder / f"errors/{name}.jsonl").write_text(row("We went their by bus.", "their", "there", ""))
    return folder


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("base"), store.fetched(read_recipe("en").model, lambda *_: None)
    sizes = {"hidden_size": 24, "intermediate_size": 48, "num_hidden_layers": 6}
    AutoModelForMaskedLM.from_config(AutoConfig.from_pretrained(files, **sizes)).save_pretrained(folder)
    shutil.copy(files / "tokenizer.json", folder)
    return folder


def run(data, base, work):
    options = f"--until train --steps 20 --batch-sentences 8 --workers 0 --base {base}"
    main(["en", str(data), str(work), *options.split()])
    return load_file(work / "adapter.safetensors")


@pytest.fixture(scope="module")
def work(data, base, tmp_path_factory):
    run(data, base, folder := tmp_path_factory.mktemp("work"))
    return folder


@pytest.fixture(scope="module")
def sampler(work):
    return Sampler(read_recipe("en"), work)


def test_it_learns_an_adapter_like_the_shipped_one(work):
    learned, shipped = (load_file(folder / "adapter.safetensors") for folder in (work, data_folder("en")))
    assert set(learned) <= set(shipped)
    assert all(array.any() for name, array in learned.items() if name.endswith((".up", "tag.weight")))


def test_what_is_measured_or_held_out_is_not_trained_on(work):
    assert set((work / "train/a.txt").read_text().split("\n\n")) == set(SENTENCES)
    assert 0 < len(json.loads((work / "edits.json").read_bytes())) < 20


def test_a_stopped_run_ends_as_an_unbroken_one(data, base, work, tmp_path, monkeypatch):
    shutil.copytree(work, tmp_path, ignore=shutil.ignore_patterns("*.pt", "*.safetensors"), dirs_exist_ok=True)
    losses, calls = Tagger.losses, iter(range(15))
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(training, "_CHECKPOINT_SECONDS", 0)
        patch.setattr(Tagger, "losses", lambda *arguments: (next(calls), losses(*arguments))[1])
        run(data, base, tmp_path)
    assert torch.load(tmp_path / "checkpoint.pt")[0] == 1
    resumed = run(data, base, tmp_path)
    for name, array in load_file(work / "adapter.safetensors").items():
        np.testing.assert_array_equal(resumed[name], array)


def test_exits_are_fitted_like_the_shipped_ones(data, base, work, monkeypatch):
    monkeypatch.setattr(exits, "_SEEN", -np.inf)  # So short a run sees no error yet.
    run = Run(base, 0, 8, 0.0, "cpu", 0, 0, None, bf16=False)
    exits.fit_exits(replace(read_recipe("en"), exit_sentences=100), run, data, work)
    learned, shipped = (load_file(folder / "exits.safetensors") for folder in (work, data_folder("en")))
    assert set(learned) == set(shipped)
    assert all(np.isfinite(array).all() for array in learned.values())


def test_a_decision_is_fitted(data, work, checker):
    recipe, model = replace(read_recipe("en"), alarms={"real-word": 0.2}), CachedScorer(checker.load_model())
    cases = cases_in([*real_texts(recipe, data), *clean_texts(recipe, work)], "en", model)
    codes, found = fit(recipe, cases, 1000, model)
    assert codes["real-word"].masked
    assert {case.proposal.pair for margin, case in found if margin > 0} == {"then > than", "their > there"}


@given(st.integers())
def test_every_label_is_on_a_unit(sampler, seed):
    example = sampler.draw(Random(seed))
    assert {*example.tags, *example.missing} <= {unit.start() for unit in UNIT.finditer(example.text)}


def test_a_real_error_is_labelled_by_its_correction():
    assert aligned("It is with out doubt", "It is without doubt").tags == {6: (Tag.JOIN, "")}
    assert aligned("We went the park", "We went to the park").missing == {8: "to"}
    assert aligned("More then ever", "More than ever").tags == {5: (Tag.REPLACE, "than")}
    assert aligned("It was quite good", "Nobody could ever like that one") is None


def test_a_first_word_gets_the_errors_of_any_other(sampler):
    random = Random(0)
    assert any(sampler.draw(random).tags.get(0) == (Tag.REPLACE, "It") for _ in range(2000))

"""First runs, against the real process, with a tiny untrained model so that each conversion is quick."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from eggcorn.errors import ModelUnavailable
from eggcorn.language.language import default_model
from eggcorn.model import store
from eggcorn.model.loading import load_scorer
from eggcorn.model.shipped import default_models

LOAD = (
    "import sys; from eggcorn.model.loading import load_scorer; load_scorer(sys.argv[1]); print('torch' in sys.modules)"
)


def start(model):
    return subprocess.Popen([sys.executable, "-c", LOAD, model], stdout=subprocess.PIPE, text=True)


def test_a_killed_first_run_leaves_no_child_and_two_more_share_one_conversion(tiny, cache):
    with start(tiny) as first:
        while first.poll() is None and not (children := psutil.Process(first.pid).children()):
            time.sleep(0.05)
        first.kill()
    deadline = time.monotonic() + 10
    while children[0].is_running() and children[0].status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert [folder.suffix for folder in cache.glob("models/*/int8-*")] == [".part"]
    runs = [start(tiny), start(tiny)]
    assert [run.communicate()[0] for run in runs] == ["False\n"] * 2
    assert [folder.suffix for folder in cache.glob("models/*/int8-*")] == [""]


def test_a_damaged_conversion_is_made_again(tiny, cache):
    said = []
    load_scorer(tiny, on_progress=lambda *news: said.append(news))
    assert said[0][0].startswith("Converting") and said[-1][1] == 1
    (encoder,) = cache.glob("models/*/*/encoder-0.weights")
    assert encoder.stat().st_mode == encoder.with_suffix(".onnx").stat().st_mode
    whole = encoder.read_bytes()
    encoder.write_bytes(whole[:50_000] + bytes(1000) + whole[51_000:])
    load_scorer(tiny)
    assert encoder.read_bytes() == whole


def test_pickled_weights_are_refused(tiny, cache, tmp_path):
    import torch
    from safetensors.torch import load_file

    folder = shutil.copytree(tiny, tmp_path / "pickled")
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    with pytest.raises(ModelUnavailable, match="safetensors"):
        load_scorer(str(folder), "torch")


def test_a_cache_that_cannot_be_written_is_named(tiny, cache):
    cache.write_text("a file in the folder's place")
    with pytest.raises(ModelUnavailable, match=cache.name):
        load_scorer(tiny)


def test_a_folder_cannot_pose_as_a_hub_model(tmp_path, monkeypatch):
    name = default_model("en")
    (tmp_path / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assert (store.fetched(name, lambda *_: None) / "config.json").exists()


def test_the_stamp_follows_a_folders_content(tiny, cache, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "model")
    weights, before = folder / "model.safetensors", store.model_stamp(str(folder))
    os.utime(weights, (0, 0))
    assert store.model_stamp(str(folder)) == before
    time.sleep(0.02)  # The file system's clock is coarse.
    weights.write_bytes(weights.read_bytes()[:-1] + b"x")
    os.utime(weights, (0, 0))
    assert store.model_stamp(str(folder)) not in (before, None)


def test_a_cache_from_the_first_release_is_replaced_without_torch_or_network(english, english_files, cache):
    folder = cache / "models/distilroberta-base-e5fa8433d87d"
    (folder / "onnx-8e25d0e46ffb").mkdir(parents=True)
    (folder / "onnx-8e25d0e46ffb/encoder.onnx").write_text("the old conversion")
    (folder / "snapshot.txt").write_text(str(english_files))
    (folder / "lock").touch()
    german = cache / "models/distilbert-base-german-cased-b9c95a1c95c9/onnx-6feb9e31c7bd"
    not_ours = cache / "models/my-model/onnx-export"
    for other in german, not_ours:
        other.mkdir(parents=True)
    for name in "torch", "transformers", "huggingface_hub":
        (cache / f"{name}.py").write_text("raise ImportError")
    path = os.pathsep.join([str(cache), *sys.path])
    subprocess.run([sys.executable, "-c", LOAD, english.name], env=os.environ | {"PYTHONPATH": path}, check=True)
    current = store.converted(english.name, lambda *_: pytest.fail("it is converted again"))
    assert {path.name for path in folder.iterdir()} - {"lock"} == {"snapshot.txt", current.name}
    assert (german.exists(), not_ours.exists()) == (False, True)

    recent, unused = folder / "int8-recent", folder / "int8-unused"
    recent.mkdir()
    unused.mkdir()
    for old in unused, current:
        os.utime(old, (0, 0))
    store.converted(english.name, lambda *_: None)
    assert set(folder.glob("int8-*")) == {current, recent}


def test_a_default_model_is_fetched_at_its_revision_and_must_match_its_digest(english, tiny, cache, monkeypatch):
    asked = []
    monkeypatch.setattr(store, "download", lambda _, pin, __, afresh: asked.append((pin, afresh)) or Path(tiny))
    with pytest.raises(ModelUnavailable, match="not the expected ones"):
        load_scorer(english.name)
    assert asked == [(english.revision, False), (english.revision, True)]


def test_each_languages_model_is_pinned():
    assert {model.name for model in default_models()} == {default_model("en"), default_model("de")}

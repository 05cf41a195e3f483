"""First runs, against the real process, with a tiny untrained model so that each conversion is quick."""

import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from eggcorn.errors import ModelUnavailable
from eggcorn.language.language import default_model
from eggcorn.model import store
from eggcorn.model.loading import load_scorer

LOAD = (
    "import sys; from eggcorn.model.loading import load_scorer; load_scorer(sys.argv[1]); print('torch' in sys.modules)"
)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    from transformers import AutoConfig, AutoModelForMaskedLM

    real, folder = store.fetched(default_model("en"), lambda *_: None), tmp_path_factory.mktemp("tiny")
    sizes = {"hidden_size": 24, "intermediate_size": 24, "num_hidden_layers": 1}
    AutoModelForMaskedLM.from_config(AutoConfig.from_pretrained(real, **sizes)).save_pretrained(folder)
    shutil.copy(real / "tokenizer.json", folder)
    return str(folder)


@pytest.fixture
def cache(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("EGGCORN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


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
    assert [folder.suffix for folder in cache.glob("models/*/onnx-*")] == [".part"]
    runs = [start(tiny), start(tiny)]
    assert [run.communicate()[0] for run in runs] == ["False\n"] * 2
    assert [folder.suffix for folder in cache.glob("models/*/onnx-*")] == [""]


def test_a_damaged_conversion_is_made_again(tiny, cache):
    said = []
    load_scorer(tiny, on_progress=lambda *news: said.append(news))
    assert said[0][0].startswith("Converting") and said[-1][1] == 1
    (encoder,) = cache.glob("models/*/*/encoder.onnx")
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


def test_the_stamp_follows_a_folders_files(tiny):
    before = store.model_stamp(tiny)
    os.utime(f"{tiny}/model.safetensors", (0, 0))
    assert store.model_stamp(tiny) not in (before, None)

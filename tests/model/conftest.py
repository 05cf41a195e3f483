import shutil

import pytest

from eggcorn.model import store
from eggcorn.model.shipped import default_models


@pytest.fixture(scope="session")
def english():
    return next(model for model in default_models() if model.folder.name == "en")


@pytest.fixture(scope="session")
def english_files(english):
    return store.fetched(english.name, lambda *_: None)


@pytest.fixture(scope="session")
def tiny(english_files, tmp_path_factory):
    """An untrained model that is quick to convert."""
    import torch
    from transformers import AutoConfig, AutoModelForMaskedLM

    folder = tmp_path_factory.mktemp("tiny")
    sizes = {"hidden_size": 24, "intermediate_size": 48, "num_hidden_layers": 1}
    torch.manual_seed(0)
    AutoModelForMaskedLM.from_config(AutoConfig.from_pretrained(english_files, **sizes)).save_pretrained(folder)
    shutil.copy(english_files / "tokenizer.json", folder)
    return str(folder)


@pytest.fixture
def cache(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("EGGCORN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"

"""The shipped graphs, the adapters, and the two roads to one conversion."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from eggcorn.language.language import data_folder
from eggcorn.model import onnx_network, shipped, store
from eggcorn.model.convert import read_default, read_with_torch, write_conversion
from eggcorn.model.digests import file_digest
from eggcorn.model.export import export
from eggcorn.model.graph import quantize_rows, sample_tokens
from eggcorn.model.onnx_network import OnnxNetwork, run_once
from eggcorn.model.torch_network import TorchNetwork

WEIGHT = "roberta.encoder.layer.0.intermediate.dense.weight"
TOKENS = np.array([[0, 133, 2233, 16, 2514, 50264, 15157, 4, 2]])
ROWS = np.arange(TOKENS.size)


@pytest.fixture
def adapted(tiny, cache, tmp_path, monkeypatch):
    """The tiny model, shipped as a default one with a random adapter."""
    digest, data = file_digest(Path(tiny, "model.safetensors")), tmp_path / "data/xx"
    data.mkdir(parents=True)
    (data / "model.toml").write_text(f'name = "example/tiny"\nrevision = "0"\nsha256 = "{digest}"')
    monkeypatch.setattr(shipped, "DATA", data.parent)
    (model,) = shipped.default_models()
    export(TorchNetwork(Path(tiny))).save(model.graph)
    write_adapter(model, seed=0)
    return model


def write_adapter(model, seed, **metadata):
    random = np.random.default_rng(seed)
    tensors = {"lm_head.bias.delta": random.random(50265, np.float32), "heads.tags": np.ones((3, 24), np.float16)}
    for part, width in ("down", 24), ("up", 48):
        tensors[f"{WEIGHT}.{part}"] = random.integers(-127, 127, (4, width), np.int8)
        tensors[f"{WEIGHT}.{part}_scales"] = random.random(4, np.float32) / 100
    save_file(tensors, model.adapter, {"base_model": model.name, "base_sha256": model.sha256, **metadata})


def convert(model, folder):
    folder.mkdir()
    write_conversion(model, folder)
    return OnnxNetwork(folder)


def outputs(network):
    states = network.states(TOKENS, ROWS)
    return np.hstack([states, network.logits(states)])


def test_an_adapter_is_merged_by_its_formula(adapted, tiny):
    base, adapter = load_file(f"{tiny}/model.safetensors"), load_file(adapted.adapter)
    update = np.einsum("ro,r,ri,r->oi", *(adapter[f"{WEIGHT}.{p}"] for p in ("up", "up_scales", "down", "down_scales")))
    expected = base | {
        WEIGHT: base[WEIGHT] + update,
        "lm_head.bias": base["lm_head.bias"] + adapter["lm_head.bias.delta"],
    }
    for merged in read_default(adapted, Path(tiny)), TorchNetwork(Path(tiny)):
        for name, values in expected.items():
            np.testing.assert_allclose(merged.parameters[name], values, atol=1e-6)
    assert file_digest(Path(tiny, "model.safetensors")) == adapted.sha256


def test_both_roads_and_both_runtimes_use_the_adapter(adapted, tiny, tmp_path):
    copy = shutil.copytree(tiny, tmp_path / "any name")
    networks = [convert(read_default(adapted, copy), tmp_path / "a"), convert(read_with_torch(copy), tmp_path / "b")]
    networks.append(TorchNetwork(copy))
    ours, exported, torchs = map(outputs, networks)
    assert np.array_equal(ours, exported)
    assert np.abs(ours - torchs).max() < 0.1
    for network in networks:
        assert [(name, head.shape, head.dtype) for name, head in network.heads.items()] == [("tags", (3, 24), "f4")]
    adapted.adapter.unlink()
    plain = TorchNetwork(copy)
    assert np.abs(plain.states(TOKENS, ROWS) - networks[2].states(TOKENS, ROWS)).max() > 0.3


def test_other_weights_get_no_adapter(adapted, tiny, tmp_path):
    copy = shutil.copytree(tiny, tmp_path / "other")
    weights = load_file(copy / "model.safetensors")
    save_file(weights | {WEIGHT: weights[WEIGHT] * 2}, copy / "model.safetensors")
    assert convert(read_with_torch(copy), tmp_path / "a").heads == {}


def test_an_adapter_for_other_weights_is_refused(adapted, tiny):
    write_adapter(adapted, seed=0, base_sha256="0" * 64)
    with pytest.raises(ValueError, match="other weights"):
        read_default(adapted, Path(tiny))


def test_exits_for_another_adapter_are_refused(adapted, tiny):
    shutil.copy(data_folder("en") / adapted.exits.name, adapted.exits)
    with pytest.raises(ValueError, match="another adapter"):
        read_default(adapted, Path(tiny))


def test_the_stamp_follows_the_adapter(adapted, tiny):
    store.model_folder(adapted.name).mkdir(parents=True)
    (store.model_folder(adapted.name) / "snapshot.txt").write_text("snapshots/0")
    stamps = []
    for seed in 0, 1:
        write_adapter(adapted, seed)
        stamps.append((store.model_stamp(tiny), store.model_stamp(adapted.name)))
    assert not {None, *stamps[0]} & {*stamps[1]}


@pytest.mark.parametrize("model", shipped.default_models(), ids=lambda model: model.folder.name)
def test_a_shipped_graph_is_what_torch_exports_and_computes(model):
    """After a change, `python -m eggcorn.model.export` writes the graphs afresh."""
    source = store.fetched(model.name, lambda *_: None)
    network, ours = TorchNetwork(source), read_default(model, source)
    fresh = export(network)
    assert {**vars(ours.architecture), "encoder": None} == {**vars(fresh), "encoder": None}
    assert Tokenizer.from_str(ours.tokenizer_json).to_str() == network.tokenizer_json
    # Another shape than the traced one. Versions of transformers differ in their nodes, so the results are compared.
    tokens = sample_tokens(network.layout, network.vocabulary)[:2, 10:]

    def run(graph, parameters):
        return run_once(
            graph.SerializeToString(), {"tokens": tokens} | {i.name: parameters[i.name] for i in graph.graph.input[1:]}
        )[0]

    states = run(ours.architecture.encoder, ours.parameters)
    np.testing.assert_allclose(states, run(fresh.encoder, network.parameters), atol=1e-3)
    np.testing.assert_allclose(
        states.reshape(tokens.size, -1), network.states(tokens, np.arange(tokens.size)), atol=5e-3
    )


@pytest.mark.parametrize("fallback", ["as detected", "forced"])
def test_products_do_not_saturate_with_or_without_vnni(english, english_files, fallback, monkeypatch):
    if fallback == "forced":
        monkeypatch.setattr(onnx_network, "_saturates", lambda _: True)
    network = OnnxNetwork(store.converted(english.name, lambda *_: None))
    # States that are all at the highest level lose nothing to rounding, and overflow 16 bits if anything does.
    base = load_file(english_files / "model.safetensors")
    weights, scales = quantize_rows(base["roberta.embeddings.word_embeddings.weight"])
    expected = weights.sum(axis=1) * scales + base["lm_head.bias"]
    np.testing.assert_allclose(network.logits(np.ones((1, 768), np.float32))[0], expected, atol=1e-3)

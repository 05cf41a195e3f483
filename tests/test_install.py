"""The package as users get it. Every road leads to a whole wheel, and that works in a clean environment, offline."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from eggcorn.model import store
from eggcorn.model.shipped import default_named
from eggcorn.settings import Settings
from tests.lsp.client import Client

ROOT = Path(__file__).parents[1]
UV = [sys.executable, "-m", "uv", "--quiet"]
TEXT = "We recieved a box larger then ours.\n"

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not (ROOT / ".git").exists(), reason="it needs a git clone, and a POSIX layout"
)


def tracked(*paths):
    names = subprocess.check_output(["git", "ls-files", "-z", *paths], cwd=ROOT, text=True)
    return set(filter(None, names.split("\0")))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, as a plain `uv build` does it."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([*UV, "build", "--python", sys.executable, "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    subprocess.run([*UV, "pip", "install", "--python", folder, wheel], check=True)
    return folder / "bin"


@pytest.fixture
def installed(programs, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (tmp_path / "note.md").write_text(TEXT)
    return lambda *args: subprocess.run([programs / "eggcorn", *args], cwd=tmp_path, capture_output=True, text=True)


def test_every_road_gives_every_file(wheel, tmp_path):
    package = {name.removeprefix("server/") for name in tracked("server")}
    expected = package | {f"eggcorn/{name}" for name in tracked("confusion_sets")}
    assert expected <= set(zipfile.ZipFile(wheel).namelist())

    # As Git for Windows clones it. A git URL is built from such a clone too.
    clone, windows = tmp_path / "clone", ["-c", "core.symlinks=false", "-c", "core.autocrlf=true"]
    subprocess.run(["git", "clone", "--quiet", *windows, ROOT, clone], check=True)
    subprocess.run([*UV, "build", "--python", sys.executable, "--wheel", clone], check=True)
    built = zipfile.ZipFile(next(clone.glob("dist/*.whl")))
    assert expected <= set(built.namelist())
    for name in tracked("*.onnx", "*.marisa", "*.gz", "*.safetensors") & tracked("server"):
        committed = subprocess.check_output(["git", "show", f"HEAD:{name}"], cwd=ROOT)
        assert built.read(name.removeprefix("server/")) == committed


def test_it_is_small_and_has_no_torch(programs):
    assert not {"torch", "transformers"} & {each.name for each in programs.parent.glob("lib/*/site-packages/*")}
    assert sum(file.lstat().st_size for file in programs.parent.rglob("*")) < 500e6


def test_offline_a_folder_gives_the_same_findings(installed, programs, checker, tmp_path, monkeypatch):
    model = default_named(Settings().model_name())
    files, essay = store.fetched(model.name, lambda *_: None), ROOT / "examples/essay.md"
    expected = [(each.word, each.message) for each in checker.check(essay.read_text(encoding="utf-8"), "markdown")]
    assert any("compares" in message for _, message in expected), "the shipped sets give notes"
    for name in "EGGCORN_CACHE_DIR", "EGGCORN_CONFIG_DIR", "HF_HUB_CACHE":
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    folder = model.offline_folders[0]
    assert f"copy the model's files to {folder}" in installed("check", "note.md").stderr

    shutil.copytree(files, folder, ignore=shutil.ignore_patterns("tokenizer.json"), copy_function=os.symlink)
    assert "incomplete" in installed("check", "note.md").stderr

    shutil.copy(files / "tokenizer.json", folder)
    findings = json.loads(installed("check", "--format", "json", essay).stdout)
    assert [(each["word"], each["message"]) for each in findings] == expected
    assert installed("doctor").returncode == 0
    with Client(command=[programs / "eggcorn", "serve"]) as editor:
        editor.expect(editor.open(tmp_path / "note.md", TEXT), "recieved", "then")


@pytest.mark.parametrize("option", [("--runtime", "torch"), ("--device", "cuda"), ("--model", "example/other")])
def test_what_needs_torch_gives_the_line_to_install_it(installed, programs, wheel, option):
    run = installed("check", "note.md", *option)
    line = shlex.split(run.stderr.partition("Install them with: ")[2].partition("\n")[0])
    assert run.returncode == 2
    assert line[:5] == ["uv", "pip", "install", "--python", str(programs / "python")]
    assert line[-1] == f"eggcorn[torch] @ {wheel.as_uri()}"


@pytest.mark.parametrize("name", ["confusion_sets/en.csv", "data/en/homophones.txt", "data/de/graph.onnx"])
def test_missing_data_is_an_error(installed, programs, tmp_path, name):
    (file,) = programs.parent.glob(f"lib/*/site-packages/eggcorn/{name}")
    away = shutil.move(file, tmp_path / "away")
    try:
        check, doctor = installed("check", "note.md"), installed("doctor")
    finally:
        shutil.move(away, file)
    assert (check.returncode, doctor.returncode) == (2, 1)
    assert f"it lacks {file}." in check.stderr and f"it lacks {file}." in doctor.stdout

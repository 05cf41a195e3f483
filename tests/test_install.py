"""The package as users get it: installed outside the checkout, it checks a file and serves."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.lsp.client import Client

ROOT = Path(__file__).parents[1]
TEXT = "We recieved a box larger then ours.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="the paths inside a virtual environment differ")
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed(origin, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*.whl")
    elif not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    venv.create(tmp_path / "venv", symlinks=True)
    programs = tmp_path / "venv/bin"
    subprocess.run([*pip, "--python", programs / "python", "install", "--no-deps", package], check=True)
    # The dependencies are borrowed, which saves installing torch again. The checkout itself stays out of reach.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (tmp_path / "note.md").write_text(TEXT)

    command = [programs / "eggcorn", "check", "--format", "json", "note.md"]
    findings = json.loads(subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE).stdout)
    assert [finding["suggestions"][0] for finding in findings] == ["received", "than"]
    assert "compares" in findings[1]["message"], "the shipped sets are in the package"
    with Client(command=[programs / "eggcorn", "serve"]) as editor:
        editor.expect(editor.open(tmp_path / "note.md", TEXT), "recieved", "then")

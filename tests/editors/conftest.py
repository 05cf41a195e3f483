import json
import subprocess

import pytest

from tests.editors.drivers.programs import EGGCORN
from tests.editors.drivers.vscode import Installation


@pytest.fixture(scope="session", autouse=True)
def fetched_model(checker):
    """A first download would outlast the editors' patience."""
    checker.load_model()


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "letters"
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    (folder / "note.md").write_text("We recieved a box larger then ours.\n")
    return folder


@pytest.fixture
def flagged_by_check():
    def flagged(path):
        result = subprocess.run([EGGCORN, "check", "--format", "json", path], stdout=subprocess.PIPE, cwd=path.parent)
        return [finding["word"] for finding in json.loads(result.stdout)]

    return flagged


# Playwright runs an event loop while it lives, which would clash with the asynchronous tests of other packages.
@pytest.fixture(scope="module")
def vscode(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("vscode")) as installation:
        yield installation

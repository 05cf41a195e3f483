import io

import pytest

from eggcorn.cli import main
from eggcorn.cli.files.finder import Finder
from tests.cli.running import Run


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def eggcorn(folder, checker, monkeypatch, capsys):
    """Runs the command in this process, on the session's checker, which saves loading the model each time."""
    monkeypatch.setattr(Finder, "checker", checker)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Run(main.run(arguments), *capsys.readouterr())

    return run

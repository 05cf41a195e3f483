import pytest


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The working folder: a repository in a home folder of its own, beside the user's folder `../own`."""
    folder = tmp_path / "project"
    (folder / ".git").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("EGGCORN_CONFIG_DIR", str(tmp_path / "own"))
    monkeypatch.setenv("EGGCORN_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(folder)
    return folder

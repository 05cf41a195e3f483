import shutil

import pytest

from eggcorn import installation
from eggcorn.errors import EggcornError


@pytest.mark.parametrize("name", ["en/graph.onnx", "en/adapter.safetensors", "de/adapter.safetensors"])
def test_a_clone_that_lacks_a_models_file_is_not_whole(name, tmp_path, monkeypatch):
    """The installer's list of files cannot tell: a clone has none, and a build lists only what its clone had."""
    data = shutil.copytree(installation.DATA, tmp_path / "data")
    monkeypatch.setattr(installation, "DATA", data)
    require_whole = installation.require_whole.__wrapped__
    require_whole()
    (data / name).unlink()
    with pytest.raises(EggcornError) as error:
        require_whole()
    assert f"it lacks {data / name}." in str(error.value)

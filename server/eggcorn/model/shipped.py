"""What Eggcorn ships for each default model: a pin to its weights, its graph without them, and an adapter.

A graph or an adapter belongs to weights, not to a name, so the same weights in any folder get the same treatment.
"""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from eggcorn.installation import DATA
from eggcorn.locations import config_folder
from eggcorn.model.digests import file_digest

WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"


@dataclass(frozen=True)
class DefaultModel:
    name: str
    revision: str
    sha256: str
    """Of its weights file."""
    folder: Path

    @property
    def graph(self) -> Path:
        return self.folder / "graph.onnx"

    @property
    def adapter(self) -> Path:
        return self.folder / "adapter.safetensors"

    @property
    def exits(self) -> Path:
        return self.folder / "exits.safetensors"

    @property
    def offline_folders(self) -> list[Path]:
        """Where its files can be put by hand, for one user or for all, on a machine that cannot download them."""
        homes = config_folder(), platformdirs.site_data_path("eggcorn", appauthor=False)
        return [home / "models" / self.name.rpartition("/")[2] for home in homes]


def default_models() -> list[DefaultModel]:
    pins = sorted(DATA.glob("*/model.toml"))
    return [DefaultModel(**tomllib.loads(pin.read_text(encoding="utf-8")), folder=pin.parent) for pin in pins]


def default_named(name: str) -> DefaultModel | None:
    return next((model for model in default_models() if model.name == name), None)


def default_in(folder: Path) -> DefaultModel | None:
    """The default model whose weights lie in this folder."""
    digest = file_digest(folder / WEIGHTS) if (folder / WEIGHTS).is_file() else None
    return next((model for model in default_models() if model.sha256 == digest), None)

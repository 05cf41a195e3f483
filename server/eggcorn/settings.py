"""Everything that decides a document's findings, with the files that it came from already read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from eggcorn.errors import ModelUnavailable
from eggcorn.spelling.language import default_model
from eggcorn.spelling.sets import ConfusionSet

Sensitivity = Literal["low", "normal", "high"]
Runtime = Literal["onnx", "torch"]


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    dictionary: Path | None = None
    """A Hunspell `.dic` file, for a language whose words Eggcorn does not ship."""
    model: str | None = None
    """A hub name, or a folder whose path is absolute or begins with a dot. None is the language's own model."""
    runtime: Runtime = "onnx"
    device: str = "cpu"
    """Any device but the CPU implies the torch runtime."""
    sets: tuple[ConfusionSet, ...] = ()
    """The user's own sets, which add to the shipped ones."""
    only_sets: bool = False
    mu: float | None = None
    sensitivity: Sensitivity = "normal"
    flag_unknown: bool = False
    """Flag every unknown word, also those that look like names or terms."""
    words: frozenset[str] = frozenset()
    """Accepted words, as written in the word lists."""
    dismissed: frozenset[str] = frozenset()
    """Fingerprints of dismissed findings."""
    ignored_pairs: frozenset[frozenset[str]] = frozenset()
    """Pairs of lower-case words that are never offered for each other."""
    skip_commands: frozenset[str] = frozenset()
    """LaTeX commands, without the backslash, whose arguments are not prose."""
    skip_environments: frozenset[str] = frozenset()

    def model_name(self) -> str:
        if name := self.model or default_model(self.language):
            return name
        raise ModelUnavailable(f"There is no default model for {self.language}. Name one with `model`.")

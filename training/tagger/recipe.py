"""A language's training settings, from its TOML file in this folder. `en.toml` explains each."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Recipe:
    language: str
    model: str
    rank: int
    steps: int
    exit_sentences: int
    clean: list[str]
    held_out: list[str]
    edits: str
    fitted_errors: list[str]
    injected: int
    sure: float
    never_trained_on: list[str]
    repeats: dict[str, float]
    informal: list[str]
    little_words: list[str]
    articles: list[str]
    typist: dict[str, float]
    weak_speller: dict[str, float]
    alarms: dict[str, float]


@dataclass(frozen=True)
class Run:
    """What the command line sets."""

    base: Path
    steps: int
    batch_sentences: int
    learning_rate: float
    device: str
    workers: int
    seed: int
    start_from: Path | None
    bf16: bool


def read_recipe(language: str) -> Recipe:
    return Recipe(language, **tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")))

"""`eggcorn doctor`: what is installed and in force, and how to fix what is wrong. It fetches nothing."""

import argparse
import os
import platform
import sys
from importlib import metadata
from pathlib import Path

from eggcorn import __version__
from eggcorn.cli.options import add_setting_flags, overrides
from eggcorn.cli.progress import Progress
from eggcorn.cli.terminal import count_of, printable
from eggcorn.config import KEYS, Configuration, Resolver, lists
from eggcorn.config.keys import OTHER_DEFAULTS
from eggcorn.config.layers import CONFIG_FILE
from eggcorn.config.paths import absolute
from eggcorn.errors import EggcornError
from eggcorn.language.language import default_model, dictionary_files, load_language
from eggcorn.locations import cache_folder, config_folder
from eggcorn.model.shipped import default_named
from eggcorn.model.store import model_folder, model_stamp
from eggcorn.settings import Settings

_LIBRARIES = ("onnxruntime", "tokenizers", "spacy", "pygls")
_OPTIONAL_LIBRARIES = ("torch", "transformers", "chunspell")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", type=Path, default=Path(), metavar="PATH", help="show the settings for this file or folder"
    )
    add_setting_flags(parser)


def run(args: argparse.Namespace) -> int:
    """0 if nothing needs fixing, and 1 otherwise."""
    if not args.path.exists():
        raise EggcornError(f"{args.path}: no such file or folder")
    report = _Report()
    _versions(report)
    report.heading(f"Settings for {absolute(args.path)}")
    try:
        configuration = Resolver(overrides(args)).resolve(args.path, Path.cwd())
    except EggcornError as error:
        report.row("settings", "not readable; the rest of this report assumes the defaults")
        report.problems.append(str(error))
        settings = Settings()
    else:
        _settings(report, configuration, args.path)
        _lists(report, configuration)
        settings = configuration.settings
    _language(report, settings)
    _model(report, settings)
    report.heading("To fix" if report.problems else "Nothing to fix.")
    for problem in report.problems:
        print(f"  - {printable(problem)}")
    return int(bool(report.problems))


class _Report:
    """Prints as it goes, since loading the model takes a while."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        self._gap = ""

    def heading(self, text: str) -> None:
        print(f"{self._gap}{printable(text)}")
        self._gap = "\n"

    def row(self, name: str, value: object) -> None:
        print(f"  {name:<18} {printable(str(value))}", flush=True)

    def require_writable(self, path: Path, remedy: str) -> None:
        existing = next(place for place in (path, *path.parents) if os.path.lexists(place))
        if not os.access(existing, os.W_OK) or (existing != path and not existing.is_dir()):
            self.problems.append(f"Cannot write to {path}. {remedy}")


def _versions(report: _Report) -> None:
    report.heading("Versions")
    report.row("eggcorn", f"{__version__} in {Path(__file__).parents[2]}")
    report.row("Python", f"{platform.python_version()} at {sys.executable}")
    report.row("system", platform.platform())
    for name in _LIBRARIES:
        try:
            report.row(name, metadata.version(name))
        except metadata.PackageNotFoundError:
            report.row(name, "not installed")
            report.problems.append(f"{name} is not installed. Install Eggcorn again, with its dependencies.")
    for name in _OPTIONAL_LIBRARIES:
        report.row(name, next((each.version for each in metadata.distributions(name=name)), "not installed (optional)"))


def _settings(report: _Report, configuration: Configuration, path: Path) -> None:
    own = config_folder() / CONFIG_FILE
    report.row("your own file", own if own.exists() else f"{own} (absent)")
    report.row("project", configuration.project or "none")
    if configuration.excludes(path):
        report.row("excluded", "yes: this path is not checked")
    for name, key in KEYS.items():
        layers = [layer for layer in configuration.layers if name in layer.values]
        if name == "sets":
            layers = [layer for layer in layers if set(layer.values[name]) & set(configuration.sets_files)]
        for layer in layers if key.adds_up else layers[-1:]:
            report.row(name, f"{_shown(layer.values[name])}  (from {layer.where(name)})")
        if not layers:
            default = OTHER_DEFAULTS.get(name) or getattr(Settings(), name.replace("-", "_"), None)
            report.row(name, f"{_shown(default)}  (default)")
    for notice in configuration.notices:
        report.row("notice", notice)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not (value and isinstance(value, tuple)):
        return str(value or "unset")
    return ", ".join(
        lists.pair_line(item)
        if isinstance(item, frozenset)
        else "=".join(item)
        if isinstance(item, tuple)
        else str(item)
        for item in value
    )


def _lists(report: _Report, configuration: Configuration) -> None:
    settings = configuration.settings
    report.heading("Lists")
    counts = {
        "word": settings.words,
        "dismissal": settings.dismissed,
        "ignored pair": settings.ignored_pairs,
        "set": settings.sets,
    }
    report.row("in force", ", ".join(count_of(len(entries), noun) for noun, entries in counts.items()))
    for path in (*configuration.other_checkers, *configuration.files):
        if path.exists():
            report.row("read from", path)
    for scope, path in configuration.word_lists.items():
        report.row("add to my list" if scope == "user" else "add to project", path)
        report.require_writable(path, "Make it writable, or put another file first in word-lists.")


def _language(report: _Report, settings: Settings) -> None:
    report.heading("Language")
    try:
        language = load_language(settings.language, settings.dictionary)
    except EggcornError as error:
        report.row(settings.language, "not available")
        report.problems.append(str(error))
        return
    files = dictionary_files(settings.language, settings.dictionary)
    report.row(settings.language, f"{language.orthography.name}, with words from {files[0] if files else 'Eggcorn'}")


def _model(report: _Report, settings: Settings) -> None:
    report.heading("Model")
    name = settings.model or default_model(settings.language)
    if name is None:
        report.row("name", "none")
        report.problems.append(f"There is no default model for {settings.language}. Name one with `model`.")
        return
    uses_torch = settings.runtime == "torch" or settings.device != "cpu"
    report.row("name", name)
    report.row("cache", model_folder(name))
    report.row("device", f"{settings.device}, through {'torch' if uses_torch else 'ONNX Runtime'}")
    if default := default_named(name):
        report.row("revision", default.revision)
    if model_stamp(name) is None:
        report.row("state", "not fetched")
        report.problems.append(
            f"The model {name} is not fetched yet. While online, run `eggcorn check` on any file with these settings."
            + (f" Or copy its files to {' or '.join(map(str, default.offline_folders))}." if default else "")
        )
        report.require_writable(cache_folder(), "Make it writable, or set EGGCORN_CACHE_DIR to another folder.")
        return
    from eggcorn.model.loading import load_scorer
    from eggcorn.model.queries import MaskedQuery

    try:
        scorer = load_scorer(name, settings.runtime, settings.device, Progress().of_model)
        scorer.score([MaskedQuery("a ", ("b",), " c")])
        report.row("state", "loads and runs")
    except EggcornError as error:
        report.row("state", "does not load")
        remedy = f"Delete {model_folder(name)} to start afresh." if settings.device == "cpu" else "Try --device cpu."
        has_advice = isinstance(error.__cause__, EggcornError)
        report.problems.append(str(error) if has_advice else f"{str(error).rstrip('.')}. {remedy}")

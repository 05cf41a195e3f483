"""Layers, and the files that they name, become one Configuration."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from eggcorn.config import lists, trust
from eggcorn.config.configuration import Configuration, Exclusion
from eggcorn.config.keys import DEFAULT_SEVERITY, KEYS, OTHER_DEFAULTS
from eggcorn.config.layers import Layer
from eggcorn.config.manifests import dependency_words, manifests_of
from eggcorn.config.other_checkers import Collector, is_configuration
from eggcorn.config.storage import read_text, size_of
from eggcorn.finding import CODES
from eggcorn.settings import Settings
from eggcorn.source.names import nearest

if TYPE_CHECKING:
    from eggcorn.confusion.sets import SetsFile


class Merger:
    def __init__(self, user_folder: Path) -> None:
        self._user_folder = user_folder
        self.files: set[Path] = set()
        """Those that it has read, or tried to."""
        self._text = lru_cache(maxsize=64)(self._read_text)
        self._sets = lru_cache(maxsize=64)(self._read_sets)
        self._dependencies = lru_cache(maxsize=256)(self._read_dependencies)

    def merge(
        self,
        user: Layer,
        project_layer: Layer | None,
        overrides: Layer,
        stores: Sequence[Path],
        other_checkers: Sequence[Path],
        project: Path | None,
    ) -> Configuration:
        layers = tuple(layer for layer in (user, project_layer, overrides) if layer)
        folders = (self._user_folder, *stores)
        named_lists = [(layer, path) for layer in layers for path in layer.values.get("word-lists", ())]
        word_lists = [folder / lists.WORDS for folder in folders]
        word_lists += (path for _, path in named_lists if not is_configuration(path))
        single = {key: value for layer in layers for key, value in layer.values.items() if not KEYS[key].adds_up}
        found = other_checkers if single.pop("other-checkers", OTHER_DEFAULTS["other-checkers"]) else ()
        collector = Collector(self._text, lambda folder: trust.is_trusted(folder, (user, overrides)))
        imported = collector.collect([*found, *(path for _, path in named_lists if is_configuration(path))])
        dismissals = [folder / lists.DISMISSED for folder in folders]
        pairs = [folder / lists.IGNORED_PAIRS for folder in folders]
        sets = {path: self._sets(layer, path) for layer in _sets_layers(layers) for path in layer.values["sets"]}

        settings = Settings(
            **{key.replace("-", "_"): value for key, value in single.items()},
            sets=tuple(each for file in sets.values() for each in file.sets),
            words=frozenset(_all(layers, "words")).union(
                imported.words, *(lists.parse_words(self._text(path) or "") for path in word_lists)
            ),
            dependencies=frozenset().union(*map(self._dependencies, manifests_of(project))),
            dismissed=frozenset().union(*(lists.parse_dismissals(self._text(path) or "") for path in dismissals)),
            ignored_pairs=frozenset(_all(layers, "ignored-pairs")).union(
                *(lists.parse_pairs(self._text(path) or "", path) for path in pairs)
            ),
            disable=frozenset(_all(layers, "disable")),
            skip_commands=frozenset(_all(layers, "skip-commands")),
            skip_environments=frozenset(_all(layers, "skip-environments")),
            ignore_patterns=tuple(dict.fromkeys(_all(layers, "ignore-patterns"))),
        )
        notices = [notice for file in sets.values() for notice in file.notices] + imported.notices
        notices += (
            f"{layer.where('word-lists', path.name)}: The word list {path} does not exist yet.{_other_name(path)}"
            for layer, path in named_lists
            if self._text(path) is None
        )
        if settings.only_sets and not settings.sets:
            notices.append("only-sets is on, but no sets are given, so no real word is checked.")
        return Configuration(
            settings=settings,
            severities=dict.fromkeys(CODES, DEFAULT_SEVERITY) | dict(_all(layers, "severity")),
            notices=tuple(notices),
            files=(*sets, *word_lists, *imported.lists, *dismissals, *pairs),
            other_checkers=tuple(imported.configurations),
            sets_files=tuple(sets),
            layers=layers,
            exclusions=tuple(
                Exclusion(layer.values["exclude"], (project or overrides.base) if layer is user else layer.base)
                for layer in layers
                if layer.values.get("exclude")
            ),
            project=project,
            user_folder=self._user_folder,
            word_lists=self._lists_to_write(user, project_layer, project),
        )

    def _lists_to_write(self, user: Layer, project_layer: Layer | None, project: Path | None) -> dict[str, Path]:
        """The first list that a scope names, so that it stays shared with cspell or Vim, or else our own."""
        targets = {"user": next(_plain_lists(user), self._user_folder / lists.WORDS)}
        if project:
            named = _plain_lists(project_layer) if project_layer else ()
            inside = (path for path in named if trust.is_inside(path, trust.boundary_of(project)))
            targets["project"] = next(inside, project / lists.STORE_FOLDER / lists.WORDS)
        return targets

    def _read_text(self, path: Path) -> str | None:
        self.files.add(path)
        return read_text(path)

    def _read_dependencies(self, path: Path) -> frozenset[str]:
        self.files.add(path)
        return dependency_words(path)

    def _read_sets(self, layer: Layer, path: Path) -> "SetsFile":
        from eggcorn.confusion.sets import read_sets

        self.files.add(path)
        try:
            path.stat()
        except OSError as error:
            raise layer.error("sets", f"Cannot read {path}: {error.strerror}.{_other_name(path)}", path.name) from None
        if layer.file:
            size_of(path)  # Only a flag may name a pipe, as in `--sets <(...)`.
        return read_sets(path)


def _all(layers: Sequence[Layer], key: str) -> list[Any]:
    return [item for layer in layers for item in layer.values.get(key, ())]


def _plain_lists(layer: Layer) -> Iterator[Path]:
    """A line added to a cspell.json would break it."""
    return (path for path in layer.values.get("word-lists", ()) if not is_configuration(path))


def _sets_layers(layers: Sequence[Layer]) -> list[Layer]:
    """Sets add up, except that `--sets week3.csv --only-sets` means those alone, whatever lower layers name."""
    naming: list[Layer] = []
    for layer in layers:
        if layer.values.get("sets"):
            naming = [layer] if layer.values.get("only-sets") else [*naming, layer]
    return naming


def _other_name(missing: Path) -> str:
    try:
        names = [path.name for path in missing.parent.iterdir() if path.suffix.lower() in (".csv", ".tsv", ".txt")]
    except OSError:
        return ""
    match = nearest(missing.name, names, cutoff=0.8)
    return f" Did you mean “{match}”?" if match and match != missing.name else ""

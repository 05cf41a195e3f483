"""Finds the files that configure a document, and has them layered.

From the bottom: the user's own `eggcorn.toml`, the nearest project file above the document, then flags or editor
settings. The lists in every `.eggcorn` folder above the document count too, whatever the working directory,
and so do other checkers' configurations above it in its repository.
A Resolver reads each file once. To see changes, make a new one.
"""

import os
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from eggcorn.config import lists, other_checkers, trust
from eggcorn.config.configuration import Configuration, Exclusion
from eggcorn.config.layers import CONFIG_FILE, PYPROJECT, Layer, make_layer, read_layer
from eggcorn.config.merging import Merger
from eggcorn.config.paths import absolute
from eggcorn.errors import BadSetting
from eggcorn.locations import config_folder


class Resolver:
    def __init__(
        self, overrides: Mapping[str, object] | None = None, base: Path | None = None, trusted: bool = True
    ) -> None:
        """`overrides` are flags or editor settings, whose relative paths start from `base`.

        Unless `trusted`, nothing of a project is read or written.
        """
        self._given = dict(overrides or {})
        self._base = absolute(base or Path())
        self._trusted = trusted
        self._user_folder = absolute(config_folder())
        self._merger = Merger(self._user_folder)
        self._looked_in: set[Path] = set()
        self._searched_for_others: set[Path] = set()
        self._in_folder = lru_cache(maxsize=4096)(self._resolve_folder)
        self._others_in = lru_cache(maxsize=4096)(other_checkers.present_in)
        self._layer_in = lru_cache(maxsize=4096)(self._read_project_layer)
        # Folders with the same sources share one Settings, which the checker's caches are keyed by.
        self._merged = lru_cache(maxsize=256)(self._merge)

    def resolve(self, path: Path | None, root: Path | None = None) -> Configuration:
        """The configuration for a file or folder. With no path, that of `root`: the workspace or working folder."""
        root = absolute(root) if root else None
        if path is None:
            return self._in_folder(root, root)
        path = absolute(path)
        return self._in_folder(path if os.path.isdir(path) else path.parent, root)  # noqa: PTH112

    @property
    def files(self) -> frozenset[Path]:
        """Every file looked for so far, also by a `resolve` that failed: watch these to learn of the repair."""
        return frozenset({self._user_folder / CONFIG_FILE}).union(
            self._merger.files,
            *map(_files_in, self._looked_in),
            *map(other_checkers.candidates_in, self._searched_for_others),
        )

    @cached_property
    def _overrides(self) -> Layer:
        return make_layer(self._given, self._base)

    @cached_property
    def _user(self) -> Layer:
        file = self._user_folder / CONFIG_FILE
        return read_layer(file) or Layer(file.parent, file)

    def _resolve_folder(self, folder: Path | None, root: Path | None) -> Configuration:
        above = [folder, *folder.parents] if folder and self._trusted else []
        stores = [place / lists.STORE_FOLDER for place in above]
        self._looked_in.update(above)
        layer = self._nearest_layer(above)
        present = tuple(store for store in stores if os.path.isdir(store))  # noqa: PTH112
        in_repository = trust.up_to_repository(above)
        self._searched_for_others.update(in_repository)
        others = tuple(file for place in in_repository for file in self._others_in(place))
        return self._merged(layer, present, others, _project_of(above, layer, root))

    def _nearest_layer(self, above: list[Path]) -> Layer | None:
        """From the top down, because a file in an excluded folder, such as a vendored project's, does not count."""
        layer, failure = None, None
        for place in reversed(above):
            outer = [each for each in (layer, self._overrides) if each]
            if any(Exclusion(each.values.get("exclude", ()), each.base).matches(place) for each in outer):
                break
            try:
                if found := self._layer_in(place):
                    layer, failure = found, None
            except BadSetting as error:
                failure = error
        if failure:
            raise failure
        return layer

    def _merge(
        self, layer: Layer | None, stores: tuple[Path, ...], others: tuple[Path, ...], project: Path | None
    ) -> Configuration:
        return self._merger.merge(self._user, layer, self._overrides, stores, others, project)

    def _read_project_layer(self, folder: Path) -> Layer | None:
        if folder == self._user_folder:
            return None
        for file in (folder / CONFIG_FILE, folder / PYPROJECT):
            try:
                layer = read_layer(file) if os.path.lexists(file) else None
            except BadSetting:
                if trust.is_inside(file, trust.boundary_of(folder)):
                    raise
                # The usual message would quote the file.
                raise BadSetting(
                    f"{file}: It links to a file outside the project that is no valid configuration."
                ) from None
            if layer:
                trust.validate(layer, self._user, self._overrides)
                return layer
        return None


@lru_cache(maxsize=256)
def _files_in(folder: Path) -> tuple[Path, ...]:
    stores = (folder / lists.STORE_FOLDER / name for name in (lists.WORDS, lists.DISMISSED, lists.IGNORED_PAIRS))
    return (folder / CONFIG_FILE, folder / PYPROJECT, *stores)


def _project_of(above: list[Path], layer: Layer | None, root: Path | None) -> Path | None:
    """The folder that takes a document's new words: the nearest that is marked as a project, or else the root."""
    configured = layer.base if layer else None
    for folder in trust.below_home(above):
        if folder == configured or any(os.path.lexists(folder / mark) for mark in (lists.STORE_FOLDER, ".git")):
            return folder
    return root if root in above else None

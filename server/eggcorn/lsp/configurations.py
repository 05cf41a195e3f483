"""Each document's configuration: its folder's files under the editor's settings, or else the last good one."""

import contextlib
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path

from cachetools import LRUCache

from eggcorn.config import Configuration, Resolver
from eggcorn.config.keys import DEFAULT_SEVERITY
from eggcorn.config.lists import WORDS
from eggcorn.errors import BadSetting
from eggcorn.finding import CODES
from eggcorn.locations import config_folder
from eggcorn.lsp.client import Client
from eggcorn.settings import Settings

Overrides = Mapping[str, object]


class Configurations:
    def __init__(self, editor: Client) -> None:
        self.trusted = True
        """In an untrusted workspace, the project's files are neither read nor written."""
        self.are_complete = threading.Event()
        """Set once the editor has given its settings."""
        self._editor = editor
        self._overrides: Mapping[Path | None, Overrides] = {None: {}}
        self._resolvers: dict[Path | None, Resolver] = {}
        self._last_good: LRUCache[Path, Configuration] = LRUCache(maxsize=32)
        """By project."""
        self._said: set[str] = set()
        self._said_before: set[str] = set()
        self._files: frozenset[Path] = frozenset()
        self._lock = threading.Lock()

    def set_folders(self, overrides: Mapping[Path | None, Overrides]) -> None:
        """Give the editor's settings for each workspace folder, and under None those for all other documents."""
        self._overrides = overrides

    def forget(self) -> None:
        with self._lock:
            if self._resolvers:
                self._resolvers, self._files = {}, frozenset()
                self._said_before, self._said = self._said, set()

    def files(self) -> frozenset[Path]:
        return self._files

    def at(self, path: Path | None, last_good: Configuration | None = None) -> Configuration:
        with self._lock:
            overrides = self._overrides
            folders = [folder for folder in overrides if folder]
            # An untitled document belongs to the first workspace folder.
            folder = _innermost(path, folders) if path else next(iter(folders), None)
            if folder not in self._resolvers:
                self._resolvers[folder] = Resolver(overrides[folder], folder, self.trusted)
            resolver = self._resolvers[folder]
            try:
                configuration = resolver.resolve(path, folder)
            except BadSetting as error:
                if self._is_news(str(error)):
                    self._editor.show_error(f"{error}\nThe last good settings stay in force.")
                return last_good or self._fallback(path, folder)
            finally:
                self._files |= resolver.files
            for notice in filter(self._is_news, configuration.notices):
                self._editor.show_notice(notice)
            if configuration.project:
                self._last_good[configuration.project] = configuration
            return configuration

    def _fallback(self, path: Path | None, folder: Path | None) -> Configuration:
        """For a newly opened document: its project's last good settings, or else as many layers as are sound."""
        if project := _innermost(path or folder, self._last_good):
            return self._last_good[project]
        for overrides, trusted in ((self._overrides.get(folder), False), (None, self.trusted), (None, False)):
            with contextlib.suppress(BadSetting):
                return Resolver(overrides, folder, trusted).resolve(path, folder)
        return _defaults()

    def _is_news(self, message: str) -> bool:
        """A fault is told once, and again only if it was fixed in between."""
        is_news = message not in self._said and message not in self._said_before
        self._said.add(message)
        return is_news


def _innermost(path: Path | None, folders: Iterable[Path]) -> Path | None:
    around = (folder for folder in folders if path and path.is_relative_to(folder))
    return max(around, key=lambda folder: len(folder.parts), default=None)


def _defaults() -> Configuration:
    return Configuration(
        settings=Settings(),
        severities=dict.fromkeys(CODES, DEFAULT_SEVERITY),
        notices=(),
        files=(),
        other_checkers=(),
        sets_files=(),
        layers=(),
        exclusions=(),
        project=None,
        user_folder=config_folder(),
        word_lists={"user": config_folder() / WORDS},
    )

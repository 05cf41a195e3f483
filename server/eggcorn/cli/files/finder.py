"""Findings for text: from the result cache where it has them, and from a Checker for the rest."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from eggcorn.cli.files.result_cache import Result, ResultCache
from eggcorn.cli.files.result_key import ResultKeys
from eggcorn.cli.progress import Progress
from eggcorn.finding import CODES
from eggcorn.formats.files import Part
from eggcorn.locations import cache_folder
from eggcorn.settings import Settings

if TYPE_CHECKING:
    from eggcorn.checker import Checker


class Finder:
    def __init__(self, progress: Progress, use_cache: bool) -> None:
        self._progress = progress
        self._use_cache = use_cache and os.environ.get("EGGCORN_NO_CACHE", "") in ("", "0")
        self._cache = ResultCache(cache_folder() / "results")
        self._keys = ResultKeys()
        self.has_failed = False
        """Whether the checker failed on a sentence. It logs that and goes on, so its findings may lack some."""

    @cached_property
    def checker(self) -> "Checker":
        """Made on first use, since its imports take longer than a whole cached run."""
        from eggcorn.model.torchless import import_spacy_without_torch

        import_spacy_without_torch()
        from eggcorn.checker import Checker

        return Checker(on_progress=self._progress.of_model)

    def results(self, parts: Sequence[tuple[Part, Settings]]) -> list[Result]:
        if not self._use_cache:
            return self._check(parts)
        keys = [self._keys.key(*part) for part in parts]
        stored = self._cache.read([key for key in keys if key])
        found = {index: stored[key] for index, key in enumerate(keys) if key in stored}
        missing = [index for index in range(len(parts)) if index not in found]
        if missing:
            found.update(zip(missing, self._check([parts[index] for index in missing]), strict=True))
        if missing and not self.has_failed:
            # On a first run, the keys exist only now that the model does.
            self._cache.write(
                {key: found[index] for index in missing if (key := keys[index] or self._keys.key(*parts[index]))}
            )
        return [found[index] for index in range(len(parts))]

    def non_words(self, parts: Sequence[tuple[Part, Settings]]) -> list[Result]:
        """Far quicker, since the model reads only the sentences that have an unknown word."""
        others = frozenset(code for code in CODES if code != "non-word")
        return self.results([(part, replace(settings, disable=settings.disable | others)) for part, settings in parts])

    def _check(self, parts: Sequence[tuple[Part, Settings]]) -> list[Result]:
        size, found = sum(len(part.text) for part, _ in parts), []
        checks = (
            self.checker.begin(part.text, part.format, settings, declared=part.language) for part, settings in parts
        )
        for check in self.checker.finish(checks, lambda characters: self._progress.advance(characters / max(1, size))):
            self.has_failed |= check.has_failed
            found.append(Result(check.findings(), check.coverage))
        return found

"""A checker's engines, kept by their settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from cachetools.func import ttl_cache

from eggcorn.errors import LanguageUnavailable
from eggcorn.language.language import default_model
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.store import model_stamp
from eggcorn.pipeline.engine import Engine, ModelUse
from eggcorn.settings import Settings

_KEPT = 8
_SECONDS_BETWEEN_LOOKS = 5
"""A dictionary or model may be installed while the server runs, but a keystroke is too short to look for one."""


class Engines:
    def __init__(self, load_model: Callable[[Settings], CachedScorer]) -> None:
        self._engine = lru_cache(maxsize=_KEPT)(lambda settings, use: Engine(settings, load_model, use))
        self._declared = ttl_cache(maxsize=_KEPT, ttl=_SECONDS_BETWEEN_LOOKS)(self._look_for)

    def chosen(self, settings: Settings) -> Engine:
        """For a language that the user chose, so that whatever it lacks is an error."""
        return self._engine(_shared(settings), "required")

    def declared(self, settings: Settings, may_fetch: bool) -> tuple[Engine | None, str]:
        """For a language that a document declares: the engine, or else why there is none."""
        return self._declared(_shared(settings), may_fetch)

    def _look_for(self, settings: Settings, may_fetch: bool) -> tuple[Engine | None, str]:
        model = settings.model or default_model(settings.language)
        use: ModelUse = "optional" if model and (may_fetch or model_stamp(model)) else "none"
        try:
            return self._engine(settings, use), ""
        except LanguageUnavailable as error:
            return None, str(error)


def _shared(settings: Settings) -> Settings:
    """What a check applies by itself is left out, so that a new word or dismissal keeps all the engine's work."""
    empty: frozenset[str] = frozenset()
    return replace(
        settings,
        words=empty,
        dependencies=empty,
        dismissed=empty,
        flag_unknown=False,
        ignore_patterns=(),
        language_is_default=False,
    )

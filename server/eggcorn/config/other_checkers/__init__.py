"""The words that a project has accepted for cspell, codespell or typos. Start reading at `collecting.py`."""

from eggcorn.config.other_checkers.collecting import Collector, ImportedWords
from eggcorn.config.other_checkers.files import candidates_in, is_configuration, present_in

__all__ = ["Collector", "ImportedWords", "candidates_in", "is_configuration", "present_in"]

"""The detectors that follow the non-word detector. Where two flag the same word, the earlier one stands."""

from eggcorn.detectors.detector import Detector
from eggcorn.detectors.dialect import DialectDetector
from eggcorn.detectors.hints.detector import HintDetector, hint_sources
from eggcorn.detectors.phrases import PhraseDetector
from eggcorn.detectors.real_word.mu_rule import MuDetector
from eggcorn.detectors.tagger.decision import load_decision
from eggcorn.detectors.tagger.detector import TaggerDetector
from eggcorn.language.language import Language, data_folder
from eggcorn.settings import Settings


def detectors_for(language: Language, settings: Settings, tagger: str | None) -> list[Detector]:
    """`tagger` is the stamp of the model's adapter, if it has one."""
    decision = load_decision(data_folder(language.code), tagger)
    detectors: list[Detector] = []
    if not settings.only_sets and (dialect := DialectDetector(language)).rules:
        detectors.append(dialect)
    if not decision or settings.mu or settings.sets:
        detectors.append(MuDetector(language, settings, takes_all_sets=not decision))
    if not settings.only_sets:
        detectors.append(PhraseDetector(language))
    if decision:
        detectors.append(TaggerDetector(language, settings, decision))
    if not settings.only_sets and (sources := hint_sources(language, settings, bool(decision))):
        detectors.append(HintDetector(language, settings, sources))
    return [detector for detector in detectors if detector.codes & settings.codes]

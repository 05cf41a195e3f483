"""The detectors that follow the non-word detector. Where two flag the same word, the earlier one stands."""

from eggcorn.detectors.detector import Detector
from eggcorn.detectors.dialect import DialectDetector
from eggcorn.detectors.phrases import PhraseDetector
from eggcorn.detectors.real_word.check import FittedDetector
from eggcorn.detectors.real_word.confidence import load_confidence
from eggcorn.detectors.real_word.mu_rule import MuDetector
from eggcorn.language.language import Language, data_folder
from eggcorn.settings import Settings


def detectors_for(language: Language, settings: Settings) -> list[Detector]:
    confidence = load_confidence(data_folder(language.code), settings.model_name())
    detectors: list[Detector] = []
    if not settings.only_sets and (dialect := DialectDetector(language)).rules:
        detectors.append(dialect)
    if not confidence or settings.mu or any(own.mu for own in settings.sets):
        detectors.append(MuDetector(language, settings, takes_all_sets=not confidence))
    if not settings.only_sets:
        detectors.append(PhraseDetector(language))
    if confidence:
        detectors.append(FittedDetector(language, settings, confidence))
    return [detector for detector in detectors if detector.codes & settings.codes]

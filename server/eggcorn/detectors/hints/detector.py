"""Hides a word where the word lists hint at a slip, and flags it if the other word fits far better.

The tagger has met too few slips of each rarer word to doubt them all, and hiding every such word would be slow and
noisy. A hint shows where a masked pass is worth its time. The sentence is read with its other fixes made.
"""

from collections.abc import Container, Iterator, Sequence

from eggcorn.detectors.detection import Detection, alternatives_by_odds
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.hints import collocations
from eggcorn.detectors.hints.hint import Hint, HintSource
from eggcorn.detectors.hints.homophones import RareHomophones
from eggcorn.detectors.hints.unattested import UnattestedWords
from eggcorn.detectors.real_word.sites import SiteFinder
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.detectors.second_reading import SecondReading
from eggcorn.detectors.tagger.proposal import rival_query
from eggcorn.finding import Code
from eggcorn.language.language import Language, data_folder
from eggcorn.language.lexicon import HOMOPHONES
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.settings import Sensitivity, Settings
from eggcorn.text.casing import match_case, recased

_THRESHOLDS: dict[Sensitivity, float] = {"low": 8.0, "normal": 5.0, "high": 3.5}
"""docs/model.md gives the alarms at `normal`."""


def hint_sources(language: Language, settings: Settings, has_tagger: bool) -> list[HintSource]:
    sources: list[HintSource] = []
    if (data_folder(language.code) / collocations.FILE).exists():
        sources.append(collocations.Collocations(language))
    if language.orthography.compound_links:
        sources.append(UnattestedWords(language))
    # Without a list, homophones are found by rough rules, and too many are forms of one word.
    if has_tagger and (data_folder(language.code) / HOMOPHONES).exists():
        sources.append(RareHomophones(language, settings))
    return sources


class HintDetector:
    codes: frozenset[Code] = frozenset({"real-word"})

    def __init__(self, language: Language, settings: Settings, sources: Sequence[HintSource]) -> None:
        self._lexicon = language.lexicon
        self._sources = sources
        self._finder = SiteFinder(language, settings)
        self._threshold = _THRESHOLDS[settings.sensitivity]
        self._note = read_usage(data_folder(language.code)).notes.get("look-alike")

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        readings = [SecondReading(each.sentence, each.earlier) for each in inputs]
        doubted = _doubted(inputs, model) if model.tagger else {}
        asked = [(n, hint) for n, reading in enumerate(readings) for hint in self._hints(reading, doubted.get(n, ()))]
        answers = model.score([rival_query(readings[n].sentence, (hint.word,), hint.meant) for n, hint in asked])
        found: list[list[Detection]] = [[] for _ in inputs]
        for (number, hint), scores in zip(asked, answers, strict=True):
            if (margin := hint.score(scores) - self._threshold) > 0:
                word, fixes = readings[number].original[hint.word], alternatives_by_odds([(hint.meant, margin)])
                note = hint.note or self._note
                found[number].append(Detection("real-word", (word,), fixes, False, note, margin, word.text.lower()))
        return [sorted(own, key=lambda each: -each.alternatives[0].probability) for own in found]

    def _hints(self, reading: SecondReading, doubted_starts: Container[int]) -> Iterator[Hint]:
        doubted = {word for word, original in reading.original.items() if original.start in doubted_starts}
        for hint in (hint for source in self._sources for hint in source.hints(reading.sentence, doubted)):
            is_open = hint.word in reading.original and self._lexicon.is_offerable(hint.meant)
            if is_open and self._finder.is_plain_use(reading.sentence, hint.word):
                yield hint._replace(meant=match_case(hint.meant, hint.word.text))


def _doubted(inputs: Sequence[SentenceInput], model: CachedScorer) -> dict[int, Container[int]]:
    """By sentence number, the offsets of the doubted words. The tagger's own detector has asked for the same pass."""
    texts = {n: recased(each.sentence).text for n, each in enumerate(inputs) if len(each.sentence.words) > 1}
    return {n: tagging.may_be_replaced() for n, tagging in zip(texts, model.tag([*texts.values()]), strict=True)}

"""Hides a word where the word lists hint at a slip, and flags it if the other word fits far better.

The tagger has met too few slips of each rarer word to doubt them all, and hiding every such word would be slow and
noisy. A hint shows where a masked pass is worth its time.
"""

from collections.abc import Iterator, Sequence

from eggcorn.detectors.detection import Detection, alternatives_by_odds
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.hints import collocations
from eggcorn.detectors.hints.hint import Hint, HintSource
from eggcorn.detectors.hints.unattested import UnattestedWords
from eggcorn.detectors.real_word.sites import SiteFinder
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.detectors.tagger.proposal import rival_query
from eggcorn.finding import Code
from eggcorn.language.language import Language, data_folder
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.settings import Sensitivity, Settings
from eggcorn.text.casing import match_case

_THRESHOLDS: dict[Sensitivity, float] = {"low": 8.0, "normal": 5.0, "high": 3.5}
"""docs/model.md gives the alarms at `normal`."""


def hint_sources(language: Language) -> list[HintSource]:
    sources: list[HintSource] = []
    if (data_folder(language.code) / collocations.FILE).exists():
        sources.append(collocations.Collocations(language).hints)
    if language.orthography.compound_links:
        sources.append(UnattestedWords(language).hints)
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
        asked = [(number, hint) for number, each in enumerate(inputs) for hint in self._hints(each)]
        answers = model.score(
            [rival_query(inputs[number].sentence, (hint.word,), hint.meant) for number, hint in asked]
        )
        found: list[list[Detection]] = [[] for _ in inputs]
        for (number, hint), scores in zip(asked, answers, strict=True):
            if (margin := hint.score(scores) - self._threshold) > 0:
                word, fixes = hint.word, alternatives_by_odds([(hint.meant, margin)])
                found[number].append(
                    Detection("real-word", (word,), fixes, False, self._note, margin, word.text.lower())
                )
        return [sorted(own, key=lambda each: -each.alternatives[0].probability) for own in found]

    def _hints(self, input: SentenceInput) -> Iterator[Hint]:
        flagged = {word for detection in input.earlier if detection.is_flagged for word in detection.words}
        for hint in (hint for source in self._sources for hint in source(input.sentence)):
            is_open = flagged.isdisjoint(hint.grounds) and self._lexicon.is_offerable(hint.meant)
            if is_open and self._finder.is_plain_use(input.sentence, hint.word):
                yield hint._replace(meant=match_case(hint.meant, hint.word.text))

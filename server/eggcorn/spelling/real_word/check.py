"""The real-word check."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from eggcorn.finding import Alternative
from eggcorn.model.answers import Answers
from eggcorn.model.gap import Gap
from eggcorn.settings import Settings
from eggcorn.spelling.language import Language
from eggcorn.spelling.real_word.sites import SiteFinder
from eggcorn.spelling.verdict import Verdict
from eggcorn.text.sentence import Sentence


@dataclass(frozen=True)
class Doubt:
    found: Verdict


class RealWordCheck:
    def __init__(self, language: Language, settings: Settings, model: str) -> None:
        self._settings = settings
        self._finder = SiteFinder(language, settings, False)

    def doubts(self, places: Sequence[tuple[Sequence[Sentence], int]], answers: Answers) -> list[tuple[Doubt, ...]]:
        results = []
        for sentences, index in places:
            sentence = sentences[index]
            sites = self._finder.sites(sentence)
            gaps = [
                Gap(sentence.text[: s.spot.start], (s.choices.written, *s.spot.words), sentence.text[s.spot.end :], 30)
                for s in sites
            ]
            found = []
            for site, scores in zip(sites, answers.score(gaps), strict=True):
                score, word, listing = max(zip(scores.words[1:], site.choices.words, site.choices.listings, strict=True))
                assert listing
                if score - scores.words[0] > math.log(self._settings.mu or listing.mu or 300):
                    found.append(Doubt(Verdict("real-word", site.words, (Alternative(word, 0.9),), note=listing.note)))
            results.append(tuple(found))
        return results

    def verdicts(self, doubts: Sequence[Doubt], vocabulary: Mapping[str, int]) -> list[Verdict]:
        return [doubt.found for doubt in doubts]

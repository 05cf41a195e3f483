"""The tagger proposes edits from one unmasked pass, a masked pass weighs the doubtful ones, and a fitted model decides.

One error makes the words near it look wrong, and can hide another. So of detections that stand close only the strongest
is taken, and the sentence is read again with its fixes made, for as long as there is something else to doubt.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from eggcorn.detectors.detection import Detection, alternatives_by_odds
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.detectors.second_reading import SecondReading
from eggcorn.detectors.tagger.decision import Decision, log_odds
from eggcorn.detectors.tagger.proposal import Proposal, masked_features
from eggcorn.detectors.tagger.replacements import ReplacementProposer
from eggcorn.detectors.tagger.slips import propose_slips
from eggcorn.finding import CODES, Code
from eggcorn.language.language import Language, data_folder
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.settings import Settings
from eggcorn.text.casing import recased
from eggcorn.text.sentence import Sentence

LEAST_MARGIN = -3.0
"""The most that the whole document can make up for."""
LEAST_MASKED, _MOST_MASKED = -4.0, 1.5
_LEAST_MASKED_IF_UNLISTED, _MOST_MASKED_IF_UNLISTED = -2.0, 3.0
"""Outside these margins, a masked pass seldom changes the decision."""
_READINGS = 3
_REACH = 20
"""In characters. Detections nearer than this may be two cures for one fault: "this words is"."""
_DOUBT_TO_READ_AGAIN = -2.0
_SURE_LEAD = 5.0


class Weighed(NamedTuple):
    proposal: Proposal
    log_odds: float
    margin: float


class Proposer:
    """All of the tagger's proposals. The decision is fitted on these."""

    def __init__(self, language: Language, settings: Settings) -> None:
        self._usage = read_usage(data_folder(language.code))
        self._replacements = ReplacementProposer(language, settings)

    def propose(self, sentences: Sequence[Sentence], model: CachedScorer) -> list[list[Proposal]]:
        taggings = model.tag([sentence.text for sentence in sentences])
        replacements = self._replacements.propose(sentences, taggings, model)
        return [
            [*own, *propose_slips(sentence, tagging, self._usage, model.little_words)]
            for sentence, tagging, own in zip(sentences, taggings, replacements, strict=True)
        ]


class TaggerDetector:
    codes: frozenset[Code] = frozenset(CODES) - {"non-word"}

    def __init__(self, language: Language, settings: Settings, decision: Decision) -> None:
        self._proposer = Proposer(language, settings)
        self._sensitivity = settings.sensitivity
        self._decisions = {code: own for code, own in decision.codes.items() if code in settings.codes}

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        sentences = [recased(each.sentence) for each in inputs]
        flagged: list[list[Detection]] = [[] for _ in inputs]
        doubtful: list[list[Detection]] = [[] for _ in inputs]
        left = [number for number, sentence in enumerate(sentences) if len(sentence.words) > 1]
        for _ in range(_READINGS):
            fixes = {number: [*inputs[number].earlier, *flagged[number]] for number in left}
            left = self._still_doubted(sentences, fixes, model)
            readings = [SecondReading(sentences[number], fixes[number]) for number in left]
            changed = []
            for number, reading, found in zip(
                left, readings, self._read([r.sentence for r in readings], model), strict=True
            ):
                kept = _apart(reading.restored(found))
                flagged[number] += [each for each in kept if each.is_flagged]
                doubtful[number] = [each for each in kept if not each.is_flagged]
                changed += [number] * any(each.is_flagged for each in kept)
            left = changed
        return [
            [detection.in_case_of(each.sentence) for detection in first + rest]
            for each, first, rest in zip(inputs, flagged, doubtful, strict=True)
        ]

    def _still_doubted(
        self, sentences: Sequence[Sentence], fixes: dict[int, list[Detection]], model: CachedScorer
    ) -> list[int]:
        """The sentences with no fix so far, and those in which the first reading doubted some other word too."""
        fixed = [number for number, own in fixes.items() if own]
        settled = set()
        for number, tagging in zip(fixed, model.tag([sentences[number].text for number in fixed]), strict=True):
            taken = {word.start for fix in fixes[number] for word in fix.words}
            doubts = (max(suspect.doubt) for start, suspect in tagging.suspects.items() if start not in taken)
            if max(doubts, default=-math.inf) < _DOUBT_TO_READ_AGAIN:
                settled.add(number)
        return [number for number in fixes if number not in settled]

    def _read(self, sentences: Sequence[Sentence], model: CachedScorer) -> list[list[Detection]]:
        weighed = [
            [self._weighed(proposal) for proposal in own if proposal.code in self._decisions]
            for own in self._proposer.propose(sentences, model)
        ]
        places = [
            (number, index)
            for number, own in enumerate(weighed)
            for index, each in enumerate(own)
            if self._needs_mask(each, own)
        ]
        answers = model.score([weighed[n][index].proposal.masked_query(sentences[n]) for n, index in places])
        for (number, index), scores in zip(places, answers, strict=True):
            proposal = weighed[number][index].proposal
            proposal = proposal._replace(features=proposal.features | masked_features(scores))
            weighed[number][index] = self._weighed(proposal, is_masked=True)
        return list(map(self._detections, weighed))

    def _needs_mask(self, one: Weighed, others: list[Weighed]) -> bool:
        if not self._decisions[one.proposal.code].masked or not is_worth_masking(one.proposal, one.margin):
            return False
        rivals = (other for other in others if other is not one and other.proposal.words == one.proposal.words)
        most = _MOST_MASKED if one.proposal.features.get("listed") else _MOST_MASKED_IF_UNLISTED
        return one.margin < most or any(is_worth_masking(other.proposal, other.margin) for other in rivals)

    def _weighed(self, proposal: Proposal, is_masked: bool = False) -> Weighed:
        decision = self._decisions[proposal.code]
        odds = log_odds((is_masked and decision.masked) or decision.quick, proposal.features, proposal.pair)
        return Weighed(proposal, odds, odds - decision.thresholds[self._sensitivity])

    def _detections(self, weighed: list[Weighed]) -> list[Detection]:
        """One for each place. Its other proposals become further suggestions."""
        places = defaultdict(list)
        for each in sorted(weighed, key=lambda each: (each.margin <= 0, -each.log_odds)):
            places[each.proposal.words].append(each)
        return [self._detection(own) for own in places.values() if own[0].margin > LEAST_MARGIN]

    def _detection(self, ranked: list[Weighed]) -> Detection:
        (best, odds, margin), *others = ranked
        alternatives = alternatives_by_odds([(each.proposal.replacement, each.log_odds) for each in ranked])
        sure = best.may_be_sure and odds > self._decisions[best.code].thresholds["sure"]
        sure = sure and all(other.log_odds < odds - _SURE_LEAD for other in others)
        return Detection(best.code, best.words, alternatives, sure, best.note, margin, best.topic_word)


def is_worth_masking(proposal: Proposal, margin: float) -> bool:
    return margin > (LEAST_MASKED if proposal.features.get("listed") else _LEAST_MASKED_IF_UNLISTED)


def _apart(detections: list[Detection]) -> list[Detection]:
    kept: list[Detection] = []
    for detection in sorted(detections, key=lambda each: (not each.is_flagged, -each.alternatives[0].probability)):
        if not any(detection.touches(other, _REACH if other.is_flagged else 1) for other in kept):
            kept.append(detection)
    return kept

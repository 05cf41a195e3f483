"""One passage in its document: its tasks for the model, and its findings so far.

A result notes which of the document's words it looked up. The next version of the document keeps it, unless the
count of one of those has changed, so an edit costs little however many findings there are elsewhere.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.detectors.dialect import with_dialect_note
from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.finding import Finding
from eggcorn.formats.passage import Passage
from eggcorn.language.cues import read_cues
from eggcorn.pipeline.document_evidence import DocumentEvidence
from eggcorn.pipeline.engine import Analysis, Engine, Task
from eggcorn.pipeline.placing import place
from eggcorn.pipeline.suppression import Suppression
from eggcorn.pipeline.sure_fixes import vetted
from eggcorn.pipeline.word_counts import NotedCounts
from eggcorn.text.sentence import Sentence


@dataclass(frozen=True)
class CheckContext:
    """All that a passage's findings depend on, but for its engine and the document's words."""

    suppression: Suppression
    flag_unknown: bool
    dependencies: frozenset[str]
    curly: bool
    """Whether the document's apostrophes mostly are."""


class _Placed(NamedTuple):
    detections: list[tuple[Sentence, Detection]]
    offset: int
    findings: list[Finding]


class PassageResult:
    def __init__(
        self,
        passage: Passage,
        engine: Engine,
        analysis: Analysis,
        context: CheckContext,
        vocabulary: Mapping[str, int],
        code_words: Mapping[str, int],
    ) -> None:
        self.passage = passage
        self.engine = engine
        self.consulted: set[str] = set()
        self._context = context
        self._foreign = analysis.foreign
        noted = NotedCounts(vocabulary, self.consulted), NotedCounts(code_words, self.consulted)
        around = PassageContext(*noted, context.flag_unknown, passage.is_cell, context.dependencies)
        orthography = engine.language.orthography
        self.tasks: list[Task] = []
        """One for each sentence."""
        self._at_once: list[Sequence[Detection]] = []
        for sentence, unknown in zip(analysis.sentences, analysis.unknown, strict=True):
            words = [word for word in unknown if not context.suppression.accepts(word, sentence, orthography)]
            suspects = engine.non_word.suspects(sentence, words, around)
            self.tasks.append(engine.task(SentenceInput(sentence, suspects)))
            self._at_once.append(engine.non_word.at_once(suspects) if suspects else ())
        self.misspellings = sum(detection.margin is None for own in self._at_once for detection in own)
        self._is_finished = False
        self._final: list[tuple[Sentence, Detection]] | None = None
        self._placed = _Placed([], 0, [])

    def tasks_left(self) -> list[Task]:
        if self._is_finished:
            return []
        left = [task for task in self.tasks if task.result is None]
        self._is_finished = not left
        return left

    def findings(self, offset: int, source: str, evidence: DocumentEvidence) -> list[Finding]:
        if not (detections := self._detections()):
            return []
        weighed = [(sentence, own) for sentence, each in detections if (own := evidence.weighed(each))]
        kept, placed = _without_overlaps(weighed), self._placed
        if kept != placed.detections:
            new = (place(each, sentence, self.passage, offset, source, self._context.curly) for sentence, each in kept)
            found = [each for each in new if each and not self.hides(each)]
        elif shift := offset - placed.offset:
            found = [replace(each, start=each.start + shift, end=each.end + shift) for each in placed.findings]
        else:
            return placed.findings
        self._placed = _Placed(kept, offset, found)
        return found

    def hides(self, finding: Finding) -> bool:
        return self._context.suppression.hides(finding, self.engine.language.orthography)

    def _detections(self) -> list[tuple[Sentence, Detection]]:
        if self._final is not None:
            return self._final
        is_final = not self.tasks_left()
        detections = [
            (task.input.sentence, with_dialect_note(kept, self.engine.language))
            for task, at_once in zip(self.tasks, self._at_once, strict=True)
            for detection in (task.result.detections if task.result else at_once)
            if detection.code in self._context.suppression.codes
            and self._foreign.isdisjoint(detection.words)
            and not self._context.suppression.accepts_phrase(detection.words, task.input.sentence)
            and (kept := vetted(detection, self.passage, read_cues(self.engine.language.code)))
        ]
        self._final = detections if is_final else None
        return detections


def _without_overlaps(detections: list[tuple[Sentence, Detection]]) -> list[tuple[Sentence, Detection]]:
    """Of two that share a word, the first stands."""
    kept, taken = [], set[int]()
    for each in detections:
        if taken.isdisjoint(places := [word.at for word in each[1].words]):
            taken.update(places)
            kept.append(each)
    return kept

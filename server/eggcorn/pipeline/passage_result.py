"""One passage's findings, derived from its analysis and the rest of its document.

A judgement notes which of the document's words it looked up. The next version of the document keeps it, unless
the count of one of those has changed, so an edit costs little however many findings there are elsewhere.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.misspelling import Misspelling
from eggcorn.finding import Finding
from eggcorn.formats.passage import Passage
from eggcorn.model.queries import MaskedQuery
from eggcorn.pipeline.accepted import AcceptedWords
from eggcorn.pipeline.engine import Analysis, Engine, Task
from eggcorn.pipeline.placing import place


@dataclass(frozen=True)
class CheckContext:
    """All else that findings depend on."""

    engine: Engine
    accepted: AcceptedWords
    flag_unknown: bool
    curly: bool
    """Whether the document's apostrophes mostly are."""


class PassageResult:
    def __init__(
        self, passage: Passage, analysis: Analysis, terms: CheckContext, vocabulary: Mapping[str, int]
    ) -> None:
        self.passage = passage
        self.analysis = analysis
        self.consulted: set[str] = set()
        self._terms = terms
        self._misspellings = list(self._find_misspellings(_Noting(vocabulary, self.consulted)))
        self._placed: tuple[int, int, list[Finding]] = (-1, 0, [])
        """The analysis's revision, the passage's offset, and the findings for those."""
        self._is_finished = False

    def tasks(self) -> list[Task]:
        """The model's work that is left."""
        if self._is_finished:
            return []
        gaps: dict[int, tuple[MaskedQuery, ...]] = dict.fromkeys(sorted(self.analysis.unsettled), ())
        for index, misspelling in self._misspellings:
            if misspelling.gap and misspelling.gap not in self.analysis.scores:
                gaps[index] = (*gaps.get(index, ()), misspelling.gap)
        self._is_finished = not gaps
        return [Task(self.analysis, index, own) for index, own in gaps.items()]

    def findings(self, offset: int, source: str) -> list[Finding]:
        if not (self._misspellings or self.analysis.real_words):
            return []
        revision, placed_at, found = self._placed
        if revision != self.analysis.revision:
            revision = self.analysis.revision
            found = [
                place(detection, self.analysis.sentences[index], self.passage, offset, source, self._terms.curly)
                for index, detection in self._verdicts()
            ]
        elif shift := offset - placed_at:
            found = [replace(finding, start=finding.start + shift, end=finding.end + shift) for finding in found]
        self._placed = revision, offset, found
        return found

    def _find_misspellings(self, vocabulary: Mapping[str, int]) -> Iterator[tuple[int, Misspelling]]:
        for index, word in self.analysis.unknown:
            sentence = self.analysis.sentences[index]
            if not self._terms.accepted.covers(word, sentence) and (
                found := self._terms.engine.non_word.misspelling(word, sentence, vocabulary, self._terms.flag_unknown)
            ):
                yield index, found

    def _verdicts(self) -> Iterator[tuple[int, Detection]]:
        """No two share a word. A misspelling comes first, since its squiggle is already showing."""
        detections = [
            (index, misspelling.detection(self.analysis.scores.get(misspelling.gap) if misspelling.gap else None))
            for index, misspelling in self._misspellings
        ]
        # The model's thread may be adding to these.
        for index, found in list(self.analysis.real_words.items()):
            for detection in found:
                if not self._terms.accepted.covers_real_word(" ".join(word.text for word in detection.words)):
                    detections.append((index, detection))
        taken: set[int] = set()
        for index, detection in detections:
            if taken.isdisjoint(places := [word.at for word in detection.words]):
                taken.update(places)
                yield index, detection


class _Noting(Mapping[str, int]):
    """A vocabulary that notes each word looked up in it."""

    def __init__(self, counts: Mapping[str, int], noted: set[str]) -> None:
        self._counts = counts
        self._noted = noted

    def __getitem__(self, word: str) -> int:
        self._noted.add(word)
        return self._counts[word]

    def __contains__(self, word: object) -> bool:
        self._noted.add(str(word))
        return word in self._counts

    def get(self, word: str, default: int = 0) -> int:  # type: ignore[override]
        self._noted.add(word)
        return self._counts.get(word, default)

    def __iter__(self) -> Iterator[str]:
        raise TypeError("a judgement that read every word could never be kept")

    def __len__(self) -> int:
        return len(self._counts)

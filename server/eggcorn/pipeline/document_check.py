"""One version of one document. Plain misspellings are found at once, and the rest as the model does the tasks.

A check takes from the one before only what a fresh check would work out again, so its findings never depend on the
order of edits.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import attrgetter

from eggcorn.detectors.non_word.identifiers import words_in
from eggcorn.directives import Directives
from eggcorn.finding import Finding
from eggcorn.formats import Parse
from eggcorn.formats.passage import Passage
from eggcorn.pipeline.coverage import Coverage
from eggcorn.pipeline.document_evidence import DocumentEvidence, writer_level
from eggcorn.pipeline.engine import Analysis, Engine, Task
from eggcorn.pipeline.languages import DocumentLanguages
from eggcorn.pipeline.passage_result import CheckContext, PassageResult
from eggcorn.pipeline.suppression import Suppression
from eggcorn.pipeline.word_counts import WordCounts
from eggcorn.settings import Settings

_MOST_ASIDES = 20


class DocumentCheck:
    def __init__(
        self,
        parse: Parse,
        settings: Settings,
        directives: Directives,
        languages: DocumentLanguages,
        previous: "DocumentCheck | None",
    ) -> None:
        self.problems = directives.problems
        self._parse = parse
        self._source = source = parse.source
        self._directives = directives
        curly = source.count("’") > source.count("'")
        suppression = Suppression.of(settings, directives.words)
        self._context = CheckContext(suppression, settings.flag_unknown, settings.dependencies, curly)
        self._languages = languages
        self._analyses: dict[tuple[Engine, str], Analysis] = {}
        placed = self._analyse(previous._analyses if previous else {})
        self._offsets = [offset for offset, _, _, _ in placed]
        analyses = [analysis for _, _, _, analysis in placed]
        self._vocabulary: WordCounts[Analysis] = WordCounts(
            analyses, attrgetter("counts"), previous._vocabulary if previous else None
        )
        self._code_words: WordCounts[str] = WordCounts(
            parse.code(), words_in, previous._code_words if previous else None
        )
        kept, counts = self._still_true(previous), (self._vocabulary.counts, self._code_words.counts)
        self._results: list[PassageResult] = [
            kept.pop((engine, id(passage)))
            if (engine, id(passage)) in kept
            else PassageResult(passage, engine, analysis, self._context, *counts)
            for _, passage, engine, analysis in placed
        ]
        level = writer_level(sum(result.misspellings for result in self._results), self._vocabulary.total)
        self._evidence = DocumentEvidence(level, self._vocabulary.counts)

    @property
    def has_failed(self) -> bool:
        """Whether the model failed on a sentence. That is logged, and findings there may be missing."""
        return any(task.result and task.result.has_failed for result in self._results for task in result.tasks)

    @property
    def coverage(self) -> Coverage:
        cause = self._languages.cause_of_skipping() if self._coverage.is_mostly_skipped else ""
        return self._coverage._replace(cause=cause, limit=self._languages.limit())

    def tasks(self, near: int = 0) -> Iterator[Task]:
        """The model's work that is left: first the sentence at the offset `near`, then from there outwards."""
        if not self._results:
            return
        here = self._passage_at(near)
        own = self._results[here].tasks
        yield from (own[at] for at in _outwards(self._sentence_at(here, near), len(own)) if own[at].result is None)
        for index in _outwards(here, len(self._results)):
            if index != here:
                yield from self._results[index].tasks_left()

    def findings(self) -> list[Finding]:
        """All that is known so far, in the order of the source."""
        found = (
            replace(finding, sure=False) if self._parse.is_guessed(finding.start, finding.end) else finding
            for offset, result in zip(self._offsets, self._results, strict=True)
            for finding in result.findings(offset, self._source, self._evidence)
            if not self._directives.silences(finding.start)
            and not self._parse.is_meant(finding.start, finding.end)
            # The verb agrees with authors whose number the source does not show.
            and not (finding.code == "word-form" and self._parse.follows_citation(finding.start))
        )
        return sorted(found, key=lambda finding: finding.start)

    def may_yet_find(self, finding: Finding, offset: int) -> bool:
        """Whether an earlier version's finding, now at `offset`, is in a sentence that still waits for the model."""
        if not self._results or self._directives.silences(offset):
            return False
        index = self._passage_at(offset)
        result = self._results[index]
        if not result.tasks_left() or (task := result.tasks[self._sentence_at(index, offset)]).result:
            return False
        is_suspect = any(suspect.word.text in finding.reading for suspect in task.input.suspects)
        return (is_suspect or finding.code != "non-word") and not result.hides(finding)

    def _analyse(self, known: Mapping[tuple[Engine, str], Analysis]) -> list[tuple[int, Passage, Engine, Analysis]]:
        """The passages to check, each with its offset."""
        placed, checked, foreign, declared = [], 0, 0, 0
        for offset, passage in self._parse.passages:
            if engine := self._languages.engine_for(passage):
                key = engine, passage.text
                analysis = self._analyses[key] = known.get(key) or engine.analyse(passage.text)
                placed.append((offset, passage, engine, analysis))
                checked += analysis.letters
                foreign += analysis.foreign_letters
            else:
                declared += len(passage.text) - passage.text.count(" ")
        if foreign > checked:
            # In a foreign document, a heading that is too short to tell is foreign too.
            doubtful = sum(analysis.letters for _, _, _, analysis in placed if not analysis.is_surely_own)
            placed = [each for each in placed if each[3].is_surely_own]
            checked, foreign = checked - doubtful, foreign + doubtful
        self._coverage = Coverage(checked, foreign + declared)
        return placed

    def _still_true(self, previous: "DocumentCheck | None") -> dict[tuple[Engine, int], PassageResult]:
        """By the passage's identity, since source that is unchanged gives the very same passage."""
        if not previous or previous._context != self._context:
            return {}
        changed = self._vocabulary.changed | self._code_words.changed
        return {
            (each.engine, id(each.passage)): each for each in previous._results if changed.isdisjoint(each.consulted)
        }

    def _passage_at(self, offset: int) -> int:
        """The last to begin before `offset` may be a footnote that has ended, inside the passage that we want."""
        last = max(0, bisect_right(self._offsets, offset) - 1)
        for index in range(last, max(-1, last - _MOST_ASIDES), -1):
            passage = self._results[index].passage
            if offset < self._offsets[index] + passage.source_span(0, len(passage.text))[1]:
                return index
        return last

    def _sentence_at(self, index: int, offset: int) -> int:
        result = self._results[index]

        def start(task: Task) -> int:
            at = task.input.sentence.words[0].at
            return result.passage.source_span(at, at + 1)[0]

        return max(0, bisect_right(result.tasks, offset - self._offsets[index], key=start) - 1)


def _outwards(middle: int, count: int) -> Iterator[int]:
    for distance in range(max(middle + 1, count - middle)):
        yield from (index for index in sorted({middle - distance, middle + distance}) if 0 <= index < count)

"""One version of one document, checked in two tiers: non-words at once, the rest as the model gets to it.

Findings are derived afresh from the passages' analyses on each call, so they never depend on the order of edits.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from eggcorn.accepted import AcceptedWords
from eggcorn.directives import Directives
from eggcorn.engine import Analysis, Engine, Task
from eggcorn.finding import Finding
from eggcorn.formats import passages
from eggcorn.formats.passage import Passage
from eggcorn.model.gap import Gap
from eggcorn.placing import place
from eggcorn.settings import Settings
from eggcorn.spelling.non_word import Misspelling
from eggcorn.spelling.verdict import Verdict

_STEP_TOKENS = 400
_STEP_POOL = 500
_MOST_ASIDES = 20


@dataclass(slots=True)
class _Block:
    offset: int
    passage: Passage
    analysis: Analysis
    misspellings: tuple[tuple[int, Misspelling], ...] = ()

    @property
    def end(self) -> int:
        return self.offset + self.passage.source_span(0, len(self.passage.text))[1]

    def sentence_start(self, index: int) -> int:
        at = self.analysis.sentences[index].words[0].at
        return self.offset + self.passage.source_span(at, at + 1)[0]

    def sentence_at(self, offset: int) -> int:
        return max(0, bisect_right(range(len(self.analysis.sentences)), offset, key=self.sentence_start) - 1)


class _Job(NamedTuple):
    block: _Block
    task: Task


class Review:
    def __init__(
        self,
        source: str,
        format: str,
        settings: Settings,
        directives: Directives,
        engine: Engine,
        previous: "Review | None",
    ) -> None:
        self.engine = engine
        self.problems = directives.problems
        self._source = source
        self._settings = settings
        self._directives = directives
        self._accepted = AcceptedWords(settings.words, directives.words, engine.language)
        self._has_advanced = False
        if previous and previous.engine is not engine:
            previous = None
        known = previous._analyses if previous else {}
        self._blocks = [
            _Block(offset, passage, known.get(passage.text) or engine.analyse(passage.text))
            for offset, passage in passages(source, format, settings.skip_commands, settings.skip_environments)
        ]
        self._analyses: dict[str, Analysis] = {block.passage.text: block.analysis for block in self._blocks}
        self._uses: Counter[Analysis] = Counter(block.analysis for block in self._blocks)
        self._vocabulary: Counter[str] = self._count_words(previous)
        for block in self._blocks:
            if block.analysis.unknown:
                block.misspellings = tuple(self._misspellings(block.analysis))

    @property
    def pending(self) -> bool:
        """Whether the model has work left."""
        return not all(job.task.is_done for job in self._jobs)

    def tasks(self) -> list[Task]:
        return [job.task for job in self._jobs]

    def is_settled(self, offset: int) -> bool:
        """Whether the real-word check has finished with the sentence at `offset`."""
        if not self._blocks:
            return True
        block = self._block_at(offset)
        return not block.analysis.unsettled or block.sentence_at(offset) not in block.analysis.unsettled

    def advance(self, near: int = 0) -> None:
        """Do one short step of the model's work: first the sentence at `near`, then batches from there outwards."""
        speller = self.engine.answers.scorer.speller
        self._jobs = jobs = [job for job in self._jobs if not job.task.is_done]
        if not jobs:
            return
        here = self._block_at(near)
        sentence = here.sentence_at(near)
        nearest = sorted(jobs, key=lambda job: (abs(job.block.offset - here.offset), abs(job.task.sentence - sentence)))
        if not self._has_advanced and nearest[0].block is here:
            self._has_advanced = True
            self.engine.settle([nearest[0].task])
            return
        # Only sentences of one length share a batch, so each brings along those of its length.
        by_length: dict[int, list[Task]] = defaultdict(list)
        for job in nearest[:_STEP_POOL]:
            by_length[speller.count(job.task.text)].append(job.task)
        step, tokens = [], 0
        for length, task in ((length, task) for length, tasks in by_length.items() for task in tasks):
            step.append(task)
            if (tokens := tokens + length) >= _STEP_TOKENS:
                break
        self.engine.settle(step)

    def findings(self) -> list[Finding]:
        """All that is known so far, in the order of the source."""
        found = []
        for block in self._blocks:
            if block.misspellings or block.analysis.doubts:
                for index, verdict in self._verdicts(block):
                    sentence = block.analysis.sentences[index]
                    finding = place(verdict, sentence, block.passage, block.offset, self._source, self._is_curly)
                    if finding.fingerprint not in self._settings.dismissed and not self._directives.silences(
                        finding.start
                    ):
                        found.append(finding)
        return sorted(found, key=lambda finding: finding.start)

    def _verdicts(self, block: _Block) -> Iterator[tuple[int, Verdict]]:
        taken = set()
        # The model's thread may be adding to the doubts.
        for index, doubts in list(block.analysis.doubts.items()):
            for verdict in self.engine.real_word.verdicts(doubts, self._vocabulary):
                if " ".join(word.text for word in verdict.words) not in self._accepted:
                    taken.update(verdict.words)
                    yield index, verdict
        for index, misspelling in block.misspellings:
            verdict = misspelling.verdict(block.analysis.scores.get(misspelling.gap) if misspelling.gap else None)
            if taken.isdisjoint(verdict.words):
                taken.update(verdict.words)
                yield index, verdict

    def _misspellings(self, analysis: Analysis) -> Iterator[tuple[int, Misspelling]]:
        judge, flag_unknown = self.engine.non_word.misspelling, self._settings.flag_unknown
        for index, word in analysis.unknown:
            sentence = analysis.sentences[index]
            found = judge(word, sentence, self._vocabulary, flag_unknown)
            if found and not self._accepted.covers(word, sentence):
                yield index, found

    def _count_words(self, previous: "Review | None") -> Counter[str]:
        """The document's vocabulary, from the last version's and the passages that came or went."""
        vocabulary, before = (previous._vocabulary.copy(), previous._uses) if previous else (Counter(), Counter())
        for analysis in {analysis for analysis, _ in self._uses.items() ^ before.items()}:
            times = self._uses[analysis] - before[analysis]
            for word, count in analysis.counts.items():
                vocabulary[word] += times * count
                if not vocabulary[word]:
                    del vocabulary[word]
        return vocabulary

    def _block_at(self, offset: int) -> _Block:
        """The last to begin before `offset` may be a footnote that has ended, inside the passage that we want."""
        count = max(1, bisect_right(self._blocks, offset, key=lambda block: block.offset))
        recent = self._blocks[max(0, count - _MOST_ASIDES) : count]
        return next((block for block in reversed(recent) if offset < block.end), recent[-1])

    @cached_property
    def _is_curly(self) -> bool:
        return self._source.count("’") > self._source.count("'")

    @cached_property
    def _jobs(self) -> list[_Job]:
        jobs = []
        for block in self._blocks:
            if block.analysis.unsettled or block.misspellings:
                gaps: dict[int, tuple[Gap, ...]] = dict.fromkeys(sorted(block.analysis.unsettled), ())
                for index, misspelling in block.misspellings:
                    if misspelling.gap and misspelling.gap not in block.analysis.scores:
                        gaps[index] = (*gaps.get(index, ()), misspelling.gap)
                jobs += [_Job(block, Task(block.analysis, index, own)) for index, own in gaps.items()]
        return jobs

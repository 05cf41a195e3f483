"""One version of one document, checked in two tiers: non-words at once, the rest as the model gets to it.

A review takes from the one before only what a fresh check would work out again, so its findings never depend on
the order of edits.
"""

from bisect import bisect_right
from collections import Counter
from itertools import chain

from eggcorn.directives import Directives
from eggcorn.finding import Finding
from eggcorn.formats import passages
from eggcorn.formats.passage import Passage
from eggcorn.pipeline.accepted import AcceptedWords
from eggcorn.pipeline.engine import Analysis, Engine, Task
from eggcorn.pipeline.passage_result import CheckContext, PassageResult
from eggcorn.pipeline.steps import next_step
from eggcorn.settings import Settings

_MOST_ASIDES = 20


class DocumentCheck:
    def __init__(
        self,
        source: str,
        format: str,
        settings: Settings,
        directives: Directives,
        engine: Engine,
        previous: "DocumentCheck | None",
    ) -> None:
        self.engine = engine
        self.problems = directives.problems
        self._source = source
        self._dismissed = settings.dismissed
        self._directives = directives
        self._has_advanced = False
        accepted = AcceptedWords(settings.words, directives.words, engine.language)
        self._terms = CheckContext(engine, accepted, settings.flag_unknown, source.count("’") > source.count("'"))
        if previous and previous.engine is not engine:
            previous = None
        placed = passages(source, format, settings.skip_commands, settings.skip_environments)
        self._offsets = [offset for offset, _ in placed]
        known = previous._analyses if previous else {}
        analyses = [known.get(passage.text) or engine.analyse(passage.text) for _, passage in placed]
        self._analyses: dict[str, Analysis] = {p.text: a for (_, p), a in zip(placed, analyses, strict=True)}
        self._uses: Counter[Analysis] = Counter(analyses)
        self._vocabulary: dict[str, int] = previous._vocabulary.copy() if previous else {}
        changed = self._recount(previous._uses if previous else Counter())
        self._judgements: list[PassageResult] = self._judge([passage for _, passage in placed], previous, changed)

    @property
    def pending(self) -> bool:
        """Whether the model has work left."""
        return any(judgement.tasks() for judgement in self._judgements)

    @property
    def has_failed(self) -> bool:
        """Whether the model failed on a sentence. That is logged, and findings there may be missing."""
        return any(analysis.has_failed for analysis in self._uses)

    def tasks(self) -> list[Task]:
        return [task for judgement in self._judgements for task in judgement.tasks()]

    def is_settled(self, offset: int) -> bool:
        """Whether the real-word check has finished with the sentence at `offset`."""
        if not self._judgements:
            return True
        passage = self._passage_at(offset)
        unsettled = self._judgements[passage].analysis.unsettled
        return not unsettled or self._sentence_at(passage, offset) not in unsettled

    def advance(self, near: int = 0) -> None:
        """Do one short step of the model's work: first the sentence at `near`, then batches from there outwards."""
        tokenizer = self.engine.load().scorer.tokenizer
        if not self._judgements:
            return
        here = self._passage_at(near)
        sentence = self._sentence_at(here, near)
        own = sorted(self._judgements[here].tasks(), key=lambda task: abs(task.sentence - sentence))
        if own and not self._has_advanced:
            self._has_advanced = True
            self.engine.run_batch(own[:1])
            return
        outwards = sorted(range(len(self._judgements)), key=lambda index: abs(index - here))[1:]
        others = (task for index in outwards for task in self._judgements[index].tasks())
        self.engine.run_batch(next_step(chain(own, others), tokenizer.count))

    def findings(self) -> list[Finding]:
        """All that is known so far, in the order of the source."""
        found = (
            finding
            for offset, judgement in zip(self._offsets, self._judgements, strict=True)
            for finding in judgement.findings(offset, self._source)
            if finding.fingerprint not in self._dismissed and not self._directives.silences(finding.start)
        )
        return sorted(found, key=lambda finding: finding.start)

    def _recount(self, before: Counter[Analysis]) -> set[str]:
        """Bring the vocabulary up to date with the passages that came or went, and return the words affected."""
        changes: Counter[str] = Counter()
        for analysis in {analysis for analysis, _ in self._uses.items() ^ before.items()}:
            times = self._uses[analysis] - before[analysis]
            changes.update({word: times * count for word, count in analysis.counts.items()})
        for word, change in changes.items():
            if count := self._vocabulary.pop(word, 0) + change:
                self._vocabulary[word] = count
        return {word for word, change in changes.items() if change}

    def _judge(self, own: list[Passage], previous: "DocumentCheck | None", changed: set[str]) -> list[PassageResult]:
        earlier = previous._judgements if previous and previous._terms == self._terms else []
        # Source that is unchanged gives the very same passage.
        kept = {id(judgement.passage): judgement for judgement in earlier if changed.isdisjoint(judgement.consulted)}
        return [
            kept.pop(id(passage))
            if id(passage) in kept
            else PassageResult(passage, self._analyses[passage.text], self._terms, self._vocabulary)
            for passage in own
        ]

    def _passage_at(self, offset: int) -> int:
        """The last to begin before `offset` may be a footnote that has ended, inside the passage that we want."""
        last = max(0, bisect_right(self._offsets, offset) - 1)
        for index in range(last, max(-1, last - _MOST_ASIDES), -1):
            passage = self._judgements[index].passage
            if offset < self._offsets[index] + passage.source_span(0, len(passage.text))[1]:
                return index
        return last

    def _sentence_at(self, index: int, offset: int) -> int:
        judgement = self._judgements[index]
        after = bisect_right(
            judgement.analysis.sentences,
            offset - self._offsets[index],
            key=lambda sentence: judgement.passage.source_span(sentence.words[0].at, sentence.words[0].at + 1)[0],
        )
        return max(0, after - 1)

"""A sentence with its fixes made, so that one error does not hide the next."""

import re
from collections.abc import Iterable
from dataclasses import replace

from eggcorn.detectors.detection import Detection
from eggcorn.text.sentence import Sentence, Word

_WORD = re.compile(r"[^\s-]+")


class SecondReading:
    """`sentence` has the first suggestion of each flagged detection in place. Of two that overlap, the first counts."""

    def __init__(self, original: Sentence, detections: Iterable[Detection]) -> None:
        fixes: list[Detection] = []
        for detection in detections:
            if detection.is_flagged and detection.alternatives and not any(map(detection.touches, fixes)):
                fixes.append(detection)
        self.sentence = original
        self.original: dict[Word, Word] = {} if fixes else dict(zip(original.words, original.words, strict=True))
        """For each word of `sentence` that the writer wrote, the same word in the original."""
        if fixes:
            self._make(fixes, original)

    def _make(self, fixes: list[Detection], original: Sentence) -> None:
        starts = {fix.words[0].start: fix for fix in fixes}
        text, words, copied = "", [], 0
        for word in original.words:
            if word.start < copied:
                continue
            text += original.text[copied : word.start]
            if fix := starts.get(word.start):
                new, copied = fix.alternatives[0].word, fix.words[-1].end
                # `original` may have been written in capitals, and recased since.
                new = new if word == fix.words[0] else new.lower()
                words += [Word(part[0], len(text) + part.start(), word.at) for part in _WORD.finditer(new)]
            else:
                new, copied = word.text, word.end
                words.append(word._replace(start=len(text)))
                self.original[words[-1]] = word
            text += new
        self.sentence = Sentence(text + original.text[copied:], tuple(words))

    def restored(self, detections: Iterable[Detection]) -> list[Detection]:
        """Detections in `sentence`, moved to the original. Those that touch a fix have no place there."""
        return [
            replace(detection, words=tuple(self.original[word] for word in detection.words))
            for detection in detections
            if all(word in self.original for word in detection.words)
        ]

"""Turns a detection in a sentence into a finding in the source."""

import hashlib
from bisect import bisect_left

from eggcorn.detectors.detection import Detection
from eggcorn.finding import Finding
from eggcorn.formats.passage import Passage
from eggcorn.pipeline.messages import message
from eggcorn.text.sentence import Sentence

_FINGERPRINT_NEIGHBOURS = 2


def place(
    detection: Detection, sentence: Sentence, passage: Passage, offset: int, source: str, curly: bool
) -> Finding | None:
    """`curly` is the document's style of apostrophe, for a word and passage that show none of their own.

    A fix that would break the markup is not offered. Without its first fix, only a misspelling is worth reporting.
    """
    first, last = detection.words[0], detection.words[-1]
    low, high = first.at, last.at + len(last.text)
    start, end = (offset + at for at in passage.source_span(low, high))
    written, reading = source[start:end], sentence.text[first.start : last.end]
    apostrophe = _apostrophe(passage.text[low:high], passage.text) or ("’" if curly else "'")
    fix = detection.alternatives[0].word if detection.alternatives else None
    suggestions = {
        alternative: suggestion
        for alternative in detection.alternatives
        if (suggestion := passage.rewrite(written, low, high, alternative.word.replace("'", apostrophe))) is not None
    }
    has_first_fix = not fix or detection.alternatives[0] in suggestions
    if not has_first_fix and detection.code != "non-word":
        return None
    return Finding(
        start=start,
        end=end,
        word=written,
        code=detection.code,
        message=message(detection.code, reading, fix, detection.note),
        suggestions=tuple(suggestions.values()),
        reading=reading,
        alternatives=tuple(suggestions),
        note=detection.note,
        sure=detection.sure and has_first_fix,
        fingerprint=_fingerprint(detection, sentence),
    )


def _apostrophe(word: str, passage: str) -> str | None:
    for text in (word, passage):
        if "’" in text or "'" in text:
            return max("'’", key=text.count)
    return None


def _fingerprint(detection: Detection, sentence: Sentence) -> str:
    """Users store these, so the recipe must never change."""
    at = bisect_left(sentence.words, detection.words[0].start, key=lambda word: word.start)
    end = at + len(detection.words)
    before = sentence.words[max(0, at - _FINGERPRINT_NEIGHBOURS) : at]
    parts = before, detection.words, sentence.words[end : end + _FINGERPRINT_NEIGHBOURS]
    key = "|".join(" ".join(word.text.lower() for word in words) for words in parts)
    return hashlib.sha256(key.encode()).hexdigest()[:16]

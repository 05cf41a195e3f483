"""Takes back what a detector is sure of where the words round it show that the writer may have meant it.

Every detector's detections pass through here. The rules look at one passage only, so they can be cached with it.
"""

import re
from dataclasses import replace

from eggcorn.detectors.detection import Detection
from eggcorn.formats.passage import Passage
from eggcorn.language.cues import Cues

# A missing word, an extra word or a word's ending can be fixed in several ways, and only the writer knows which.
_MAY_BE_SURE = ("non-word", "real-word", "repeated-word", "article")
# Markdown reads its square brackets as a link's, so they may be gone.
_MARKED_SIC = re.compile(r"""[\s"'”’“»«*_.,;:!?\[(]*+sic(?![^\W_])""", re.IGNORECASE)
_SIC_LATER = re.compile(r"[^.!?]*?(?:[.!?]\W*+)?(?<![^\W_])sic(?![^\W_])", re.IGNORECASE)
_QUOTES = "\"'“”‘’„‚«»"
_REACH = 120
"""In characters, on each side."""


def vetted(detection: Detection, passage: Passage, cues: Cues) -> Detection | None:
    """The detection as it may be reported, or None if its words are marked [sic] or only seem doubled."""
    start, end = detection.words[0].at, detection.words[-1].at + len(detection.words[-1].text)
    text = passage.text
    before, word, after = text[max(0, start - _REACH) : start], text[start:end], text[end : end + _REACH]
    if _MARKED_SIC.match(after):
        return None
    if detection.code == "repeated-word" and passage.is_set_off(start, start + len(detection.words[0].text)):
        return None  # As in "logical *and* and *or*".
    if detection.sure and (
        detection.code not in _MAY_BE_SURE
        or _SIC_LATER.match(after)
        or (word[0].isupper() and cues.ends_with_title(before))
        or _is_quoted(before, after)
        or cues.ends_with_citing(before)
        or (detection.code == "non-word" and cues.speaks_of_translation(before, after))
        or _is_beside(detection.alternatives[0].word, before, after, cues)
        or (passage.is_cell and word == text)  # Its correction may be in the next cell.
    ):
        return replace(detection, sure=False)
    return detection


def _is_quoted(before: str, after: str) -> bool:
    return before.endswith(tuple(_QUOTES)) and after.lstrip(",.").startswith(tuple(_QUOTES))


def _is_beside(correction: str, before: str, after: str, cues: Cues) -> bool:
    """As in "recieve -> receive" and "receive, not recieve"."""
    for side, is_before in ((before, True), (after, False)):
        for found in re.finditer(rf"\b{re.escape(correction)}\b", side.replace("’", "'"), re.IGNORECASE):
            if cues.only_contrasts(side[found.end() :] if is_before else side[: found.start()]):
                return True
    return False

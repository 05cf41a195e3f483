"""Tells a word that is cited from one that is used. Italics do not tell: they stress a word as often as cite it."""

import re

from eggcorn.detectors.real_word.set_index import SetIndex
from eggcorn.detectors.real_word.usage import Usage
from eggcorn.text.sentence import Sentence

_QUOTED = re.compile(r"""["'“‘„«»‚][,.]?["'”“‘«»].?""")
_LONGEST_CUE = 30


def is_quoted(text: str, start: int, end: int) -> bool:
    return start > 0 and bool(_QUOTED.fullmatch(text[start - 1] + text[end : end + 2]))


def is_cited(sentence: Sentence, index: int, usage: Usage, sets: SetIndex) -> bool:
    """In quotation marks, after a cue ("the word then"), or set against its own rival ("its, not it's")."""
    text, word = sentence.text, sentence.words[index]
    if is_quoted(text, word.start, word.end):
        return True
    if text[max(0, word.start - _LONGEST_CUE) : word.start].rstrip().lower().endswith(tuple(usage.citing)):
        return True
    rivals = sets.rivals.get(word.text.lower(), {})
    return any(
        text[min(word.end, other.end) : max(word.start, other.start)].strip(" ,").lower() in usage.contrasting
        for other in sentence.words[max(0, index - 3) : index + 4]
        if other.text.lower() in map(str.lower, rivals)
    )

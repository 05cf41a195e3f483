"""Tells a word that is cited from one that is used. Italics do not tell: they stress a word as often as cite it."""

import re

from eggcorn.detectors.real_word.set_index import SetIndex
from eggcorn.detectors.real_word.usage import Usage
from eggcorn.text.sentence import Sentence

_QUOTED = re.compile(r"""["'“‘„«»‚][,.]?["'”“‘«»].?""")
_LONGEST_CUE = 30


def is_cited(sentence: Sentence, index: int, usage: Usage, sets: SetIndex) -> bool:
    """In quotation marks, after a cue ("the word then"), or set against its own rival ("its, not it's")."""
    text, word = sentence.text, sentence.words[index]
    if word.start and _QUOTED.fullmatch(text[word.start - 1] + text[word.end : word.end + 2]):
        return True
    if text[max(0, word.start - _LONGEST_CUE) : word.start].rstrip().lower().endswith(usage.citing):
        return True
    rivals = sets.rivals.get(word.text.lower(), {})
    return any(
        text[min(word.end, other.end) : max(word.start, other.start)].strip(" ,").lower() in usage.contrasting
        for other in sentence.words[max(0, index - 3) : index + 4]
        if other.text.lower() in map(str.lower, rivals)
    )

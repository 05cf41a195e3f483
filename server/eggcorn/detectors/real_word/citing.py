"""Tells a word that is cited from one that is used. Italics do not tell: they stress a word as often as cite it."""

import re
from collections.abc import Sequence

from eggcorn.detectors.real_word.set_index import SetIndex
from eggcorn.detectors.real_word.usage import Usage
from eggcorn.text.sentence import Sentence, Word

_QUOTED = re.compile(r"""["'“‘„«»‚][,.]?["'”“‘«»].?""")
_LONGEST_CUE = 30


def cited_words(sentence: Sentence, usage: Usage, listings: SetIndex) -> set[Word]:
    """Those in quotation marks, after a cue ("the word then"), or set against their own rival ("its, not it's")."""
    text, words, cited = sentence.text, sentence.words, set()
    for index, word in enumerate(words):
        is_quoted = word.start and _QUOTED.fullmatch(text[word.start - 1] + text[word.end : word.end + 2])
        if is_quoted or text[max(0, word.start - _LONGEST_CUE) : word.start].rstrip().lower().endswith(usage.citing):
            cited.add(word)
        if rivals := listings.rivals.get(word.text.lower()):
            for other in words[index + 1 : index + 4]:
                if other.text.lower() in rivals and _contrasts(text[word.end : other.start], usage.contrasting):
                    cited |= {word, other}
    return cited


def _contrasts(between: str, links: Sequence[str]) -> bool:
    return between.strip(" ,").lower() in links

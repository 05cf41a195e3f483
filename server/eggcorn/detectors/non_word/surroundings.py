"""What stands around an unknown word in its sentence, reduced to the few facts that the checks use."""

import math
import re
from bisect import bisect_left
from collections.abc import Collection
from typing import NamedTuple

from eggcorn.detectors.non_word.ranking import Case
from eggcorn.language.lexicon import Lexicon
from eggcorn.text.casing import is_all_caps
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence, Word

_MANY = 6
_PLACEHOLDER = re.compile(rf"\b{PLACEHOLDER_READING}\b")


class Surroundings(NamedTuple):
    case: Case
    opens_sentence: bool
    alone: bool
    """It is the only word, as in a heading or a list."""
    styled: bool
    """Its capitals are the sentence's style: a title, or shouting."""
    beside_capital: bool
    beside_unknown: bool
    set_off: bool
    """A hyphen, quotation mark, bracket or slash touches it."""
    before_stop: bool
    """A full stop follows that does not end the sentence, as after an abbreviation."""
    after_hyphen: bool
    quoted: bool
    before_capital: bool
    beside_number: bool
    in_list: bool
    """It stands between commas, or ends a list."""
    near_code: bool
    errors_nearby: int
    """How many of the sentence's other words look misspelled."""
    strangers_nearby: int
    """How many of the rest are unknown too, as names and terms are."""

    def features(self) -> dict[str, float]:
        facts = {name.replace("_", " "): float(value) for name, value in self._asdict().items() if name != "case"}
        return facts | {
            "has a capital": self.case != "lower",
            "forced capital": self.case == "forced",
            "capital beside a capital": self.case != "lower" and self.beside_capital,
            "errors nearby": math.log1p(self.errors_nearby),
            "strangers nearby": math.log1p(self.strangers_nearby),
        }


def neighbours(word: Word, sentence: Sentence) -> tuple[Word | None, Word | None]:
    """The words before and after it, where only a space stands between."""
    words, text = sentence.words, sentence.text
    index = bisect_left(words, word.start, key=lambda other: other.start)
    before = words[index - 1] if index else None
    after = words[index + 1] if index + 1 < len(words) else None
    return (
        before if before and text[before.end : word.start] == " " else None,
        after if after and text[word.end : after.start] == " " else None,
    )


def surroundings(word: Word, sentence: Sentence, lexicon: Lexicon, errors: Collection[Word]) -> Surroundings:
    """`errors` are the sentence's words that look misspelled."""
    first = sentence.words[0]
    left, right = sentence.text[: word.start], sentence.text[word.end :]
    opens = word.start == first.start and not any(map(str.isalpha, left))
    beside = [other for other in neighbours(word, sentence) if other]
    styled = not word.text.islower() and _is_styled(word, sentence)
    strangers = sum(not lexicon.knows(other.text) and other != word and other not in errors for other in sentence.words)
    forced = opens or styled or is_all_caps(word.text)
    return Surroundings(
        case="lower" if word.text.islower() else "forced" if forced else "capital",
        opens_sentence=opens,
        alone=len(sentence.words) == 1,
        styled=styled,
        beside_capital=not styled
        and any(other.text[0].isupper() and len(other.text) > 1 and other is not first for other in beside),
        beside_unknown=any(not lexicon.knows(other.text) for other in beside),
        set_off=left.endswith(tuple("-\"'“‘„«(/")) or right.startswith(tuple("-\"'”“»(/")),
        before_stop=right.startswith(".") and any(map(str.isalnum, right)),
        after_hyphen=left.endswith("-"),
        quoted=left.endswith(tuple("\"'“‘„«(*")) and right.lstrip(".,").startswith(tuple("\"'”“»)*")),
        before_capital=not styled and right[:1] == " " and right[1:3].istitle() and right[2:3].isalpha(),
        beside_number=left.rstrip()[-1:].isdigit() or right.lstrip(".: ")[:1].isdigit(),
        in_list=left.endswith((", ", ": ")) and right[:1] in ",.",
        near_code=bool(_PLACEHOLDER.search(sentence.text)),
        errors_nearby=min(_MANY, len(errors) - (word in errors)),
        strangers_nearby=min(_MANY, strangers),
    )


def _is_styled(word: Word, sentence: Sentence) -> bool:
    others = [other.text for other in sentence.words if other.start != word.start]
    if is_all_caps(word.text):
        return bool(others) and 2 * sum(map(is_all_caps, others)) > len(others)
    return bool(others) and all(other[0].isupper() for other in others if len(other) > 3)

"""What stands around an unknown word in its sentence, reduced to the few facts that the checks use."""

from bisect import bisect_left
from typing import NamedTuple

from eggcorn.detectors.non_word.ranking import Case
from eggcorn.language.lexicon import Lexicon
from eggcorn.text.casing import is_all_caps
from eggcorn.text.sentence import Sentence, Word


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


def surroundings(word: Word, sentence: Sentence, lexicon: Lexicon) -> Surroundings:
    first = sentence.words[0]
    left, right = sentence.text[: word.start], sentence.text[word.end :]
    opens = word.start == first.start and not any(map(str.isalpha, left))
    beside = [other for other in neighbours(word, sentence) if other]
    styled = not word.text.islower() and _is_styled(word, sentence)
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
    )


def _is_styled(word: Word, sentence: Sentence) -> bool:
    others = [other.text for other in sentence.words if other.start != word.start]
    if is_all_caps(word.text):
        return bool(others) and 2 * sum(map(is_all_caps, others)) > len(others)
    return bool(others) and all(other[0].isupper() for other in others if len(other) > 3)

"""Words outside the lexicon that are right where they stand, whatever they resemble. Each kind is a function."""

import re

from eggcorn.detectors.non_word.surroundings import neighbours
from eggcorn.language.language import Language
from eggcorn.text.sentence import Sentence, Word

_HYPHENATED = re.compile(r"[\w']+(?:-[\w']+)+")
_NUMBERED = re.compile(r"\w{2,5}\.\s?\d")
"""Thm. 2"""
_SIC = re.compile(r"""["'”’]? ?[\[(]\*?sic\b""", re.IGNORECASE)
_PARTICLE = r"(?:van|von|der|den|de|del|della|di|da|dos|das|du|des|la|le|ter|ten|bin|ibn|al|el|zu)"
_NAME_WITH_PARTICLES = re.compile(rf"\b(?:[A-Z]\w*\.? {_PARTICLE}|van|von|ibn)(?: {_PARTICLE})?(?=[ -][A-ZÀ-Þ])")


def is_excused(word: Word, sentence: Sentence, language: Language) -> bool:
    return (
        len(word.text) == 1
        or _is_known_with_its_mark(word, sentence.text, language)
        or _is_in_a_known_phrase(word, sentence, language)
        or _is_name_particle(word, sentence.text)
        or bool(_SIC.match(sentence.text, word.end))
    )


def _is_known_with_its_mark(word: Word, text: str, language: Language) -> bool:
    """An abbreviation, a dropped letter (goin'), or an affix that stands by itself (pre-, -ish)."""
    orthography, knows = language.orthography, language.lexicon.knows
    mark, lower = text[word.end : word.end + 1], word.text.lower()
    if mark in (".", "-") and knows(word.text + mark):
        return True
    if not {lower, lower + mark}.isdisjoint(orthography.abbreviations) or _NUMBERED.match(text, word.start):
        return True
    if mark == "'" and any(knows(word.text + letters) for letters in orthography.elided):
        return True
    if mark == "-" and lower in orthography.prefixes:
        return True
    return text[word.start - 1 : word.start] in ("-", "(") and any(lower == end for end, _ in orthography.suffixes)


def _is_in_a_known_phrase(word: Word, sentence: Sentence, language: Language) -> bool:
    text, knows = sentence.text, language.lexicon.knows
    before, after = neighbours(word, sentence)
    if (before and knows(text[before.start : word.end])) or (after and knows(text[word.start : after.end])):
        return True
    return "-" in text and any(
        whole.start() <= word.start < whole.end() and knows(whole[0]) for whole in _HYPHENATED.finditer(text)
    )


def _is_name_particle(word: Word, text: str) -> bool:
    """Anna van der Berg."""
    names = _NAME_WITH_PARTICLES.finditer(text) if word.text.islower() and len(word.text) <= 5 else ()
    return any(name.start() <= word.start < name.end() for name in names)

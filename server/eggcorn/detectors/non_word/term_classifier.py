"""Weighs "a name or a term" against "a slip of a known word", for a word that the dictionary lacks.

The evidence is the word's form, its closest correction, how often each is written in the language at large and in
this document, and what stands around it. The model has no say, so a squiggle never comes or goes when it answers.
"""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from eggcorn.detectors.non_word.derivation import is_compound, is_derived, is_noun_compound
from eggcorn.detectors.non_word.ranking import Ranker
from eggcorn.detectors.non_word.surroundings import Surroundings
from eggcorn.detectors.non_word.weights import Weights, weigh
from eggcorn.language.foreign import is_foreign_word
from eggcorn.language.language import Language, load_language
from eggcorn.text.casing import is_all_caps

_BY_RULE = 2.0
"""The log odds of a slip that a rule finds: enough to flag it, and too little to change it unseen."""
_COMMON_NAME = 3.8
_FAINT_SLIP = 5.0
_MOST_USES = 8
_UNUSUAL_SLIP = -4.0


class WordUsage(NamedTuple):
    """How often the document has the word, and its closest correction."""

    written: int
    corrected: int
    recurs_in_lower_case: bool


def uses(word: str, vocabulary: Mapping[str, int]) -> int:
    """The count in any case, capped where more would tell nothing new."""
    count = 0
    for form in case_forms(word):
        count += vocabulary.get(form, 0)
    return min(_MOST_USES, count)


@lru_cache(maxsize=10_000)
def case_forms(word: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((word, word.lower(), word.capitalize())))


class TermClassifier:
    def __init__(self, language: Language, ranker: Ranker, weights: Weights) -> None:
        self._language = language
        self._ranker = ranker
        self._weights = weights
        self.log_odds = lru_cache(maxsize=5000)(self._log_odds)

    def usage(self, written: str, around: Surroundings, vocabulary: Mapping[str, int]) -> WordUsage:
        closest = self._ranker.closest(written, around.case)
        differs = closest and closest.edits
        corrected = uses(closest.word, vocabulary) if closest and differs else 0
        return WordUsage(uses(written, vocabulary), corrected, vocabulary.get(written.lower(), 0) > 2)

    def _log_odds(self, written: str, around: Surroundings, usage: WordUsage) -> float:
        if self.is_plain_slip(written, around):
            return _BY_RULE
        weights = self._weights.lower_case if around.case == "lower" else self._weights.capitalised
        features = self.features(written, around, usage)
        # A compound or a regular derivation is a word, unless it is also very like another.
        if not features["one edit"] and is_noun_compound(written, self._language):
            return -_BY_RULE
        return -_BY_RULE if features["derived"] and features["slip"] < _FAINT_SLIP else weigh(weights, features)

    def is_plain_slip(self, written: str, around: Surroundings) -> bool:
        """Another dialect's spelling, a habitual misspelling, or a common name without its capital."""
        lexicon = self._language.lexicon
        if written.lower() in self._language.orthography.never_known:
            return True
        if lexicon.meant_by(written) and around.case != "capital":
            return True
        if not lexicon.dictionary.knows_as_obscure(written) and any(map(lexicon.knows, lexicon.variants(written))):
            return True
        return (
            around.case == "lower"
            and not around.set_off
            and len(written) > 3
            and lexicon.zipf(written) >= _COMMON_NAME
            and written.capitalize() in lexicon.suggestions(written.casefold())
        )

    def may_be_meant(self, written: str, around: Surroundings) -> bool:
        """Whether there is any sign of a name, a term or a quoted form. Such a word is never changed unseen."""
        lexicon = self._language.lexicon
        closest = self._ranker.closest(written, around.case)
        if closest is None or around.set_off or around.beside_unknown or not closest.edits:
            return True
        if around.case == "capital" and not (self._language.orthography.capitalises_nouns and closest.word.istitle()):
            return True
        if self._language.orthography.split_clitic(written)[1] or lexicon.dictionary.knows_as_obscure(written):
            return True
        # A new term is a slip away from a rare word, or from its own stem, as easily as a real slip is.
        built = is_derived(written.lower(), self._language) or self._is_borrowed(written)
        return closest.zipf < 3 or (built and closest.channel < _UNUSUAL_SLIP)

    def _is_borrowed(self, word: str) -> bool:
        lender = self._language.orthography.borrows_from
        return lender is not None and load_language(lender).lexicon.knows(word)

    def features(self, written: str, around: Surroundings, usage: WordUsage) -> dict[str, float]:
        language, lexicon = self._language, self._language.lexicon
        stem = language.orthography.split_clitic(written)[0]
        word, zipf = stem.lower(), lexicon.zipf(stem)
        closest = self._ranker.closest(written, around.case)
        one_edit = closest is not None and closest.edits <= 1
        # How well the closest word explains this one. Below the floor, none does.
        slip = max(0.0, closest.channel + closest.zipf + 10) if closest else 0.0
        sound = language.orthography.sound
        same_sound = closest is not None and sound(closest.word.lower()) == sound(word)
        # A capital that keeps coming back marks a name, unless the correction has it too: Febuary.
        recurs = usage.recurs_in_lower_case or (usage.written > 2 and closest is not None and closest.word.istitle())
        derived, compound = is_derived(word, language), is_compound(word, language)
        features = {
            "bias": 1.0,
            "slip": slip,
            "likely slip": max(0.0, slip - 7),
            "one edit": one_edit,
            "long, and one edit": one_edit and len(word) >= 12,
            "same sound": same_sound,
            "no correction": not slip,
            "zipf": zipf,
            "unlisted": not zipf,
            "length": min(len(word), 12),
            "short": len(word) <= 4,
            # Large dictionaries list some old misspellings: truely.
            "obscure": lexicon.dictionary.knows_as_obscure(stem) and not (one_edit and same_sound),
            "known with capitals": lexicon.knows(word.upper()),
            "derived": derived,
            "compound": compound,
            "derived and no likely slip": derived and slip < 8,
            "compound and no likely slip": compound and slip < 8,
            "foreign": is_foreign_word(word),
            "borrowed": self._is_borrowed(stem),
            "accented": not word.isascii(),
            "clitic": stem != written,
            "uses": math.log(max(1, usage.written)),
            "recurs": recurs,
            "recurs and one edit": recurs and one_edit,
            "correction used": usage.corrected > 0,
            "correction used more": usage.corrected > usage.written,
            "shouted": is_all_caps(written) and not around.styled,
            "opens sentence": around.opens_sentence,
            "alone": around.alone,
            "styled": around.styled,
            "beside a capital": around.beside_capital,
            "beside an unknown": around.beside_unknown,
            "set off": around.set_off,
            "before a stop": around.before_stop,
        }
        if closest:
            right = closest.word.lower()
            features |= {
                "correction's zipf": closest.zipf,
                "correction's lead": min(4.0, closest.zipf - zipf) if zipf else 0.0,
                "correction has a capital": not closest.word.islower(),
                "common correction with a capital": not closest.word.islower() and one_edit and closest.zipf >= 4.2,
                "correction is two words": " " in right,
                "correction starts with a common word": " " in right and lexicon.zipf(right.split()[0]) >= 6,
                "apostrophe only": right != word and right.replace("'", "") == word,
                "ending only": right != word and (word.startswith(right) or right.startswith(word)),
            }
        return features

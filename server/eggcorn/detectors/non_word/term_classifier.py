"""Weighs "a name or a term" against "a slip of a known word", for a word that the dictionary lacks.

The evidence is the word's form, its closest correction, the term lists, how often each is written in the language at
large and in this document, and what stands around it. A fitted network weighs it. The few things that the training
text cannot show, such as a document's code, shift the odds by a fixed amount. The model's say comes later.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.detectors.non_word.derivation import is_compound, is_derived, is_misbuilt, is_noun_compound, stems
from eggcorn.detectors.non_word.ranking import Candidate, Ranker
from eggcorn.detectors.non_word.surroundings import Surroundings
from eggcorn.detectors.non_word.weights import Features, Perceptron
from eggcorn.language.identification import frequencies
from eggcorn.language.language import Language, load_language
from eggcorn.language.terms import Term
from eggcorn.text.casing import is_all_caps

PLAIN_SLIP = 3.0
"""The log odds from which a word is flagged without waiting for the model."""
_IN_CODE = -7.0
_LONE_IN_CELL = -4.0
_LONE_IN_DOCUMENT = 4.0
"""Whoever checks one word by itself is in doubt about its spelling."""
_AMONG_ERRORS = (0.0, 0.0, 1.0, 2.0, 3.0)
"""By the number of other errors in the sentence. The fit learns too little of this: novels spell dialect by ear."""
_WELL_KNOWN_SLIP = 4.0
_COMMON_NAME = 3.8
_EVERYDAY = 4.5
_LITTLE_WORD = 6.5
_MOST_USES = 8
_UNUSUAL_SLIP = -4.0


class WordUsage(NamedTuple):
    """How often the document has the word, its closest correction, and other forms of the word."""

    written: int = 1
    corrected: int = 0
    recurs_in_lower_case: bool = False
    relatives: bool = False
    shift: float = 0.0


@dataclass(frozen=True, slots=True)
class Suspicion:
    odds: float
    """The log odds of a slip, `shift` included."""
    shift: float
    features: Features = field(hash=False)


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
    def __init__(self, language: Language, ranker: Ranker, weights: Perceptron) -> None:
        self._language = language
        self._ranker = ranker
        self._weights = weights
        self._relatives = lru_cache(maxsize=3000)(self._relatives_of)
        self.suspicion = lru_cache(maxsize=2000)(self._suspicion)

    def usage(self, written: str, around: Surroundings, context: PassageContext) -> WordUsage:
        closest, prose = self._ranker.closest(written, around.case), context.vocabulary
        corrected = uses(closest.word, prose) if closest and closest.edits else 0
        is_well_known, own, relatives = self._relatives(written)
        if is_well_known or (closest and closest.features["apostrophe only"] and len(written) > 3):
            # However often the writer repeats it, in prose or in code.
            return WordUsage(corrected=corrected, shift=_WELL_KNOWN_SLIP * (around.case != "capital"))
        shift = _IN_CODE * any(form in context.code_words or form in context.dependencies for form in (own, *relatives))
        shift += _AMONG_ERRORS[min(around.errors_nearby, len(_AMONG_ERRORS) - 1)] * written.islower()
        if around.alone and context.is_cell:
            shift += _LONE_IN_CELL
        elif around.alone and not any(word in prose for word in self._language.lexicon.candidate_list.words[:5]):
            shift += _LONE_IN_DOCUMENT * written.islower()
        has_relatives = any(uses(form, prose) for form in relatives)
        return WordUsage(uses(written, prose), corrected, prose.get(written.lower(), 0) > 2, has_relatives, shift)

    def _relatives_of(self, written: str) -> tuple[bool, str, tuple[str, ...]]:
        """Whether it is a well-known slip, its bare form, and the other forms that would be terms if it were one."""
        language = self._language
        word = language.orthography.split_clitic(written)[0].casefold()
        # Most short entries of the list are also abbreviations, but not a little word with two letters swapped: teh.
        near = self._ranker.closest(word, "lower") if len(word) == 3 and not written.isupper() else None
        is_swapped = bool(near and near.edits == 1 and near.features["same letters"] and near.zipf >= _LITTLE_WORD)
        is_listed = is_swapped or (len(word) > 3 and language.terms.is_known_misspelling(word))
        forms = (form for form in (word + "s", *stems(word, language)) if not language.lexicon.knows(form))
        return is_listed or self._is_habit(written), word, tuple(forms)

    def _suspicion(self, written: str, around: Surroundings, usage: WordUsage) -> Suspicion:
        features = self.features(written, around, usage)
        odds = self._weights.score(features) + usage.shift
        if self.is_plain_slip(written, around) or (usage.shift >= 0 and self._lacks_its_capital(written, around)):
            odds = PLAIN_SLIP
        return Suspicion(odds, usage.shift, features)

    def is_plain_slip(self, written: str, around: Surroundings) -> bool:
        """Another dialect's spelling, or a listed misspelling."""
        lexicon = self._language.lexicon
        if written.lower() in self._language.orthography.never_known:
            return True
        if self._is_habit(written) and around.case != "capital":
            return True
        return not lexicon.dictionary.knows_as_obscure(written) and any(map(lexicon.knows, lexicon.variants(written)))

    def _is_habit(self, written: str) -> bool:
        """A very short one may be an abbreviation: pls, THX. Its entry only orders the corrections."""
        return len(written) > 3 and bool(self._language.lexicon.meant_by(written))

    def _lacks_its_capital(self, written: str, around: Surroundings) -> bool:
        lexicon = self._language.lexicon
        return (
            around.case == "lower"
            and not (around.set_off or around.near_code)
            and len(written) > 3
            and lexicon.zipf(written) >= _COMMON_NAME
            and written.capitalize() in lexicon.suggestions(written.casefold())
            and not self._language.terms.term(written).software > 2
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
        # It may be a listed term, or two words and a lost space: oneline.
        term, splits = self._language.terms.term(written), self._ranker.search.splits(written)
        splits = [split for split in splits if min(map(lexicon.zipf, split.split())) >= _EVERYDAY]
        if term.software or term.science or (splits and closest.word not in splits):
            return True
        # A new term is a slip away from a rare word, or from its own stem, as easily as a real slip is.
        built = is_derived(written.lower(), self._language) or self._is_borrowed(written)
        return closest.zipf < 3 or (built and closest.channel < _UNUSUAL_SLIP)

    def _is_borrowed(self, word: str) -> bool:
        lender = self._language.orthography.borrows_from
        return lender is not None and load_language(lender).lexicon.knows(word)

    def features(self, written: str, around: Surroundings, usage: WordUsage) -> Features:
        stem = self._language.orthography.split_clitic(written)[0]
        # With its clitic, even a common word is rare: library's.
        closest = self._ranker.closest(written if self._language.lexicon.knows(stem) else stem, around.case)
        one_edit = closest is not None and closest.edits <= 1
        # A capital that keeps coming back marks a name, unless the correction has it too: Febuary.
        recurs = usage.recurs_in_lower_case or (usage.written > 2 and closest is not None and closest.word.istitle())
        has_capital = around.case != "lower"
        return {
            **self._form_features(stem),
            **self._term_features(stem.lower(), has_capital),
            **(self._correction_features(stem, closest) if closest else {"no correction": 1.0}),
            **around.features(),
            "bias": 1.0,
            "clitic": stem != written,
            "all caps": is_all_caps(written) and not around.styled,
            "capital and one edit": has_capital and one_edit,
            "capital and short": has_capital and len(stem) <= 4,
            "uses": math.log(max(1, usage.written)),
            "recurs": recurs,
            "recurs and one edit": recurs and one_edit,
            "relatives used": usage.relatives,
            "correction used": usage.corrected > 0,
            "correction used more": usage.corrected > usage.written,
        }

    def _form_features(self, written: str) -> Features:
        language, lexicon, word = self._language, self._language.lexicon, written.lower()
        return {
            "zipf": lexicon.zipf(word),
            "unlisted": not lexicon.zipf(word),
            "length": min(len(word), 14),
            "short": len(word) <= 4,
            "very short": len(word) <= 2,
            "obscure": lexicon.dictionary.knows_as_obscure(written),
            "known with capitals": lexicon.knows(word.upper()),
            "derived": is_derived(word, language),
            "derived in one step": is_derived(word, language, 1),
            "plural": word.endswith("s") and lexicon.knows(word[:-1]),
            "compound": is_compound(word, language),
            "noun compound": is_noun_compound(written, language),
            "foreign": max((zipf for code, zipf in frequencies(word).items() if code != language.code), default=0.0),
            "borrowed": self._is_borrowed(written),
            "accented": not word.isascii(),
        }

    def _term_features(self, word: str, has_capital: bool) -> Features:
        terms = self._language.terms
        term = terms.term(word)
        stem = max(map(terms.term, (word + "s", *stems(word, self._language))), default=Term())
        return {
            "term's spread": math.log1p(term.lower_case + term.capitalised),
            "term's spread in this case": math.log1p(term.capitalised if has_capital else term.lower_case),
            "software term": term.software > 0,
            "software lists": math.log1p(term.software),
            "science term": term.science,
            "listed name": term.name and has_capital,
            "stem's spread": math.log1p(stem.lower_case + stem.capitalised),
            "stem is listed": bool(stem.software or stem.science),
        }

    def _correction_features(self, written: str, closest: Candidate) -> Features:
        zipf = self._language.lexicon.zipf(written)
        # How well the closest word explains this one. Below the floor, none does.
        slip = max(0.0, closest.channel + closest.zipf + 10)
        return {
            **{f"correction: {name}": value for name, value in closest.features.items() if name in _TELLING},
            "correction: score": max(-10.0, closest.score),
            "correction: channel": max(-20.0, closest.channel),
            "correction: lead": min(4.0, closest.zipf - zipf) if zipf else 0.0,
            "correction: capital": not closest.word.islower(),
            "misbuilt": is_misbuilt(written.lower(), closest.word, self._language),
            "slip": slip,
            "likely slip": max(0.0, slip - 7),
        }


_TELLING = {
    *("zipf", "term", "edits", "one edit", "by ear", "unpronounced", "same sound", "consonant sound edits"),
    *("same letters", "doubling only", "only lost", "same start", "ending only", "beginning only", "same last letter"),
    *("apostrophe only", "possessive", "two words", "starts with a little word", "commoner of two", "case only"),
}

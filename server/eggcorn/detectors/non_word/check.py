"""The non-word check. Start reading at `NonWordCheck.misspelling`.

A word that the lexicon lacks goes to `term_classifier`, which passes most names and terms after a quick look for a
close correction. Only a suspect gets the full search of `candidates`, the order of `ranking`, and a question to the
model. What the document adds (its dialect, words and code) is read by look-up on every call; all else is cached.
"""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.detectors.non_word.excuses import is_excused
from eggcorn.detectors.non_word.misspelling import Correction, Misspelling, Settled, Suspect
from eggcorn.detectors.non_word.namesakes import NamesakeSearch
from eggcorn.detectors.non_word.ranking import Candidate, Case, Ranker
from eggcorn.detectors.non_word.spacing import respacing
from eggcorn.detectors.non_word.surroundings import Surroundings, surroundings
from eggcorn.detectors.non_word.term_classifier import (
    PLAIN_SLIP,
    Suspicion,
    TermClassifier,
    WordUsage,
    case_forms,
    uses,
)
from eggcorn.detectors.non_word.weights import Weights, load_weights, sigmoid
from eggcorn.finding import Alternative
from eggcorn.language.dialect import DialectMatcher
from eggcorn.language.foreign import foreign_words, in_other_script
from eggcorn.language.language import Language, data_folder
from eggcorn.model.queries import MaskedQuery
from eggcorn.text.casing import is_all_caps, match_case
from eggcorn.text.sentence import Sentence, Word

PLAIN_TERM = -4.0
"""The log odds of a slip below which the model is not asked."""
_EVERYWHERE = 5.0
_CONTEXT_TOKENS = 24
_ONE_TOKEN = 3.7
_CLOSE_BEHIND = 3.5
_NAMESAKE_CHANCE = 0.8


class NonWordCheck:
    def __init__(self, language: Language, weights: Weights | None = None) -> None:
        self._language = language
        self._lexicon = language.lexicon
        self.weights = weights or load_weights(data_folder(language.code))
        self.knows = language.lexicon.knows
        self.ranker = Ranker(language, self.weights.ranking)
        self.classifier = TermClassifier(language, self.ranker, self.weights.decision)
        self._dialect = DialectMatcher(language)
        self._namesakes = NamesakeSearch(language).namesakes
        cached = lru_cache(maxsize=2000)
        self.surroundings = cached(self._surroundings)
        self._first_guesses = cached(self._guess_at_errors)
        self._respacing = cached(partial(respacing, lexicon=language.lexicon, ranker=self.ranker))
        self._topical = cached(self._words_to_count)
        self._corrected = cached(self._correct)

    def unknown_words(self, sentence: Sentence) -> tuple[Word, ...]:
        unlisted = [word for word in sentence.words if not self.knows(word.text)]
        return tuple(word for word in unlisted if not is_excused(word, sentence, self._language))

    def foreign_words(self, sentence: Sentence, unknown: tuple[Word, ...]) -> list[Word]:
        return foreign_words(sentence, unknown, self._language, self._as_slip)

    def misspelling(self, word: Word, sentence: Sentence, context: PassageContext) -> Suspect | None:
        """None for a plain name or term. Anything else is flagged if its `detection` says so."""
        written, flag_unknown = word.text, context.flag_unknown
        if in_other_script(written, self._language):
            return Settled(Detection("non-word", (word,), ())) if flag_unknown else None
        around = self.surroundings(word, sentence)
        usage = self.classifier.usage(written, around, context)
        odds = self.classifier.suspicion(written, around, usage).odds
        is_suspect = flag_unknown or odds > PLAIN_TERM
        respaced = self._respacing(word, sentence) if is_suspect or around.beside_unknown else None
        if respaced and (flag_unknown or around.beside_unknown or odds + respaced.odds > 0):
            # If both halves are unknown, the first reports them.
            first = respaced.words[0]
            is_reported = first != word and first in self.unknown_words(sentence)
            return None if is_reported else _settled(respaced.words, respaced.fix, sigmoid(respaced.odds))
        for namesake in self._namesakes(written, context.vocabulary) if usage.shift >= 0 else ():
            if self.suspicion(namesake, around, context).odds <= 0:
                return _settled((word,), namesake, _NAMESAKE_CHANCE)
        return self.suspect(word, sentence, context, usage) if is_suspect else None

    def suspicion(self, written: str, around: Surroundings, context: PassageContext) -> Suspicion:
        return self.classifier.suspicion(written, around, self.classifier.usage(written, around, context))

    def suspect(self, word: Word, sentence: Sentence, context: PassageContext, usage: WordUsage) -> Misspelling:
        topical, has_dialects = self._topical(word.text, self.surroundings(word, sentence).case)
        dialect = self._dialect.dialect_of(context.vocabulary) if has_dialects else None
        counts = tuple(map(context.vocabulary.get, topical))
        return self._corrected(word, sentence, usage, dialect, counts, context.flag_unknown)

    def _words_to_count(self, written: str, case: Case) -> tuple[tuple[str, ...], bool]:
        """The words whose counts in the document bear on the order of corrections, and whether its dialect does."""
        ranked = self.ranker.ranked(written, case)
        # That a document has "the" says nothing about its subject.
        topical = [candidate.word for candidate in ranked if candidate.edits and candidate.zipf < _EVERYWHERE]
        spellings = [spelling for word in topical for spelling in (word, *self._lexicon.variants(word))]
        forms = tuple(form for spelling in spellings for form in case_forms(spelling))
        return forms, any(self._dialect.has_dialects(candidate.word) for candidate in ranked)

    def _correct(
        self,
        word: Word,
        sentence: Sentence,
        usage: WordUsage,
        dialect: str | None,
        counts: tuple[int | None, ...],
        flag_unknown: bool,
    ) -> Misspelling:
        around = self.surroundings(word, sentence)
        topical = self._topical(word.text, around.case)[0]
        vocabulary = {form: count for form, count in zip(topical, counts, strict=True) if count}
        corrections, ranked = [], self.ranker.ranked(word.text, around.case)
        listed = self._lexicon.meant_by(word.text)
        for candidate in ranked if around.alone else _worth_asking(ranked):
            spelling = self._dialect.respell(candidate.word, dialect)
            used = math.log2(1 + uses(spelling, vocabulary))
            is_possessive = candidate.features["possessive"] and candidate.word not in listed[:1]
            possesses_nothing = bool(is_possessive) and word == sentence.words[-1]
            corrections.append(Correction(match_case(spelling, word.text), candidate, used, possesses_nothing))
        suspicion, words = self.classifier.suspicion(word.text, around, usage), [found.word for found in corrections]
        # How well the word itself fits matters only while it is in doubt.
        asked = words if suspicion.odds >= PLAIN_SLIP else [*words, word.text]
        return Misspelling(
            word,
            tuple(corrections),
            self._query(word, sentence, asked) if corrections and not around.alone else None,
            suspicion,
            self.weights,
            always_flagged=flag_unknown,
            may_be_sure=usage.shift >= 0 and not self.classifier.may_be_meant(word.text, around),
        )

    def _query(self, word: Word, sentence: Sentence, words: list[str]) -> MaskedQuery:
        """The model reads other misspellings badly, and capitals too, so it is given neither."""
        left, right = sentence.text[: word.start], sentence.text[word.end :]
        for other, guess in reversed(self._first_guesses(sentence).items()):
            if other.start > word.start:
                right = right[: other.start - word.end] + guess + right[other.end - word.end :]
            elif other.start < word.start:
                left = left[: other.start] + guess + left[other.end :]
        recase = str.lower if is_all_caps(word.text) else str
        return MaskedQuery(recase(left), tuple(map(recase, words)), recase(right), _CONTEXT_TOKENS)

    def _surroundings(self, word: Word, sentence: Sentence) -> Surroundings:
        return surroundings(word, sentence, self._lexicon, self._first_guesses(sentence))

    def _guess_at_errors(self, sentence: Sentence) -> dict[Word, str]:
        """The words that look misspelled at a glance, each with its closest correction."""
        guesses = {}
        for word in self.unknown_words(sentence):
            if word.text.islower() and not self._language.terms.term(word.text).software:
                closest = self.ranker.closest(word.text, "lower")
                if closest and closest.score > -2.5 and closest.zipf > max(3.0, self._lexicon.zipf(word.text) + 1):
                    guesses[word] = closest.word
        return guesses

    def _as_slip(self, written: str) -> float:
        """The Zipf frequency of the word as a misspelling, from a writer who makes many."""
        closest = self.ranker.closest(written, "lower" if written.islower() else "forced")
        # A language may have no frequencies, and then a middling one stands in.
        return (closest.zipf or 3.5) + closest.channel / math.log(10) if closest else 0.0


def _worth_asking(ranked: Sequence[Candidate]) -> list[Candidate]:
    """Common words are one token each, and share a pass of the model. A rare one costs passes of its own."""
    return [
        found
        for rank, found in enumerate(ranked)
        if found.zipf >= _ONE_TOKEN
        or (rank < 4 and found.score > ranked[0].score - _CLOSE_BEHIND)
        # Only the sentence can tell a possessive from a plural.
        or found.word.replace("'", "") == ranked[0].word
    ]


def _settled(words: tuple[Word, ...], fix: str, chance: float) -> Settled:
    return Settled(Detection("non-word", words, (Alternative(fix, chance),)))

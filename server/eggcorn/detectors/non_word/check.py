"""The non-word check. Start reading at `NonWordCheck.misspelling`.

A word that the lexicon lacks goes to `detection`, which passes names and terms after a quick look for a close
correction. Only what is flagged gets the full search of `candidates` and the order of `ranking`. What the document
adds (its dialect, and the words that it uses) is read by look-up on every call; all else is cached.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache, partial

from eggcorn.detectors.non_word.candidates import LONGEST_WORD, simple_edits
from eggcorn.detectors.non_word.misspelling import Correction, Misspelling
from eggcorn.detectors.non_word.ranking import Case, Ranker
from eggcorn.detectors.non_word.surroundings import Surroundings, neighbours, surroundings
from eggcorn.detectors.non_word.term_classifier import TermClassifier, case_forms, uses
from eggcorn.detectors.non_word.weights import Weights, load_weights
from eggcorn.language.dialect import DialectMatcher
from eggcorn.language.foreign import foreign_words, in_other_script
from eggcorn.language.language import Language, data_folder
from eggcorn.model.queries import MaskedQuery
from eggcorn.text.casing import is_all_caps, match_case
from eggcorn.text.sentence import Sentence, Word

USED_IN_DOCUMENT = 1.2
"""What each doubling of a correction's uses adds to its score. `training.non_word.ablate` has the figures."""
_EVERYWHERE = 5.0
_CONTEXT_TOKENS = 32
_NOTHING_TO_POSSESS = -3.0
"""At a sentence's end, countrys is a plural."""
_STRAY_SPACE = -9.0
"""The log probability of a space typed inside a word, on the channel's scale."""
_HYPHENATED = re.compile(r"[\w']+(?:-[\w']+)+")


class NonWordCheck:
    def __init__(self, language: Language, weights: Weights | None = None) -> None:
        self._language = language
        self._lexicon = language.lexicon
        self._weights = weights or load_weights(data_folder(language.code))
        self.knows = language.lexicon.knows
        self.ranker = Ranker(language, self._weights.ranking)
        self.detector = TermClassifier(language, self.ranker, self._weights)
        self._dialect = DialectMatcher(language)
        cached = lru_cache(maxsize=2000)
        self._surroundings = cached(partial(surroundings, lexicon=language.lexicon))
        self._cut_word = cached(self._find_cut_word)
        self._namesakes = lru_cache(maxsize=500)(self._possible_namesakes)
        self._probes = cached(self._words_to_count)
        self._corrected = cached(self._correct)

    def unknown_words(self, sentence: Sentence) -> tuple[Word, ...]:
        unlisted = [word for word in sentence.words if not self.knows(word.text)]
        return tuple(word for word in unlisted if not self._is_excused(word, sentence))

    def foreign_words(self, sentence: Sentence, unknown: tuple[Word, ...]) -> list[Word]:
        return foreign_words(sentence, unknown, self._language, self._as_slip)

    def misspelling(
        self, word: Word, sentence: Sentence, vocabulary: Mapping[str, int], flag_unknown: bool
    ) -> Misspelling | None:
        """`vocabulary` counts the document's words. The model is not needed to know whether this one is flagged."""
        written = word.text
        if in_other_script(written, self._language):
            return self._settled((word,)) if flag_unknown else None
        around = self._surroundings(word, sentence)
        odds = self._slip_odds(written, around, vocabulary)
        flagged = flag_unknown or odds > 0
        if (flagged or around.beside_unknown) and (cut := self._cut_word(word, sentence)):
            # If both halves are unknown, the first reports them.
            return None if cut.words[0] != word and not self.knows(cut.words[0].text) else cut
        if namesake := self._namesake(written, around, vocabulary):
            return self._settled((word,), namesake)
        if not flagged:
            return None
        probes, has_dialects = self._probes(written, around.case)
        dialect = self._dialect.dialect_of(vocabulary) if has_dialects else None
        return self._corrected(word, sentence, odds, dialect, tuple(map(vocabulary.get, probes)))

    def _words_to_count(self, written: str, case: Case) -> tuple[tuple[str, ...], bool]:
        """The words whose counts in the document bear on the order of corrections, and whether its dialect does."""
        ranked = self.ranker.ranked(written, case)
        # That a document has "the" says nothing about its subject.
        topical = [candidate.word for candidate in ranked if candidate.edits and candidate.zipf < _EVERYWHERE]
        spellings = [spelling for word in topical for spelling in (word, *self._lexicon.variants(word))]
        forms = tuple(form for spelling in spellings for form in case_forms(spelling))
        return forms, any(self._dialect.has_dialects(candidate.word) for candidate in ranked)

    def _correct(
        self, word: Word, sentence: Sentence, odds: float, dialect: str | None, counts: tuple[int | None, ...]
    ) -> Misspelling:
        around = self._surroundings(word, sentence)
        probes = self._probes(word.text, around.case)[0]
        vocabulary = {probe: count for probe, count in zip(probes, counts, strict=True) if count}
        corrections = []
        for candidate in self.ranker.ranked(word.text, around.case):
            spelling = self._dialect.respell(candidate.word, dialect)
            score = candidate.score + USED_IN_DOCUMENT * math.log2(1 + uses(spelling, vocabulary))
            score += _NOTHING_TO_POSSESS * (candidate.possessive and word == sentence.words[-1])
            corrections.append(Correction(match_case(spelling, word.text), score, candidate.zipf, candidate.edits))
        odds = -math.inf if self.detector.may_be_meant(word.text, around) else odds
        gap = _gap(word, sentence, corrections) if corrections and not around.alone else None
        return Misspelling((word,), tuple(corrections), gap, odds, self._weights)

    def _slip_odds(self, written: str, around: Surroundings, vocabulary: Mapping[str, int]) -> float:
        return self.detector.log_odds(written, around, self.detector.usage(written, around, vocabulary))

    def _settled(self, words: tuple[Word, ...], *fixes: str) -> Misspelling:
        """A finding that has no question for the model, and is never fixed unseen."""
        return Misspelling(words, tuple(Correction(fix, 0.0, 0.0, 1) for fix in fixes), None, -math.inf, self._weights)

    def _is_excused(self, word: Word, sentence: Sentence) -> bool:
        """A single letter, or a word that is right together with the mark or the word beside it."""
        text, knows = sentence.text, self._lexicon.knows
        mark = text[word.end : word.end + 1]
        if len(word.text) == 1 or (mark == "." and knows(word.text + mark)):
            return True
        before, after = neighbours(word, sentence)
        if (before and knows(text[before.start : word.end])) or (after and knows(text[word.start : after.end])):
            return True
        orthography, lower = self._language.orthography, word.text.lower()
        if mark == "'" and any(knows(word.text + letters) for letters in orthography.elided):
            return True
        if mark == "-" and (lower in orthography.prefixes or knows(word.text + mark)):
            return True
        endings = (ending for ending, _ in orthography.suffixes)
        if text[word.start - 1 : word.start] in ("-", "(") and lower in endings:
            return True
        return "-" in text and any(
            whole.start() <= word.start < whole.end() and knows(whole[0]) for whole in _HYPHENATED.finditer(text)
        )

    def _as_slip(self, written: str) -> float:
        """The Zipf frequency of the word as a misspelling, from a writer who makes many."""
        closest = self.ranker.closest(written, "lower" if written.islower() else "forced")
        # A language may have no frequencies, and then a middling one stands in.
        return (closest.zipf or 3.5) + closest.channel / math.log(10) if closest else 0.0

    def _find_cut_word(self, word: Word, sentence: Sentence) -> Misspelling | None:
        """The word that a stray space has cut in two, of which this is a half."""
        before, after = neighbours(word, sentence)
        for left, right in ((before, word), (word, after)):
            if left and right and self._is_cut(left.text, right.text):
                return self._settled((left, right), left.text + right.text)
        return None

    def _is_cut(self, left: str, right: str) -> bool:
        """Whether a stray space explains the pair better than a slip in one of them."""
        lexicon, joined = self._lexicon, left + right
        if not (lexicon.zipf(joined) and lexicon.knows(joined) and lexicon.suggestions(joined.casefold())):
            return False
        apart = 0.0
        for part in (left, right):
            closest = None if lexicon.knows(part) else self.ranker.closest(part, "forced")
            apart += _log_frequency(closest.zipf) + closest.channel if closest else _log_frequency(lexicon.zipf(part))
        return _log_frequency(lexicon.zipf(joined)) + _STRAY_SPACE > apart

    def _namesake(self, written: str, around: Surroundings, vocabulary: Mapping[str, int]) -> str | None:
        """A name or term that the document uses often, and of which this word, used once, is a likely slip."""
        if vocabulary.get(written, 0) > 1:
            return None
        for word in filter(vocabulary.__contains__, self._namesakes(written)):
            if vocabulary[word] >= 3 and not self.knows(word) and self._slip_odds(word, around, vocabulary) <= 0:
                return word
        return None

    def _possible_namesakes(self, written: str) -> tuple[str, ...]:
        if not 6 <= len(written) <= LONGEST_WORD // 2 or self._lexicon.zipf(written) >= 2:
            return ()
        # A change at either end makes a plural or another name, not a slip.
        return tuple(written[0] + middle + written[-1] for middle in simple_edits(written[1:-1], self._common_letters))

    @cached_property
    def _common_letters(self) -> str:
        counts = Counter("".join(self._lexicon.candidate_list.words[:1000]))
        return "".join(letter for letter, _ in counts.most_common(8))


def _gap(word: Word, sentence: Sentence, corrections: list[Correction]) -> MaskedQuery:
    # A model has seen little shouting, and reads it badly.
    calm = str.lower if is_all_caps(word.text) else str
    words = tuple(calm(correction.word) for correction in corrections)
    return MaskedQuery(calm(sentence.text[: word.start]), words, calm(sentence.text[word.end :]), _CONTEXT_TOKENS)


def _log_frequency(zipf: float) -> float:
    return (zipf - 9) * math.log(10)

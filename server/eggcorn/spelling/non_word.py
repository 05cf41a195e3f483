"""The non-word check. Start reading at `NonWordCheck.misspelling`.

A word that the lexicon lacks goes to `detection`, which passes names and terms after a quick look for a close
correction. Only what is flagged gets the full search of `candidates` and the order of `ranking`. What the document
adds (its dialect, and the words that it uses) is read by look-up on every call; all else is cached.
"""

import math
import re
from collections.abc import Mapping
from functools import lru_cache, partial

from eggcorn.model.gap import Gap
from eggcorn.spelling.detection import CERTAIN, Detector, uses
from eggcorn.spelling.dialect import DialectMatcher
from eggcorn.spelling.foreign import in_other_script, is_foreign_sentence
from eggcorn.spelling.language import Language, data_folder
from eggcorn.spelling.misspelling import Correction, Misspelling
from eggcorn.spelling.ranking import Candidate, Ranker
from eggcorn.spelling.surroundings import neighbours, surroundings
from eggcorn.spelling.weights import Weights, load_weights
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence, Word

USED_IN_DOCUMENT = 1.2
"""What each doubling of a correction's uses adds to its score. `scripts.spelling.measure` has the figures."""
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
        self.detector = Detector(language, self.ranker, self._weights)
        self._dialect = DialectMatcher(language)
        self._surroundings = lru_cache(maxsize=5000)(partial(surroundings, lexicon=language.lexicon))
        self._rejoined = lru_cache(maxsize=5000)(self._rejoin)
        self._namesakes = lru_cache(maxsize=3000)(self._possible_namesakes)

    def unknown_words(self, sentence: Sentence) -> tuple[Word, ...]:
        return tuple(
            word for word in sentence.words if not self.knows(word.text) and not self._is_excused(word, sentence)
        )

    def is_foreign(self, sentence: Sentence) -> bool:
        return is_foreign_sentence(sentence, self.unknown_words(sentence), self._language, self._is_near_a_word)

    def misspelling(
        self, word: Word, sentence: Sentence, vocabulary: Mapping[str, int], flag_unknown: bool
    ) -> Misspelling | None:
        written = word.text
        if in_other_script(written, self._language):
            return Misspelling((word,), (), None, -math.inf, self._weights) if flag_unknown else None
        around = self._surroundings(word, sentence)
        odds = self.detector.log_odds(written, around, self.detector.usage(written, around, vocabulary))
        namesake = self._namesake(written, vocabulary)
        if around.beside_unknown or odds > 0 or flag_unknown:
            before, after = neighbours(word, sentence)
            if before and not self._lexicon.knows(before.text) and self._rejoined(before.text, written):
                return None
            for pair in ((word, after), (before, word)):
                if pair[0] and pair[1] and (joined := self._rejoined(pair[0].text, pair[1].text)):
                    return Misspelling((pair[0], pair[1]), (joined,), None, -math.inf, self._weights)
        if odds <= 0 and not namesake and not flag_unknown:
            return None
        corrections = [
            self._in_document(found, written, vocabulary) for found in self.ranker.ranked(written, around.case)
        ]
        if namesake and odds < CERTAIN:
            return Misspelling((word,), (_ahead(namesake, corrections), *corrections), None, -math.inf, self._weights)
        words = tuple(correction.word for correction in corrections)
        gap = Gap(sentence.text[: word.start], words, sentence.text[word.end :]) if words and not around.alone else None
        return Misspelling((word,), tuple(corrections), gap, odds, self._weights)

    def _is_excused(self, word: Word, sentence: Sentence) -> bool:
        """A single letter, or a word that is right together with the hyphen or full stop beside it."""
        text, knows = sentence.text, self._lexicon.knows
        mark = text[word.end : word.end + 1]
        if len(word.text) == 1 or (mark == "." and knows(word.text + mark)):
            return True
        orthography, lower = self._language.orthography, word.text.lower()
        if mark == "-" and (lower in orthography.prefixes or knows(word.text + mark)):
            return True
        if text[word.start - 1 : word.start] in ("-", "(") and any(
            lower == ending for ending, _ in orthography.suffixes
        ):
            return True
        return "-" in text and any(
            whole.start() <= word.start < whole.end() and knows(whole[0]) for whole in _HYPHENATED.finditer(text)
        )

    def _is_near_a_word(self, written: str) -> bool:
        closest = self.ranker.closest(written, "lower")
        return closest is not None and closest.edits <= 1 and closest.channel > -8

    def _in_document(self, candidate: Candidate, written: str, vocabulary: Mapping[str, int]) -> Correction:
        word = self._dialect.match(candidate.word, vocabulary)
        used = uses(word, vocabulary) if candidate.edits else 0
        score = candidate.score + USED_IN_DOCUMENT * math.log2(1 + used) * (candidate.zipf < 5)
        return Correction(match_case(word, written), score, candidate.zipf, candidate.edits)

    def _rejoin(self, left: str, right: str) -> Correction | None:
        """The word that a stray space has cut in two, if that explains the pair better than a slip in one of them."""
        lexicon, joined = self._lexicon, left + right
        if not (lexicon.knows(joined) and lexicon.offerings(joined.casefold())):
            return None
        apart = 0.0
        for part in (left, right):
            closest = None if lexicon.knows(part) else self.ranker.closest(part, "forced")
            apart += _log_frequency(closest.zipf) + closest.channel if closest else _log_frequency(lexicon.zipf(part))
        zipf = lexicon.zipf(joined)
        return Correction(joined, 0.0, zipf, 1) if _log_frequency(zipf) + _STRAY_SPACE > apart else None

    def _namesake(self, written: str, vocabulary: Mapping[str, int]) -> str | None:
        """A name or term that the document uses often, and of which this word, used once, is a likely slip."""
        if vocabulary.get(written, 0) > 1:
            return None
        used = filter(vocabulary.__contains__, self._namesakes(written))
        return next((word for word in used if vocabulary[word] >= 3 and not self._lexicon.knows(word)), None)

    def _possible_namesakes(self, written: str) -> tuple[str, ...]:
        if len(written) < 6 or self._lexicon.zipf(written) >= 2:
            return ()
        lower = written.lower()
        # A change at the end makes a plural or another form of the name, not a slip.
        guesses = [guess for guess in self._language.channel.undo(lower, 60) if guess[-1:] == lower[-1]]
        return tuple(match_case(guess, written) for guess in guesses)


def _ahead(word: str, corrections: list[Correction]) -> Correction:
    return Correction(word, max((correction.score for correction in corrections), default=0.0) + 3, 0.0, 1)


def _log_frequency(zipf: float) -> float:
    return (zipf - 9) * math.log(10)

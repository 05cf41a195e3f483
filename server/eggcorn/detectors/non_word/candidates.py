"""Gathers the words that an unknown one may stand for. Each source is a method; `ranking` orders what they find."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from string import ascii_lowercase

from rapidfuzz.distance import OSA, Indel

from eggcorn.detectors.non_word.derivation import is_derived
from eggcorn.language.language import Language
from eggcorn.language.terms import LEAST_PARTS_TO_OFFER
from eggcorn.language.word_index import TrigramIndex, WordIndex

LONGEST_WORD = 48
"""Nothing is sought for a longer one."""
_SHORTEST_PART = 4
_FAR_WORDS = 25_000
"""A far misspelling is only worth tracing to a common word."""
_FOUND, _FOUND_QUICKLY, _FOUND_BY_SOUND = 16, 3, 6
_TELLING_LENGTH = 8
"""A word this long is seldom one edit from another by chance, so the search need go no further."""


class CandidateSearch:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._lexicon = language.lexicon
        self._orthography = language.orthography
        self._terms = language.terms
        self._phonetics = language.phonetics
        self.sound = lru_cache(maxsize=100)(language.orthography.sound)
        self.closest = lru_cache(maxsize=10)(self._closest)
        self.rare_words = lru_cache(maxsize=10)(self._rare_words)
        self._near = lru_cache(maxsize=10)(self._near_words)

    @cached_property
    def has_word_list(self) -> bool:
        return bool(self._lexicon.candidate_list.words)

    def _closest(self, written: str) -> list[str]:
        """The few likeliest, at a fraction of the cost of all: enough to tell a slip from a name."""
        if len(written) > LONGEST_WORD:
            return []
        if not self.has_word_list:
            return self.guesses(written)
        # With a capital, a word that is near to nothing is a name.
        near = self._near(written.casefold()) or (self.far_words(written) if written.islower() else ())
        found = self._listed(written, near, _FOUND_QUICKLY) + self.same_sound(written)[:2]
        found += [*self._lexicon.meant_by(written), *self.with_apostrophe(written), *self.terms(written)]
        if len(written) >= _TELLING_LENGTH and 1 not in self._near(written.casefold()).values():
            found += self.rare_words(written)
        return _others(written, found + self.compounds(written) + self.splits(written))

    def all(self, written: str) -> list[str]:
        if len(written) > LONGEST_WORD or not self.has_word_list:
            return self.closest(written)
        near = self._near(written.casefold())
        places = {*near}
        if len(written) < _TELLING_LENGTH or 1 not in near.values():
            places |= self.by_sound(written) | self.far_words(written)
        found = [*self.closest(written), *self._listed(written, places, _FOUND), *self.undone(written)]
        # What sounds just the same is kept, however few letters it shares: fisikle.
        found += self.same_sound(written)
        if len(written) >= _TELLING_LENGTH and all(edits != 1 or at > _FAR_WORDS for at, edits in near.items()):
            found += self.rare_words(written) + self.built_terms(written)
        found += [other for word in self.closest(written) for other in self.with_apostrophe(word)]
        stem, clitic = self._orthography.split_clitic(written)
        if clitic:
            found += [word + clitic.lower() for word in self.closest(stem) if word.isalpha()]
        return _others(written, found)

    def same_sound(self, written: str) -> list[str]:
        places = self._places_by_sound.get(self.sound(written.casefold()), [])[:_FOUND_BY_SOUND]
        return self._existing([self._lexicon.candidate_list.words[place] for place in places])

    def by_sound(self, written: str) -> set[int]:
        sound, (sounds, index) = self.sound(written.casefold()), self._sound_index
        alike = index.within(sound, 0 if len(sound) < 2 else 1 if len(sound) < 7 else 2)
        return {place for at in alike for place in self._places_by_sound[sounds[at]][:_FOUND_BY_SOUND]}

    def far_words(self, written: str) -> set[int]:
        """Those three edits away, or with many of its trigrams."""
        if len(written) < 7:
            return set()
        letters, trigrams = self._far_indexes
        return {*letters.within(written.casefold(), 3), *trigrams.most_alike(written.casefold(), 20)}

    def terms(self, written: str) -> list[str]:
        """The commonest terms that are one edit away."""
        terms, index = self._term_index
        near = index.within(written.casefold(), 1)
        return [terms[place] for place in sorted(near) if near[place]][:2]

    def splits(self, written: str) -> list[str]:
        """Two common words with the space between them lost."""
        lexicon, word = self._lexicon, written.lower()
        scored = []
        for cut in range(1, len(word)):
            left, right = word[:cut], word[cut:]
            rarer = min(lexicon.zipf(left), lexicon.zipf(right))
            if rarer >= (5.0 if min(cut, len(right)) < 3 else 3.0):
                pairs = [f"{a} {b}" for a in lexicon.suggestions(left) for b in lexicon.suggestions(right)]
                scored += [(rarer, pair) for pair in pairs]
        return [pair for _, pair in sorted(scored, reverse=True)[:2]]

    def compounds(self, written: str) -> list[str]:
        """For a language that joins words freely: one part is right, and the other part or the link is not."""
        word = written.lower()
        if not self._orthography.compound_links:
            return []
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        heads = [cut for cut in cuts if self._is_part(word[:cut])]
        tails = [cut for cut in cuts if self._is_part(word[cut:])]
        joined = [word[:cut] + part for cut in heads[-2:] for part in self._parts_like(word[cut:])]
        for cut in tails[:2]:
            joined += [head + word[cut:] for head in self._heads_like(word[:cut])]
        return self._existing(joined)

    def undone(self, written: str) -> list[str]:
        """Words that the dictionary builds but no frequency list holds, found by undoing one simple slip."""
        return self._existing(simple_edits(written.lower())) if self._orthography.compound_links else []

    def _rare_words(self, written: str) -> list[str]:
        """Words one edit away that are too rare for the candidate list. Hunspell is too slow for so many guesses."""
        if self._orthography.hunspell:
            return []
        return self._existing([*filter(self._lexicon.dictionary.knows, simple_edits(written.lower(), ascii_lowercase))])

    def built_terms(self, written: str) -> list[str]:
        """Regular derivations that are in use but not in the dictionary, one edit away: unintuitive, overcommitted."""
        if self._orthography.hunspell:
            return []
        word, lexicon = written.lower(), self._lexicon
        # With another last letter, it is more likely another form of the same term.
        edited = (other for other in simple_edits(word, ascii_lowercase) if other[-1] == word[-1])
        return [
            other
            for other in filter(self._is_in_use, edited)
            if is_derived(other, self._language) and lexicon.is_offerable(other) and not lexicon.meant_by(other)
        ]

    def _is_in_use(self, word: str) -> bool:
        term = self._terms.term(word)
        is_spread = term.lower_case >= LEAST_PARTS_TO_OFFER
        is_listed = term.software or is_spread or self._lexicon.dictionary.knows_as_obscure(word)
        return bool(is_listed) and not self._terms.is_known_misspelling(word)

    def guesses(self, written: str) -> list[str]:
        return [word for word in self._lexicon.dictionary.guesses(written) if not self._lexicon.is_blocklisted(word)]

    def with_apostrophe(self, written: str) -> Iterator[str]:
        word = written.lower()
        for clitic in self._orthography.clitics:
            stem = word.removesuffix(clitic[1:])
            # Any word can take a clitic in theory. The frequency list tells which do.
            if stem != word and self._lexicon.zipf(stem + clitic):
                yield from filter(self._lexicon.knows, [found + clitic for found in self._lexicon.suggestions(stem)])

    def _near_words(self, folded: str) -> dict[int, int]:
        return self._letter_index.within(folded, 1 if len(folded) <= 3 else 2)

    def _existing(self, guesses: list[str]) -> list[str]:
        return [word for guess in dict.fromkeys(guesses) for word in self._lexicon.suggestions(guess.casefold())]

    def _listed(self, written: str, places: Iterable[int], limit: int) -> list[str]:
        """The likeliest of these words of the candidate list, by a rough measure that is cheaper than the channel."""
        words, sounds = self._lexicon.candidate_list
        folded = written.casefold()
        sound = self.sound(folded)

        def cost(place: int) -> float:
            word = words[place]
            distance = 1.3 * Indel.distance(folded, word) + 0.85 * OSA.distance(sound, sounds[place])
            return distance + 1.2 * math.log(place + 30) + 1.5 * (word[0] != folded[0]) - 0.85 * len(word)

        found: list[str] = []
        for place in sorted(places, key=cost)[: 4 * limit]:
            found += self._lexicon.suggestions(words[place])
            if len(found) >= limit:
                break
        return found

    def _is_part(self, part: str) -> bool:
        # A long part may itself be a compound that no list holds.
        plausible = len(part) >= 12 or self._lexicon.zipf(part) >= 2.5
        return plausible and bool(self._lexicon.suggestions(part.casefold()))

    def _parts_like(self, part: str) -> list[str]:
        near = self._letter_index.within(part.casefold(), 1 + (len(part) > 7))
        return [word.lower() for word in self._listed(part, near, 2)]

    def _heads_like(self, head: str) -> Iterator[str]:
        links = self._orthography.compound_links
        stems = [head.removesuffix(link) for link in links if head.endswith(link)]
        for stem in filter(self._is_part, stems):
            yield from (stem + link for link in links)
        yield from self._parts_like(head)

    @cached_property
    def _letter_index(self) -> WordIndex:
        return WordIndex(self._lexicon.candidate_list.words)

    @cached_property
    def _far_indexes(self) -> tuple[WordIndex, TrigramIndex]:
        words = self._lexicon.candidate_list.words[:_FAR_WORDS]
        return WordIndex(words), TrigramIndex(words)

    @cached_property
    def _places_by_sound(self) -> dict[str, list[int]]:
        """An irregular word is listed twice: as its letters suggest, and as it is said."""
        places, irregular = defaultdict(list), self._phonetics.irregular_sounds
        words, sounds = self._lexicon.candidate_list
        for place, (word, sound) in enumerate(zip(words[:_FAR_WORDS], sounds, strict=False)):
            places[sound].append(place)
            if word in irregular:
                places[irregular[word]].append(place)
        return dict(places)

    @cached_property
    def _sound_index(self) -> tuple[list[str], WordIndex]:
        sounds = list(self._places_by_sound)
        return sounds, WordIndex(sounds)

    @cached_property
    def _term_index(self) -> tuple[list[str], WordIndex]:
        return list(self._terms.offered.values()), WordIndex(list(self._terms.offered))


def simple_edits(word: str, letters: str = "") -> list[str]:
    """The word with a letter dropped, doubled or swapped with the next, or with one of `letters` put in or for it."""
    edited = []
    for at, letter in enumerate(word):
        head, tail = word[:at], word[at + 1 :]
        edited += [head + tail, head + letter + letter + tail, head + tail[:1] + letter + tail[1:]]
        edited += [head + other + rest for other in letters for rest in (tail, letter + tail)]
    return [other for other in dict.fromkeys(edited) if other != word]


def _others(written: str, found: list[str]) -> list[str]:
    return [word for word in dict.fromkeys(found) if word != written]

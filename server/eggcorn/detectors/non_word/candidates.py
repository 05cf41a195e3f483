"""Gathers the words that an unknown one may stand for. Each source is a method; `ranking` orders what they find."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA, Indel

from eggcorn.language.language import Language
from eggcorn.language.word_index import TrigramIndex, WordIndex

LONGEST_WORD = 48
"""Nothing is sought for a longer one."""
_SHORTEST_PART = 4
_FAR_WORDS = 20_000
"""A far misspelling is only worth tracing to a common word."""
_FOUND, _FOUND_QUICKLY = 15, 3


class CandidateSearch:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._orthography = language.orthography
        self.closest = lru_cache(maxsize=10)(self._closest)

    def _closest(self, written: str) -> list[str]:
        """The few likeliest, at a fraction of the cost of all: enough to tell a slip from a name."""
        if len(written) > LONGEST_WORD:
            return []
        if not self._lexicon.candidate_list.words:
            return self.guesses(written)
        found = self._listed(written, self.by_letters(written, min(2, _reach(written))), _FOUND_QUICKLY)
        found += [*self._lexicon.meant_by(written), *self.with_apostrophe(written)]
        return _others(written, found + self.compounds(written) + self.splits(written))

    def all(self, written: str) -> list[str]:
        if len(written) > LONGEST_WORD or not self._lexicon.candidate_list.words:
            return self.closest(written)
        places = self.by_letters(written, _reach(written)) | self.by_sound(written) | self.by_trigrams(written)
        found = [*self.closest(written), *self._listed(written, places, _FOUND), *self.undone(written)]
        # What sounds just the same is kept, however few letters it shares: fisikle.
        found += self._listed(written, self.by_sound(written, exactly=True), 2)
        stem, clitic = self._orthography.split_clitic(written)
        if clitic:
            found += [word + clitic.lower() for word in self.closest(stem) if word.isalpha()]
        return _others(written, found)

    def by_letters(self, written: str, edits: int) -> set[int]:
        return set(self._letter_index.within(written.casefold(), edits))

    def by_sound(self, written: str, exactly: bool = False) -> set[int]:
        sound = self._orthography.sound(written.casefold())
        return set(self._sound_index.within(sound, 0 if exactly or len(sound) < 3 else 1 if len(sound) < 7 else 2))

    def by_trigrams(self, written: str) -> set[int]:
        return set(self._trigram_index.most_alike(written.casefold(), 20))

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

    def guesses(self, written: str) -> list[str]:
        return [word for word in self._lexicon.dictionary.guesses(written) if not self._lexicon.is_blocklisted(word)]

    def with_apostrophe(self, written: str) -> Iterator[str]:
        word = written.lower()
        for clitic in self._orthography.clitics:
            stem = word.removesuffix(clitic[1:])
            # Any word can take a clitic in theory. The frequency list tells which do.
            if stem != word and self._lexicon.zipf(stem + clitic):
                yield from filter(self._lexicon.knows, [found + clitic for found in self._lexicon.suggestions(stem)])

    def _existing(self, guesses: list[str]) -> list[str]:
        return [word for guess in dict.fromkeys(guesses) for word in self._lexicon.suggestions(guess.casefold())]

    def _listed(self, written: str, places: set[int], limit: int) -> list[str]:
        """The likeliest of these words of the candidate list, by a rough measure that is cheaper than the channel."""
        words, sounds = self._lexicon.candidate_list
        folded = written.casefold()
        sound = self._orthography.sound(folded)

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
        return [word.lower() for word in self._listed(part, self.by_letters(part, 1 + (len(part) > 7)), 2)]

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
    def _sound_index(self) -> WordIndex:
        return WordIndex(self._lexicon.candidate_list.sounds)

    @cached_property
    def _trigram_index(self) -> TrigramIndex:
        return TrigramIndex(self._lexicon.candidate_list.words[:_FAR_WORDS])


def simple_edits(word: str, letters: str = "") -> list[str]:
    """The word with a letter dropped, doubled or swapped with the next, or with one of `letters` put in or for it."""
    edited = []
    for at, letter in enumerate(word):
        head, tail = word[:at], word[at + 1 :]
        edited += [head + tail, head + letter + letter + tail, head + tail[:1] + letter + tail[1:]]
        edited += [head + other + rest for other in letters for rest in (tail, letter + tail)]
    return [other for other in dict.fromkeys(edited) if other != word]


def _reach(written: str) -> int:
    return 1 if len(written) <= 3 else 2 if len(written) <= 6 else 3


def _others(written: str, found: list[str]) -> list[str]:
    return [word for word in dict.fromkeys(found) if word != written]

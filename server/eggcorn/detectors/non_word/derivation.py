"""Whether an unknown word is built from known ones in a regular way, as new terms are."""

from eggcorn.language.language import Language

_SHORTEST_STEM = 4
_SHORTEST_NOUN = 5


def stems(word: str, language: Language) -> list[str]:
    """What is left without one prefix or suffix."""
    orthography = language.orthography
    found = [word.removeprefix(prefix) for prefix in orthography.prefixes if word.startswith(prefix)]
    found += [word.removesuffix(ending) + tail for ending, tail in orthography.suffixes if word.endswith(ending)]
    # The last letter is doubled before an ending: diffable, greppable.
    found += [stem[:-1] for stem in found if stem[-1:] == stem[-2:-1] and word.startswith(stem)]
    return [stem for stem in found if len(stem) >= _SHORTEST_STEM]


def is_derived(word: str, language: Language, steps: int = 3) -> bool:
    """A known word with up to `steps` prefixes and suffixes: retokenize, unparseable."""
    return any(
        language.lexicon.knows(stem) or (steps > 1 and is_derived(stem, language, steps - 1))
        for stem in stems(word, language)
    )


def is_misbuilt(word: str, correction: str, language: Language) -> bool:
    """Whether the dictionary joins this stem and ending in another way: defineable, expressable, stablely."""
    sound = language.orthography.sound
    if language.orthography.consonants(sound(word)) != language.orthography.consonants(sound(correction)):
        return False
    known = filter(language.lexicon.knows, stems(word, language))
    return any(len(correction) > len(stem) and correction.startswith(stem[:-1]) for stem in known)


def is_compound(word: str, language: Language) -> bool:
    """Two everyday words joined: typechecker."""

    def is_part(part: str) -> bool:
        return language.lexicon.zipf(part) >= (3.0 if len(part) > 3 else 4.3) and bool(
            language.lexicon.suggestions(part)
        )

    return any(is_part(word[:cut]) and is_part(word[cut:]) for cut in range(3, len(word) - 2))


def is_noun_compound(word: str, language: Language) -> bool:
    """Two nouns and a link, in a language that joins words freely. Hunspell lacks many: Mobilitätsdaten."""
    knows, links = language.lexicon.knows, language.orthography.compound_links
    return word.istitle() and any(
        knows(word[cut:].capitalize()) and knows(word[: cut - len(link)])
        for cut in range(_SHORTEST_NOUN, len(word) - _SHORTEST_NOUN + 1)
        for link in links
        if word.endswith(link, 0, cut)
    )

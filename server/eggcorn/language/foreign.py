"""Recognises text in another language, which is passed over.

A sentence full of misspellings must not count as foreign, so unknown words alone are never enough: the sentence must
also have another language's commonest words, another script, or words that resemble nothing in the dictionary.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from eggcorn.language.language import DATA, Language
from eggcorn.text.sentence import Sentence, Word

FILE = DATA / "commonest-words.txt"


def is_foreign_word(word: str) -> bool:
    """Whether an unknown word is among the commonest of some language."""
    return word.casefold() in _languages_by_word()


def in_other_script(word: str, language: Language) -> bool:
    script = language.orthography.script
    if not script or word.isascii():
        return False
    return not any(script in unicodedata.name(letter, "") for letter in word)


def is_foreign_sentence(
    sentence: Sentence, unknown: Sequence[Word], language: Language, is_near_a_word: Callable[[str], bool]
) -> bool:
    size = len(sentence.words)
    if len(unknown) < 2 or 5 * len(unknown) < size:
        return False
    if 2 * sum(in_other_script(word.text, language) for word in unknown) > size:
        return True
    strange = [word.text for word in unknown if word.text.islower()]
    # A name such as Al or Van is no evidence.
    distinct = {word.text.casefold() for word in sentence.words if word.text.islower() or word is sentence.words[0]}
    votes = Counter(code for word in distinct for code in _languages_by_word().get(word, ()))
    own = votes.pop(language.code, 0) if language.code in _commonest_words() else size - len(unknown)
    lead = max(votes.values(), default=0) - max(1, own)
    if lead > 0:
        # "Dont" and "on" are French, but a lead of one is too little if all the rest are near words of our own.
        return bool(strange) and (lead > 1 or not all(map(is_near_a_word, strange)))
    if size < 4 or 2 * len(unknown) <= size or len(strange) < 3 or 4 * own > size:
        return False
    return 2 * sum(map(is_near_a_word, strange)) < len(strange)


@cache
def _commonest_words() -> dict[str, list[str]]:
    return {code: words for code, *words in map(str.split, FILE.read_text(encoding="utf-8").splitlines())}


@cache
def _languages_by_word() -> dict[str, list[str]]:
    languages = defaultdict(list)
    for code, words in _commonest_words().items():
        for word in words:
            languages[word].append(code)
    return dict(languages)

"""Letter case: a suggestion takes the case of the word that it replaces."""

from eggcorn.text.sentence import Sentence


def is_all_caps(word: str) -> bool:
    return len(word) > 1 and word.isupper()


def match_case(candidate: str, written: str) -> str:
    """Raise the candidate's case to the written word's. A capital of its own, as in "I'm" or "Paris", stays."""
    if is_all_caps(written):
        return candidate.upper()
    if written[:1].isupper():
        return candidate[:1].upper() + candidate[1:]
    return candidate


def recased(sentence: Sentence) -> Sentence:
    """A sentence in capitals, as it would usually be written. Models read capitals badly."""
    text = sentence.text.capitalize()
    if not sentence.text.isupper() or len(text) != len(sentence.text):
        return sentence
    return Sentence(text, tuple(word._replace(text=text[word.start : word.end]) for word in sentence.words))

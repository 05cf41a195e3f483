"""Splits a passage into sentences and words with spaCy's tokenizer and sentencizer.

spaCy's stock rules split contractions, and typos with them (do|nt), so the tokenizer has rules of ours: a token is
a run of letters and digits with its inner apostrophes, or one mark. From the language come only its abbreviations.
"""

import re
import threading
from collections.abc import Iterator
from itertools import pairwise

from spacy.attrs import IDX, IS_PUNCT, LENGTH
from spacy.lang.lex_attrs import is_punct
from spacy.pipeline import Sentencizer
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import get_lang_class
from spacy.vocab import Vocab

from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.spans import Span
from eggcorn.text.opaque import FILLER, blank_out
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence, Word

LONGEST_SENTENCE = 500
"""In characters. A longer one is cut, at a space if it has one, so that it fits the model's window."""

_LARGEST_VOCABULARY = 100_000
_MARK = r"[^\w']|(?<!\w)'|'(?!\w)"
_APOSTROPHE = re.compile(r"[’ʼ]|(?<=\w)[‘´`](?=\w)")
_SPACE = re.compile(r"[^\S ]|[\x00-\x1f\u200b\ufeff]")
_UNDERSCORE_EMPHASIS = re.compile(r"(?<!\w)_([^\W_]+(?: [^\W_]+){0,9})_(?!\w)")
_INITIALS = re.compile(r"(?!I\.$)(?:[A-Z]\.)+")


class Segmenter:
    def __init__(self, language: str) -> None:
        self._abbreviations = _abbreviations(language)
        self._sentencizer = Sentencizer()
        self._tokenizer = _new_tokenizer()
        self._lock = threading.Lock()

    def sentences(self, passage: str) -> tuple[Sentence, ...]:
        text = _normalised(passage)
        doc = self._tokenize(text)
        tokens = [(start, start + length) for start, length in doc.to_array([IDX, LENGTH]).tolist()]
        starts = self._sentence_starts(text, tokens, self._sentencizer.predict([doc])[0])
        found = (_sentence(text, tokens[first:last]) for first, last in pairwise([*starts, len(tokens)]))
        return tuple(sentence for sentence in found if sentence.words)

    def _tokenize(self, text: str) -> Doc:
        with self._lock:
            # spaCy keeps every string that it has seen, half-typed words too.
            if len(self._tokenizer.vocab) > _LARGEST_VOCABULARY:
                self._tokenizer = _new_tokenizer()
            doc: Doc = self._tokenizer(text)
            return doc

    def _sentence_starts(self, text: str, tokens: list[Span], guesses: list[bool]) -> Iterator[int]:
        """Yield the index of each sentence's first token."""
        yield 0
        first = run = previous_run = 0
        for index, (start, _) in enumerate(tokens):
            if index and text[start - 1] == " ":
                previous_run, run = run, index
            if run == first and start - tokens[first][0] > LONGEST_SENTENCE:
                first = run = index
                yield first
            if run == first:
                continue
            run_start = tokens[run][0]
            if start - tokens[first][0] > LONGEST_SENTENCE or (
                guesses[index] and self._is_break(text[tokens[previous_run][0] : run_start].strip(), text[start])
            ):
                first = run
                yield first

    def _is_break(self, before: str, initial: str) -> bool:
        """Whether a sentence ends with the run `before`, given the first letter after it."""
        before = before.lstrip("([\"'“„").rstrip(")]\"'”“»*")
        if before[-1:] not in self._sentencizer.punct_chars or initial.islower() or initial.isdigit():
            return False
        return not (_INITIALS.fullmatch(before) or before in self._abbreviations)


def _abbreviations(language: str) -> frozenset[str]:
    try:
        exceptions = get_lang_class(language).Defaults.tokenizer_exceptions
    except ImportError:
        return frozenset()
    return frozenset(text for text in exceptions if text.endswith("."))


def _new_tokenizer() -> Tokenizer:
    return Tokenizer(
        Vocab(lex_attr_getters={IS_PUNCT: is_punct}),
        # spaCy copies the rest of a run for each prefix that it takes off, so a long run is left to the infix rule.
        prefix_search=re.compile(r"\W(?!.{100})").match,
        infix_finditer=re.compile(_MARK).finditer,
    )


def _normalised(passage: str) -> str:
    """Every replacement here keeps the offsets."""
    text = _SPACE.sub(" ", _APOSTROPHE.sub("'", passage))
    if "_" in text:
        text = _UNDERSCORE_EMPHASIS.sub(r"*\1*", text)
    return blank_out(text).replace(PLACEHOLDER, FILLER)


def _sentence(text: str, tokens: list[Span]) -> Sentence:
    reading, words = "", []
    for start, end in tokens:
        token = text[start:end]
        if token[0] == " ":
            continue
        if reading and text[start - 1] == " ":
            reading += " "
        if _is_word(token):
            words.append(Word(token, len(reading), start))
        elif FILLER in token:
            token = PLACEHOLDER_READING + ("'s" if token.endswith("'s") else "")
        reading += token
    return Sentence(reading, tuple(words))


def _is_word(token: str) -> bool:
    """Letters only, and no capital after a small letter, as an identifier or a brand has."""
    if token.isalpha():
        return token[1:].islower() or token.isupper() or token[1:] == token[1:].lower()
    return "'" in token and all(map(_is_word, token.split("'")))

"""Proposes the slips that need no search for another word: a repeated, extra or missing word, and a for an.

A plain rule finds repeated words and articles, and the tagger excuses "had had" and "option a is".
"""

import re
from collections.abc import Collection, Iterator

from eggcorn.detectors.real_word.usage import Usage
from eggcorn.detectors.tagger.proposal import LEAST_ODDS, Features, Proposal, odds_features, place_features
from eggcorn.finding import Code
from eggcorn.model.tagging import Suspect, Tagging
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence, Word

_NEXT_UNIT = re.compile(r""" ["“'(]?(\w+)(\.\w|-)?""")
_MOST_BEHIND = 2.5


def propose_slips(
    sentence: Sentence, tagging: Tagging, usage: Usage, little_words: Collection[str]
) -> Iterator[Proposal]:
    text, words = sentence.text, sentence.words
    for index, word in enumerate(words):
        lower, suspect = word.text.lower(), tagging.suspects.get(word.start)
        if lower in usage.articles:
            yield from _article(sentence, word, tagging, usage)
        before = words[index - 1] if index and text[words[index - 1].end : word.start] == " " else None
        if before and before.text.lower() == lower and lower not in usage.said_twice:
            yield from _repeated(sentence, before, word, tagging, little_words)
        if suspect and suspect.doubt.delete > LEAST_ODDS and lower in map(str.lower, little_words):
            after = next((each for each in words[index + 1 : index + 2] if text[word.end : each.start] == " "), None)
            yield from _extra(sentence, (before, word, after), suspect.doubt.delete)
    for start, doubted in tagging.suspects.items():
        if doubted.insertions and text[start - 1 : start] == " ":
            yield from _missing(sentence, start, doubted)


def _missing(sentence: Sentence, start: int, suspect: Suspect) -> Iterator[Proposal]:
    """It marks the word after the gap or, if a number or a placeholder stands there, the one before."""
    after = next((word for word in sentence.words if word.start == start), None)
    marked = after or next((word for word in sentence.words if word.end + 1 == start), None)
    for inserted, choice in suspect.insertions:
        if marked and suspect.doubt.missing + choice > LEAST_ODDS and choice > suspect.insertions[0][1] - _MOST_BEHIND:
            features = odds_features(suspect.doubt.missing, choice) | {"before no word": not after}
            fix = f"{inserted} {marked.text}" if after else f"{marked.text} {inserted}"
            yield _proposal("missing-word", sentence, (marked,), fix, f"> {inserted}", features)


def _article(sentence: Sentence, word: Word, tagging: Tagging, usage: Usage) -> Iterator[Proposal]:
    following, doubt = _NEXT_UNIT.match(sentence.text, word.end), tagging.doubt(word.start)
    is_attached = sentence.text[word.start - 1 : word.start] not in ("", " ", '"', "“", "(")
    if not following or not doubt or is_attached or following[1] == PLACEHOLDER_READING:
        return
    is_letter = len(word.text) == 1 and word.text.isupper() and sentence.text[: word.start].rstrip()[-1:].isalpha()
    wanted = "" if is_letter else usage.article_before(following[1])
    if wanted != word.text.lower() and (wanted or doubt.replace > LEAST_ODDS):
        [other] = set(usage.articles) - {word.text.lower()}
        features: Features = {"by rule": bool(wanted), "odds": max(-3, min(doubt.replace, 3))}
        proposal = _proposal("article", sentence, (word,), match_case(other, word.text), f"> {other}", features)
        yield proposal._replace(note=usage.notes.get("article"), may_be_sure=bool(wanted))


def _repeated(
    sentence: Sentence, first: Word, second: Word, tagging: Tagging, little_words: Collection[str]
) -> Iterator[Proposal]:
    doubts = tagging.doubt(first.start), tagging.doubt(second.start)
    if doubts[0] and doubts[1]:
        odds = max(doubts[0].delete, doubts[1].delete)
        features: Features = {"odds": min(odds, 2)}
        features |= {"little word": first.text.lower() in little_words, "capitals": second.text.istitle()}
        pair = f"{first.text} {first.text} >".lower()
        proposal = _proposal("repeated-word", sentence, (first, second), first.text, pair, features)
        # "To to" may be meant for "to do", and then one copy too few is as wrong.
        yield proposal._replace(may_be_sure=max(doubts[0].replace, doubts[1].replace) < odds - 4)


def _extra(sentence: Sentence, around: tuple[Word | None, Word, Word | None], odds: float) -> Iterator[Proposal]:
    before, word, after = around
    if word.text.lower() in (other.text.lower() for other in (before, after) if other):
        return
    pair, features = f"{word.text} >".lower(), odds_features(odds)
    if after:
        kept = match_case(after.text, word.text) if word == sentence.words[0] and word.text != "I" else after.text
        yield _proposal("extra-word", sentence, (word, after), kept, pair, features)
    elif before:
        yield _proposal("extra-word", sentence, (before, word), before.text, pair, features)


def _proposal(
    code: Code, sentence: Sentence, words: tuple[Word, ...], replacement: str, pair: str, features: Features
) -> Proposal:
    return Proposal(code, words, replacement, pair, features | place_features(sentence, words))

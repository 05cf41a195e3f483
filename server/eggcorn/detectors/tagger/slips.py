"""Proposes the slips that need no search for another word: a repeated, extra or missing word, and a for an.

A plain rule finds repeated words and articles, and the tagger excuses "had had" and "option a is".
"""

import re
from collections.abc import Collection, Iterator

from eggcorn.detectors.real_word.usage import Usage
from eggcorn.detectors.tagger.proposal import LEAST_ODDS, Features, Proposal, odds_features, place_features
from eggcorn.finding import Code
from eggcorn.model.tagging import Tagging
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence, Word

_NEXT_UNIT = re.compile(r""" ["“'(]?(\w+)(\.\w|-)?""")
_MOST_BEHIND = 2.5


def propose_slips(
    sentence: Sentence, tagging: Tagging, usage: Usage, little_words: Collection[str]
) -> Iterator[Proposal]:
    text, words = sentence.text, sentence.words
    for word, following in zip(words, [*words[1:], None], strict=True):
        if word.text.lower() in usage.articles:
            yield from _article(sentence, word, tagging, usage)
        if following and word.text.lower() == following.text.lower() and text[word.end : following.start] == " ":
            yield from _repeated(sentence, word, following, tagging, little_words)
    if not tagging.suspects:
        return
    starting, ending = {word.start: word for word in words}, {word.end + 1: word for word in words}
    for start, suspect in tagging.suspects.items():
        word = starting.get(start)
        before = ending.get(start) if text[start - 1 : start] == " " else None
        if suspect.doubt.delete > LEAST_ODDS and word and word.text.lower() in map(str.lower, little_words):
            after = starting.get(word.end + 1) if text.startswith(" ", word.end) else None
            yield from _extra(sentence, (before, word, after), suspect.doubt.delete)
        for inserted, choice in suspect.insertions if text[start - 1 : start] == " " else ():
            if suspect.doubt.missing + choice > LEAST_ODDS and choice > suspect.insertions[0][1] - _MOST_BEHIND:
                features = odds_features(suspect.doubt.missing, choice) | {"before no word": not word}
                if word:
                    yield _proposal(
                        "missing-word", sentence, (word,), f"{inserted} {word.text}", f"> {inserted}", features
                    )
                elif before:
                    yield _proposal(
                        "missing-word", sentence, (before,), f"{before.text} {inserted}", f"> {inserted}", features
                    )


def _article(sentence: Sentence, word: Word, tagging: Tagging, usage: Usage) -> Iterator[Proposal]:
    following, doubt = _NEXT_UNIT.match(sentence.text, word.end), tagging.doubt(word.start)
    is_attached = sentence.text[word.start - 1 : word.start] not in ("", " ", '"', "“", "(")
    if not following or not doubt or is_attached or following[1] == PLACEHOLDER_READING:
        return
    wanted = usage.article_before(following[1])
    if wanted != word.text.lower() and (wanted or doubt.replace > LEAST_ODDS):
        [other] = set(usage.articles) - {word.text.lower()}
        features = odds_features(doubt.replace) | {"by rule": bool(wanted)}
        features["also extra"] = max(0, doubt.delete)
        proposal = _proposal("article", sentence, (word,), match_case(other, word.text), f"> {other}", features)
        yield proposal._replace(note=usage.notes.get("article"), may_be_sure=bool(wanted))


def _repeated(
    sentence: Sentence, first: Word, second: Word, tagging: Tagging, little_words: Collection[str]
) -> Iterator[Proposal]:
    doubts = tagging.doubt(first.start), tagging.doubt(second.start)
    if doubts[0] and doubts[1]:
        features = odds_features(max(doubts[0].delete, doubts[1].delete))
        features |= {"little word": first.text.lower() in little_words, "capitals": second.text.istitle()}
        pair = f"{first.text} {first.text} >".lower()
        proposal = _proposal("repeated-word", sentence, (first, second), first.text, pair, features)
        # "To to" may be meant for "to do", and then one copy too few is as wrong.
        yield proposal._replace(may_be_sure=max(doubts[0].replace, doubts[1].replace) < features["odds"] - 4)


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

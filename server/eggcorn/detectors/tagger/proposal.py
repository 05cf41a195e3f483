"""An edit that the tagger proposes, with the features that the decision weighs."""

from typing import NamedTuple

from eggcorn.finding import Code
from eggcorn.model.queries import MaskedQuery, MaskedScores
from eggcorn.text.sentence import Sentence, Word

Features = dict[str, float]

LEAST_ODDS = -3.0
"""The tagger's log odds below which an edit is not proposed."""
_WINDOW = 32
"""Tokens of context in a masked pass. Twice as many cost twice the time, and fix under 1% more."""
_LOWEST_SCORE = -30.0


class Proposal(NamedTuple):
    code: Code
    words: tuple[Word, ...]
    replacement: str
    pair: str
    """What is changed, as "then > than" or "> the". A frequent pair has a weight of its own."""
    features: Features
    note: str | None = None
    may_be_sure: bool = False
    topic_word: str = ""

    def masked_query(self, sentence: Sentence) -> MaskedQuery:
        return rival_query(sentence, self.words, self.replacement)


def rival_query(sentence: Sentence, words: tuple[Word, ...], rival: str) -> MaskedQuery:
    """Asks for the words as they are written, and then for their rival."""
    text, start, end = sentence.text, words[0].start, words[-1].end
    return MaskedQuery(text[:start], (text[start:end], rival), text[end:], _WINDOW)


def odds_features(odds: float, choice: float = 0.0) -> Features:
    """From the tagger's log odds of an edit of this kind, and the log probability of this very word."""
    odds += choice
    return {"odds": odds, "odds above 1": max(odds, 1) - 1, "odds above 4": max(odds, 4) - 4, "choice": choice}


def place_features(sentence: Sentence, words: tuple[Word, ...]) -> Features:
    text, start, end = sentence.text, words[0].start, words[-1].end
    before, after = text[max(0, start - 3) : start], text[end : end + 3]
    return {
        "fragment": max(0, 8 - len(sentence.words)),
        "no stop": text[-1].isalnum(),
        "first word": words[0] == sentence.words[0],
        "last word": words[-1] == sentence.words[-1],
        "capital": words[0] != sentence.words[0] and any(word.text[0].isupper() for word in words),
        "in compound": before.endswith(("-", "/")) or after.startswith(("-", "/")),
        "beside quotation mark": any(mark in before + after for mark in '"“”„'),
    }


def masked_features(scores: MaskedScores) -> Features:
    """From the answer to `Proposal.masked_query`."""
    written, meant = (max(score, _LOWEST_SCORE) for score in scores.comparable)
    ratio, more_tokens = max(-8, min(meant - written, 14)), scores.tokens[1] - scores.tokens[0]
    return {
        "ratio": ratio,
        "ratio above 0": max(ratio, 0),
        "ratio above 5": max(ratio, 5) - 5,
        "more tokens": max(more_tokens, 0),
        "fewer tokens": max(-more_tokens, 0),
        "masked score": max(meant, -12),
        "outsider's lead": max(0, min(scores.best - meant, 6)),
    }

"""Everything that the confidence model weighs about one candidate, once the masked passes are in."""

from collections.abc import Iterator

from eggcorn.detectors.real_word.screen import FEATURES, Screened
from eggcorn.detectors.real_word.traits import ErrorType, slip_between
from eggcorn.language.language import Language
from eggcorn.model.queries import MaskedQuery, MaskedScores
from eggcorn.text.sentence import PLACEHOLDER_READING, Sentence

WINDOW = 36
"""Tokens of context in a masked pass. Twice as many cost twice the time, and fix under 1% more."""

_LOWEST_SCORE = -40.0


def query_for(screened: Screened, sentence: Sentence) -> MaskedQuery:
    text, (start, end, words) = sentence.text, screened.site.spot
    return MaskedQuery(text[:start], (text[start:end], *(words[pick] for pick in screened.picks)), text[end:], WINDOW)


def evidence_for(
    screened: Screened, sentence: Sentence, scores: MaskedScores, language: Language
) -> Iterator[tuple[int, dict[str, float]]]:
    """Named features for each pick that is still in the running, with its place among the gap's words.

    A pick drops out unless the model prefers it to the written word, so that a fix is not followed by its reverse.
    Apostrophes are exempt: the model will put "its" where "it's" belongs, and their probes know better.
    """
    choices = screened.site.choices
    written_score, *candidate_scores = (max(score, _LOWEST_SCORE) for score in scores.comparable)
    for row, pick in enumerate(screened.picks):
        word, score = choices.words[pick], candidate_scores[row]
        ratio, extra_tokens = score - written_score, scores.tokens[row + 1] - scores.tokens[0]
        slip = slip_between(choices.written, word)
        is_letters, is_apostrophe = (
            slip is ErrorType.LETTERS,
            slip in (ErrorType.MISSING_APOSTROPHE, ErrorType.EXTRA_APOSTROPHE),
        )
        if not (scores.tokens[0] and scores.tokens[row + 1] and (ratio > 0 or is_apostrophe)):
            continue
        features = dict(zip(FEATURES, screened.features[row].tolist(), strict=True))
        if features["unlisted_possessive"] and not sentence.text.startswith((" ", "-"), screened.site.spot.end):
            continue  # There is nothing to possess.
        is_known_pair = features["listed"] or features["homophone"] or not is_letters
        channel = 0.0 if is_known_pair else language.channel.log_probability(choices.written, word)
        evidence = {
            **features,
            **_surroundings(screened, sentence, language),
            "channel": channel,
            "ratio": ratio,
            "ratio_up_to_3": min(ratio, 3),
            "ratio_up_to_7": min(ratio, 7),
            "ratio_up_to_11": min(ratio, 11),
            "ratio_by_known_pair": ratio * is_known_pair,
            "ratio_by_apostrophe": ratio * is_apostrophe,
            "ratio_by_space": ratio * (slip is ErrorType.SPACE),
            "ratio_up_to_0": min(ratio, 0),
            "any_probe_by_apostrophe": features["any_probe"] * is_apostrophe,
            "any_probe_by_written_littleness": features["any_probe"] * features["written_littleness"],
            "rarer_than_candidate": max(0, features["candidate_zipf"] - features["written_zipf"] - 1),
            "ratio_by_written_littleness": ratio * features["written_littleness"],
            "more_tokens": max(extra_tokens, 0),
            "fewer_tokens": max(-extra_tokens, 0),
            "candidate_score": score,
            "outsider_score": scores.best,
            "outsider_lead": min(scores.best - score, 6),
            "outsider_lead_by_known_pair": min(scores.best - score, 6) * is_known_pair,
        }
        yield row + 1, evidence


def _surroundings(screened: Screened, sentence: Sentence, language: Language) -> dict[str, float]:
    words, (start, end, _) = screened.site.words, screened.site.spot
    at = sentence.words.index(words[0])
    beside = [*sentence.words[max(0, at - 1) : at], *sentence.words[at + len(words) : at + len(words) + 1]]
    before, after = sentence.text[max(0, start - 3) : start], sentence.text[end : end + 3]
    return {
        "fragment": max(0, 8 - len(sentence.words)),
        "first_word": at == 0,
        "last_word": words[-1] == sentence.words[-1],
        "in_compound": before.endswith(("-", "/")) or after.startswith(("-", "/")),
        "beside_stand_in": PLACEHOLDER_READING in before + after,
        "beside_unknown_word": not all(language.lexicon.knows(word.text) for word in beside),
    }

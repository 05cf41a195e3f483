"""The model's answers for a fit. The masked ones are slow, so they are kept on disk."""

from collections.abc import Sequence

from tqdm import tqdm

from eggcorn.detectors.non_word.tagged import Tagged, ask_tagger
from eggcorn.model import store
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.loading import load_scorer
from eggcorn.model.queries import MaskedQuery, MaskedScores, ReplacementQuery
from training.non_word.corpus import CACHE

_BATCH = 100


def masked_answers(model: str, queries: Sequence[MaskedQuery]) -> list[MaskedScores]:
    """Each word's score is kept by itself, so that new weights, which choose other candidates, lose little."""
    scorer = load_scorer(model, threads=1)
    # The conversion's folder is named after the weights, so new weights get new answers.
    weights, answers = store.converted(model, lambda *_: None).name, []
    for first in tqdm(range(0, len(queries), _BATCH), leave=False, mininterval=5):
        batch = queries[first : first + _BATCH]
        keys = [repr((model, weights, *query._replace(words=()))) for query in batch]
        known = {key: CACHE.get(key, {}) for key in keys}
        new = [
            query._replace(words=tuple(word for word in query.words if word not in known[key]))
            for key, query in zip(keys, batch, strict=True)
        ]
        for key, query, scores in zip(keys, new, scorer.score(new), strict=True):
            for word, score, tokens in zip(query.words, scores.words, scores.tokens, strict=True):
                known[key][word] = score, tokens, scores.best
            if query.words:
                CACHE[key] = known[key]
        for key, query in zip(keys, batch, strict=True):
            scores, tokens, bests = zip(*(known[key][word] for word in query.words), strict=True)
            answers.append(MaskedScores(scores, tokens, bests[tokens.index(min(tokens))]))
    return answers


def tagger_answers(model: str, queries: Sequence[ReplacementQuery]) -> tuple[str, list[Tagged | None]]:
    """With the adapter's stamp."""
    scorer = CachedScorer(load_scorer(model, threads=1))
    if not scorer.tagger:
        raise SystemExit(f"{model} has no tagger. Leave out the stage that needs one.")
    firsts = tqdm(range(0, len(queries), _BATCH), leave=False, mininterval=5)
    return scorer.tagger, [tagged for first in firsts for tagged in ask_tagger(queries[first : first + _BATCH], scorer)]

"""The model's answers for a fit, kept on disk so that each question is asked once."""

from collections.abc import Sequence

from tqdm import tqdm

from eggcorn.model import store
from eggcorn.model.loading import load_scorer
from eggcorn.model.queries import MaskedQuery, MaskedScores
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

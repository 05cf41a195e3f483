"""Write a language's channel, and the weights of its non-word check.

    python -m training.non_word.fit DATA [--language de] [--stages ranking decision masked tagged]

Each stage builds on the shipped weights of those before it. It is fitted once without a sixth of the sources, to print
its figures on those, and then on all of them. For a new adapter, `--stages tagged` is enough.

The examples, their features and the model's answers are kept in the folder `eggcorn-training` of the user's cache.
Delete it when the data or the code of a feature changes.
"""

import argparse
import gc
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from eggcorn.detectors.non_word.check import PLAIN_TERM, NonWordCheck
from eggcorn.detectors.non_word.context import PassageContext
from eggcorn.detectors.non_word.misspelling import Misspelling
from eggcorn.detectors.non_word.term_classifier import PLAIN_SLIP
from eggcorn.detectors.non_word.weights import FILE, Perceptron, Weights, load_weights
from eggcorn.language.language import data_folder, load_language
from training.non_word.answers import masked_answers, tagger_answers
from training.non_word.channels import CrossFittedChannel, language_channel, write_channel
from training.non_word.corpus import CACHE
from training.non_word.examples import Example, read_examples, read_unseen_examples
from training.non_word.perceptrons import Table, TableBuilder, binary_loss, choice_loss, fit_perceptron, table_scores
from training.non_word.sightings import HeldOutTerms, sightings_in


class Recipe(NamedTuple):
    correct_words: int
    planted: int
    hidden_units: int
    slips_per_term: float
    """The prior odds of a slip. It sets the balance of false alarms and misses."""
    masked_slips: int
    unseen_words: int
    unseen_planted: int
    """These two are for the tagger's stage."""


RECIPES = {
    "en": Recipe(2_000_000, 4500, 16, 0.3, 3000, 500_000, 2000),
    "de": Recipe(350_000, 1200, 6, 0.3, 1200, 90_000, 500),
}
UNSEEN_SLIPS_PER_TERM = 1.3
"""Higher, since many of the "terms" that the tagger doubts are slips that the clean text still has."""
STAGES = ("ranking", "decision", "masked", "tagged")


class Fit:
    def __init__(self, data: Path, code: str) -> None:
        self._data, self._recipe, self._folder = data, RECIPES[code], data_folder(code)
        self._terms = HeldOutTerms(self._folder, sightings_in(data, code))
        self._language = replace(load_language(code), channel=CrossFittedChannel(data, code), terms=self._terms)
        self.weights = load_weights(self._folder)

    @cached_property
    def _examples(self) -> list[Example]:
        recipe = self._recipe
        examples = read_examples(self._data, self._language.code, recipe.correct_words, recipe.planted)
        return _with_prior(examples, recipe.slips_per_term)

    def ranking(self) -> None:
        check, builder = NonWordCheck(self._language, self.weights), TableBuilder()
        slips = [example for example in self._examples if example.fixes]
        for example in self._each(slips):
            written, case = example.word.text, check.surroundings(example.word, example.sentence).case
            words = check.ranker.search.all(written)
            builder.add(check.ranker.options(written, case, words), _right(example, words), example.weight)
        self._update(ranking=self._fit_choice("ranking", builder.table(), slips))

    def decision(self) -> None:
        table, examples = self._decision_table()
        self._update(decision=self._fit_binary("decision", table, examples, self._recipe.hidden_units))

    def masked(self) -> None:
        """The model is asked about every word that is in doubt, and about a sample of the plain slips."""
        table, examples = self._decision_table()
        odds = table_scores(self.weights.decision, table)[:, 0]
        is_doubtful = (odds > PLAIN_TERM) & (odds < PLAIN_SLIP)
        share = self._recipe.masked_slips / table.is_right.sum()
        is_sampled = np.random.default_rng(0).random(len(odds)) < share
        is_sampled &= table.is_right[:, 0] & (odds > PLAIN_TERM)
        chosen = np.flatnonzero(is_doubtful | is_sampled)
        suspects = zip(chosen, self._suspects([examples[at] for at in chosen]), strict=True)
        asked = {at: found for at, found in suspects if found.query}
        answers = masked_answers(self._language.orthography.model, [found.query for found in asked.values()])
        builder, used = TableBuilder(), []
        for (at, found), scores in zip(asked.items(), answers, strict=True):
            if examples[at].fixes:
                weight = examples[at].weight * (share if is_doubtful[at] else 1)
                words = [correction.word for correction in found.corrections]
                builder.add(found.ranking_features(scores), _right(examples[at], words), weight)
                used.append(examples[at])
        self._update(masked_ranking=self._fit_choice("masked ranking", builder.table(), used))
        builder, used = TableBuilder(), []
        for (at, found), scores in zip(asked.items(), answers, strict=True):
            if not found.is_plain:
                features = replace(found, weights=self.weights).decision_features(scores)
                builder.add([features], [bool(examples[at].fixes)], examples[at].weight)
                used.append(examples[at])
        self._update(masked_decision=self._fit_binary("masked decision", builder.table(), used, 4))

    def tagged(self) -> None:
        """On text that the tagger never saw, or it would be trusted too much."""
        recipe, model = self._recipe, self._language.orthography.model
        unseen = read_unseen_examples(self._data, self._language.code, recipe.unseen_words, recipe.unseen_planted)
        check = NonWordCheck(self._language, self.weights)
        examples = [each for each in self._each(_with_prior(unseen, UNSEEN_SLIPS_PER_TERM)) if _is_suspect(check, each)]
        suspects = zip(examples, self._suspects(examples), strict=True)
        asked = [(example, found) for example, found in suspects if found.query]
        scores = masked_answers(model, [found.query for _, found in asked if found.query])
        stamp, tags = tagger_answers(model, [found.tagger_query(example.sentence) for example, found in asked])
        cases = [(*pair, masked, tagged) for pair, masked, tagged in zip(asked, scores, tags, strict=True) if tagged]
        builder, used = TableBuilder(), []
        for example, found, masked, tagged in cases:
            if example.fixes:
                right = _right(example, [correction.word for correction in found.corrections])
                builder.add(found.tagged_ranking_features(masked, tagged), right, example.weight)
                used.append(example)
        ranking = self._fit_choice("tagged ranking", builder.table(), used)
        builder, used, weights = TableBuilder(), [], replace(self.weights, tagged_ranking=ranking)
        for example, found, masked, tagged in cases:
            if not found.is_plain:
                features = replace(found, weights=weights).tagged_decision_features(masked, tagged)
                builder.add([features], [bool(example.fixes)], example.weight)
                used.append(example)
        decision = self._fit_binary("tagged decision", builder.table(), used, 2)
        self._update(tagged_ranking=ranking, tagged_decision=decision, tagger=stamp)

    def _decision_table(self) -> tuple[Table, list[Example]]:
        """Kept on disk for as long as the ranking, which its features depend on, stays the same."""
        key = repr(("decision", self._language.code, len(self._examples), self.weights.ranking.outputs))
        if key not in CACHE:
            check, builder, used = NonWordCheck(self._language, self.weights), TableBuilder(), []
            for at, example in enumerate(self._each(self._examples)):
                written, around = example.word.text, check.surroundings(example.word, example.sentence)
                if _is_weighed(check, example):
                    usage = check.classifier.usage(written, around, PassageContext(example.vocabulary))
                    builder.add([check.classifier.features(written, around, usage)], [bool(example.fixes)], 1.0)
                    used.append(at)
            CACHE[key] = builder.table(), used
        table, used = CACHE[key]
        examples = [self._examples[at] for at in used]
        return table._replace(weights=np.array([example.weight for example in examples])), examples

    def _suspects(self, examples: Sequence[Example]) -> Iterator[Misspelling]:
        check = NonWordCheck(self._language, self.weights)
        for example in self._each(examples):
            word, sentence, context = example.word, example.sentence, PassageContext(example.vocabulary)
            # The cache does not know that each source has a term list of its own.
            check.classifier.suspicion.cache_clear()
            usage = check.classifier.usage(word.text, check.surroundings(word, sentence), context)
            yield check.suspect(word, sentence, context, usage._replace(shift=0.0))

    def _each(self, examples: Sequence[Example]) -> Iterator[Example]:
        for example in tqdm(examples, leave=False, mininterval=5):
            self._terms.place = example.place
            yield example

    def _fit_choice(self, name: str, table: Table, examples: Sequence[Example]) -> Perceptron:
        held_out = np.array([example.is_held_out for example in examples])
        options = {"loss": choice_loss, "hidden": self._recipe.hidden_units // 2, "l2": 1.0}
        scores = table_scores(fit_perceptron(table.rows(~held_out), **options), table)
        # The last option, that no candidate is right, is never suggested.
        scores[np.arange(len(scores)), table.is_option.sum(1) - 1] = -np.inf
        is_fixed = table.is_right[np.arange(len(scores)), scores.argmax(1)]
        _report(f"{name}: first suggestion right", examples, is_fixed & (table.is_option.sum(1) > 1))
        _report(f"{name}: among the candidates", examples, (table.is_right & np.isfinite(scores)).any(1))
        return fit_perceptron(table, **options)

    def _fit_binary(self, name: str, table: Table, examples: Sequence[Example], hidden: int) -> Perceptron:
        held_out = np.array([example.is_held_out for example in examples])
        options = {"loss": binary_loss, "hidden": hidden, "l2": 2.0, "steps": 3000}
        odds = table_scores(fit_perceptron(table.rows(~held_out), **options), table)[:, 0]
        for threshold in (PLAIN_TERM, -1, 0, 1, PLAIN_SLIP):
            _report(f"{name}: odds above {threshold}", examples, odds > threshold)
        return fit_perceptron(table, **options)

    def _update(self, **fitted: Any) -> None:
        self.weights = replace(self.weights, **fitted)
        write_weights(self._folder / FILE, self.weights)


def write_weights(path: Path, weights: Weights) -> None:
    """With a line for each feature."""
    parts = [f'"tagger": {json.dumps(weights.tagger)}']
    for field in fields(weights):
        if not isinstance(perceptron := getattr(weights, field.name), Perceptron):
            continue
        inputs = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in perceptron.inputs.items())
        parts.append(f'"{field.name}": {{"outputs": {json.dumps(perceptron.outputs)}, "inputs": {{\n{inputs}\n}}}}')
    path.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


def _with_prior(examples: Sequence[Example], slips_per_term: float) -> list[Example]:
    share = slips_per_term * sum(not each.fixes for each in examples)
    share /= sum(each.weight for each in examples if each.fixes)
    return [each._replace(weight=each.weight * share) if each.fixes else each for each in examples]


def _is_weighed(check: NonWordCheck, example: Example) -> bool:
    """False where a rule decides."""
    word, sentence = example.word, example.sentence
    is_plain = check.classifier.is_plain_slip(word.text, check.surroundings(word, sentence))
    return not (is_plain or word in check.foreign_words(sentence, check.unknown_words(sentence)))


def _is_suspect(check: NonWordCheck, example: Example) -> bool:
    around = check.surroundings(example.word, example.sentence)
    check.classifier.suspicion.cache_clear()
    odds = check.suspicion(example.word.text, around, PassageContext(example.vocabulary)).odds
    return odds > PLAIN_TERM and _is_weighed(check, example)


def _right(example: Example, words: Sequence[str]) -> list[bool]:
    right = [word.lower() in example.fixes for word in words]
    return [*right, not any(right)]


def _report(title: str, examples: Sequence[Example], cases: np.ndarray) -> None:
    by_kind = defaultdict(list)
    for example, case in zip(examples, cases, strict=True):
        if example.is_held_out:
            by_kind[example.kind].append(case)
    print(f"{title:45}", *(f"{kind} {np.mean(own):.3f} of {len(own)}" for kind, own in by_kind.items()), sep="  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", choices=RECIPES, default="en")
    parser.add_argument("--stages", choices=STAGES, nargs="+", default=STAGES)
    args = parser.parse_args()
    gc.disable()  # The examples are millions of objects without cycles.
    write_channel(args.language, language_channel(args.data, args.language, None))
    fit = Fit(args.data, args.language)
    for stage in args.stages:
        getattr(fit, stage)()


if __name__ == "__main__":
    main()

"""Write the German channel and the weights of the non-word check, or measure them by cross-validation.

    python -m training.non_word.fit_german DATA [--cross-validate] [--model NAME]

There are only a few hundred German errors, so the fit starts from the English one: its short edits stand for slips
of the finger, and its weights are the prior. Names from English news and English words are planted in the German
sentences as examples of what must pass.
"""

import argparse
import math
import random
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.non_word.weights import Weights, load_weights
from eggcorn.language.channel import Channel, Replacements
from eggcorn.language.language import data_folder, load_language
from training.non_word.channels import fit_channel, write_channel
from training.non_word.examples import (
    Example,
    Injector,
    Row,
    correct_examples,
    read_document,
    read_news,
    read_pairs,
    read_rows,
)
from training.non_word.measures import count_fixed, count_flagged, detections, is_fixed
from training.non_word.training import Model, TrainingSet, fit_weights, write_weights

FOLDS = 5
SHARE_OF_TYPING = 0.3
PLANTED_NAMES, PLANTED_LOANS = 600, 150


class GermanFit:
    def __init__(self, data: Path, model_name: str | None) -> None:
        self.language = load_language("de")
        self.model = Model(self.language, model_name)
        self.rows = read_rows(data / "de/errors/learner.jsonl", "de")
        files = sorted((data / "de/clean").iterdir())
        self.clean = [example for path in files for example in correct_examples(read_document(path, "de"))]
        self.clean_words = sum(len(path.read_text(encoding="utf-8").split()) for path in files)
        self._typing = fit_channel(read_pairs(data / "pairs/train.tsv"), window=2)
        news = (word for document in read_news(data, 2000) for sentence in document for word in sentence.words[1:])
        names = sorted({word.text for word in news if word.text.istitle()})
        loans = [word.capitalize() for word in load_language("en").lexicon.common_words()[500:8000] if len(word) > 4]
        chance = random.Random(0)
        self._strangers = chance.sample(
            [name for name in names if not self.language.lexicon.knows(name)], PLANTED_NAMES
        )
        self._strangers += chance.sample(loans, PLANTED_LOANS)

    def replacements(self, rows: Sequence[Row]) -> Replacements:
        german = fit_channel([(wrong.lower(), right.lower()) for row in rows for wrong, right in row.pairs], window=3)
        mixed: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for table, share in ((german, 1 - SHARE_OF_TYPING), (self._typing, SHARE_OF_TYPING)):
            for left, rights in table.items():
                for right, score in rights.items():
                    mixed[left][right] += share * math.exp(score)
        return {left: {right: round(math.log(p), 1) for right, p in rights.items()} for left, rights in mixed.items()}

    def weights(self, rows: Sequence[Row], clean: Sequence[Example]) -> Weights:
        """Each fifth of the rows is judged through a channel fitted on the rest, as unseen text will be."""
        training_sets = []
        for fold in range(FOLDS):
            channel = Channel(self.replacements(all_but(rows, fold)))
            correct = [example for row in rows[fold::FOLDS] for example in row.correct]
            correct += self._planted(self._strangers[fold::FOLDS], correct) + list(clean[fold::FOLDS])
            real = [example for row in rows[fold::FOLDS] for example in row.errors]
            training_sets.append(TrainingSet(replace(self.language, channel=channel), real, correct=correct))
        return fit_weights(training_sets, self.model, load_weights(data_folder("en")), l2_strength=2.0)

    def _planted(self, strangers: Sequence[str], examples: Sequence[Example]) -> list[Example]:
        nouns = [example for example in examples if example.word.text.istitle()]
        injector = Injector([], "de")
        return [
            planted._replace(fixes=frozenset())
            for name, noun in zip(strangers, random.Random(0).choices(nouns, k=len(strangers)), strict=True)
            for planted in injector.planted(name, noun.word, noun.sentence, noun.vocabulary)
        ]


def all_but(rows: Sequence[Row], fold: int) -> list[Row]:
    return [row for index, row in enumerate(rows) if index % FOLDS != fold]


def fold_of(example: Example) -> int:
    """The clean text is split by word, so that a term is never fitted on and then measured."""
    return zlib.crc32(example.word.text.lower()[:5].encode()) % FOLDS


def cross_validate(fit: GermanFit) -> None:
    fixed = unaided = alarms = 0
    sure: list[bool] = []
    for fold in range(FOLDS):
        rows = all_but(fit.rows, fold)
        weights = fit.weights(rows, [example for example in fit.clean if fold_of(example) != fold])
        check = NonWordCheck(replace(fit.language, channel=Channel(fit.replacements(rows))), weights)
        errors = [example for row in fit.rows[fold::FOLDS] for example in row.errors]
        fixed += count_fixed(check, errors, fit.model)
        unaided += count_fixed(check, errors, None)
        alarms += count_flagged(check, [example for example in fit.clean if fold_of(example) == fold])
        judged = zip(errors, detections(check, errors, fit.model), strict=True)
        sure += [is_fixed(example, detection) for example, detection in judged if detection and detection.sure]
    size = sum(row.size for row in fit.rows)
    print(f"fixed {fixed / size:.3f} of {size} ({unaided / size:.3f} without the model)")
    print(f"alarms/1000 {1000 * alarms / fit.clean_words:.2f}; sure fixes {len(sure)}, {sum(sure)} of them right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cross-validate", action="store_true")
    parser.add_argument("--model")
    args = parser.parse_args()
    fit = GermanFit(args.data, args.model)
    if args.cross_validate:
        cross_validate(fit)
    else:
        write_weights("de", fit.weights(fit.rows, fit.clean))
        write_channel("de", fit.replacements(fit.rows))


if __name__ == "__main__":
    main()

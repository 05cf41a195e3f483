"""The protocol of Zesch, Gardner and Bexte (2025) through the whole check. `eggcorn eval` measures the μ rule alone.

python -m benchmarks.protocol DATA/paper/news-balanced.tsv [ROWS]
"""

import sys
from itertools import groupby
from pathlib import Path
from random import Random

from eggcorn import Checker, Settings, Source
from eggcorn.evaluation.labelled import read_labelled
from training.metrics import Share, fold


def main(table: str, rows: str = "2000") -> None:
    trials = sorted(
        Random(0).sample(read_labelled(Path(table)), int(rows)), key=lambda trial: trial.confusion_set.members
    )
    checker, alarms, misses = Checker(), [], []
    for confusion_set, own in groupby(trials, lambda trial: trial.confusion_set):
        settings = Settings(sets=(confusion_set,), only_sets=True, mu=10, disable=frozenset({"non-word"}))
        filled = [
            (trial, word)
            for trial in own
            for word in (trial.right, *(error for error in trial.errors if fold(error) != fold(trial.right)))
        ]
        sources = [Source(trial.query.left + word + trial.query.right, settings=settings) for trial, word in filled]
        for (trial, word), findings in zip(filled, checker.check_many(sources), strict=True):
            fixes = [fold(each.suggestions[0]) for each in findings if each.start == len(trial.query.left)]
            if word == trial.right:
                alarms.append(bool(fixes))
            else:
                misses.append(not any(fix.startswith(fold(trial.right)) for fix in fixes))
    print(f"false alarms {Share(sum(alarms), len(alarms))}, misses {Share(sum(misses), len(misses))}")


if __name__ == "__main__":
    main(*sys.argv[1:])

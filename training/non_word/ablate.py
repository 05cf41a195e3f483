"""Print what each method adds to the English non-word check, as the tables of docs/accuracy.md.

    python -m training.non_word.ablate DATA [--only spelling|document|detection]

For each row of the first table the ranking is fitted afresh without the method, so that the rest can make up for it.
"""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from eggcorn.detectors.non_word import check as non_word
from eggcorn.detectors.non_word.candidates import CandidateSearch
from eggcorn.detectors.non_word.check import NonWordCheck
from eggcorn.detectors.non_word.weights import load_weights
from eggcorn.language.channel import Channel
from eggcorn.language.language import data_folder, load_language
from eggcorn.language.lexicon import Lexicon
from training.non_word.channels import fit_channel
from training.non_word.examples import (
    Example,
    Injector,
    correct_examples,
    lone_examples,
    read_document,
    read_documents,
    read_pairs,
    read_rows,
)
from training.non_word.fit_english import ranking_training_set, split_pairs
from training.non_word.measures import count_fixed, count_flagged, detections, is_fixed
from training.non_word.regression import fit_choices
from training.non_word.training import Model, judge, ranking_choices

SOUND_FEATURES = ("same sound", "edits, with the same sound", "sound edits", "consonant sound edits")


class Ablation(NamedTuple):
    name: str
    sources: Sequence[str] = ()
    """Methods of the candidate search that find nothing."""
    features: Sequence[str] = ()
    channel: str = "full"
    common_misspellings: bool = True


ABLATIONS = [
    Ablation("Everything but the model"),
    Ablation("No trigram candidates (Angell)", sources=["by_trigrams"]),
    Ablation("No sound-alike candidates (van Berkel and De Smedt)", sources=["by_sound"]),
    Ablation("Candidates by Damerau edits alone", sources=["by_sound", "by_trigrams"]),
    Ablation("No candidates with a space or apostrophe put in", sources=["splits", "with_apostrophe"]),
    Ablation("No list of habits (alot, thinked)", common_misspellings=False),
    Ablation("No pronunciation in the ranking (Toutanova and Moore)", features=SOUND_FEATURES),
    Ablation("No word frequency", features=["zipf", "unlisted"]),
    Ablation("Channel without positions", channel="no positions"),
    Ablation("Channel of single edits (Kernighan, Church and Gale), not strings (Brill and Moore)", channel="single"),
    Ablation("No learned channel: every Damerau edit costs the same", channel="plain"),
]


class Study:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._language = load_language("en")
        self._weights = load_weights(data_folder("en"))
        self._pairs, self._held_out = split_pairs(data)
        self._model = Model(self._language)
        rows = [row for path in sorted(data.glob("errors/*.jsonl")) for row in read_rows(path, "en")]
        self._errors = [example for row in rows for example in row.errors]
        self._error_count = sum(row.size for row in rows)
        self._channel = cache(self._fit_channel)

    def spelling(self) -> None:
        lone = lone_examples(read_pairs(self._data / "pairs/test.tsv"))
        training_set = ranking_training_set(self._data, self._language, self._held_out)
        for ablation in ABLATIONS:
            with ExitStack() as stack:
                for source in ablation.sources:
                    nothing = set() if source.startswith("by_") else []
                    stack.enter_context(patch.object(CandidateSearch, source, lambda *_, found=nothing, **__: found))
                if not ablation.common_misspellings:
                    stack.enter_context(patch.object(Lexicon, "meant_by", lambda *_: ()))
                language = replace(self._language, channel=self._channel(ablation.channel))
                choices = list(ranking_choices(NonWordCheck(language), training_set))
                ranking = fit_choices(choices, self._weights.ranking, 0.5, without=ablation.features)
                check = NonWordCheck(language, replace(self._weights, ranking=ranking))
                # Every unknown word is flagged, so that the rows differ by their suggestions alone.
                shares = [count_fixed(check, self._errors, None, flag_unknown=True) / self._error_count]
                shares += [count_fixed(check, lone, None, top, flag_unknown=True) / len(lone) for top in (1, 3)]
                print_row(ablation.name, *shares)

    def document(self) -> None:
        documents = list(read_documents(self._data / "fit", "en"))
        injector = Injector(self._held_out, "en")
        errors = [example for document in documents for example in injector.inject(document, 0.02)]
        language = replace(self._language, channel=self._channel("full"))
        for weight in (0.0, non_word.USED_IN_DOCUMENT / 2, non_word.USED_IN_DOCUMENT, 2 * non_word.USED_IN_DOCUMENT):
            with patch.object(non_word, "USED_IN_DOCUMENT", weight):
                check = NonWordCheck(language)
                shares = [count_fixed(check, errors, model) / len(errors) for model in (None, self._model)]
            print_row(f"Weight of the document's counts {weight}, {len(errors)} errors", *shares)

        check = NonWordCheck(language)
        correct = [example for document in documents for example in correct_examples(document)]
        terms = [e for e in correct if not check.knows(e.word.text) and e.vocabulary[e.word.text] > 3]
        slips = [slip for term in terms if len(term.word.text) > 5 for slip in injector.mistype(term)]
        print_row(
            f"Slips of the document's own terms, {len(slips)} errors", count_fixed(check, slips, None) / len(slips)
        )
        for name, seen in (("Detection with the document", lambda e: e), ("Detection without it", out_of_document)):
            alarms = 1000 * count_flagged(check, [seen(example) for example in correct]) / len(correct)
            print_row(name, count_flagged(check, [seen(example) for example in errors]) / len(errors), alarms)

    def detection(self) -> None:
        check, files = NonWordCheck(self._language), sorted((self._data / "clean").iterdir())
        clean = [example for path in files for example in correct_examples(read_document(path, "en"))]
        words = sum(len(path.read_text(encoding="utf-8").split()) for path in files)
        for name, flag_unknown, model in (
            ("As shipped", False, self._model),
            ("No masked model", False, None),
            ("Every unknown word flagged", True, self._model),
        ):
            fixed = count_fixed(check, self._errors, model, flag_unknown=flag_unknown) / self._error_count
            print_row(name, fixed, 1000 * sum(judge(check, e, flag_unknown) is not None for e in clean) / words)
        judged = zip(self._errors, detections(check, self._errors, self._model), strict=True)
        sure = [is_fixed(example, detection) for example, detection in judged if detection and detection.sure]
        print(f"Sure fixes: {len(sure)} of {self._error_count} errors, {sum(sure)} of them right")

    def _fit_channel(self, kind: str) -> Channel:
        if kind == "plain":
            channel = Channel({}, unseen=-6.0)
        else:
            window = 2 if kind == "single" else 4
            channel = Channel(fit_channel(self._pairs, window, positions=kind != "no positions"))
        channel.log_probability = cache(channel.log_probability)
        return channel


def out_of_document(example: Example) -> Example:
    return example._replace(vocabulary={example.word.text: 1})


def print_row(name: str, *figures: float) -> None:
    print("|", name, "|", " | ".join(f"{figure:.3f}" for figure in figures), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parts = ["detection", "document", "spelling"]
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    study = Study(args.data)
    for part in [args.only] if args.only else parts:
        getattr(study, part)()


if __name__ == "__main__":
    main()

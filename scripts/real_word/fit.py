"""Fit a language's real-word figures: python -m scripts.real_word.fit --help. docs/accuracy.md has the commands."""

import argparse
import json
import pickle
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from eggcorn import Checker, Settings
from eggcorn.engine import Engine
from eggcorn.spelling.language import data_folder, default_model
from eggcorn.spelling.real_word.confidence import FILE, PROBES_FILE
from eggcorn.spelling.real_word.probes import Probes
from eggcorn.spelling.real_word.screen import FEATURES
from eggcorn.spelling.real_word.sites import SiteFinder
from eggcorn.spelling.real_word.traits import TraitTable
from scripts.real_word import gather
from scripts.real_word.decision import Table, best_of_sites, fit_decision, held_out_scores, on_edited_text, rates_at
from scripts.real_word.examples import Example, clean_examples, real_examples
from scripts.real_word.injection import Injector
from scripts.real_word.probe_fit import fit_probes

ALARMS = {"low": 0.4, "normal": 1, "high": 3.2}
"""As multiples of --rate."""
SURE_LOG_ODDS = 4.0
WORDS_A_SLIP = 8
"""In the probes' sentences. The later fits have one slip a sentence."""

ABLATIONS: dict[str, Callable[[str], bool]] = {
    "Everything": lambda name: True,
    "Without a threshold per pair": lambda name: name != "pairs",
    "Without the check for a likelier outside word": lambda name: not name.startswith(("outsider", "candidate_score")),
    "Without the probes in the decision": lambda name: "probe" not in name,
    "Without the channel": lambda name: name != "channel",
    "The masked ratio alone": lambda name: name == "ratio",
}
RESTRICTIONS: dict[str, Callable[[dict[str, float]], bool]] = {
    "Listed sets only": lambda evidence: bool(evidence["listed"]),
    "Without unlisted possessives": lambda evidence: not evidence["unlisted_possessive"],
    "Without split and joined words": lambda evidence: not (evidence["wrongly_split"] or evidence["wrongly_joined"]),
}


class Gathered(NamedTuple):
    probes: Probes
    screen: dict[str, float]
    table: Table
    table_without_neighbours: Table | None


def main() -> None:
    args = _arguments()
    settings = Settings(language=args.language, model=args.model or default_model(args.language))
    if args.keep and args.keep.exists():
        gathered = Gathered(*pickle.loads(args.keep.read_bytes()))
    else:
        gathered = _gather(args, settings)
        if args.keep:
            args.keep.write_bytes(pickle.dumps(tuple(gathered)))
    table = replace(gathered.table, injected_weight=args.injected_weight)
    scores = held_out_scores(table, ABLATIONS["Everything"])
    rates = {sensitivity: rates_at(table, scores, args.rate * times) for sensitivity, times in ALARMS.items()}
    for sensitivity, own in rates.items():
        print(
            f"{sensitivity}, cross-validated at {args.rate * ALARMS[sensitivity]:.2f} alarms/1000:",
            _figures(own._asdict()),
        )
    for score, row in on_edited_text(table, best_of_sites(table, scores))[: args.alarms]:
        print(f"{score:5.1f} {row.excerpt}")
    if args.ablate:
        _ablate(table, gathered.table_without_neighbours, args.rate)
    decision = fit_decision(table.rows, table.injected_weight, ABLATIONS["Everything"])
    fitted = {
        "model": settings.model,
        "thresholds": _figures({**{name: own.threshold for name, own in rates.items()}, "sure": SURE_LOG_ODDS}),
        "screen": _figures(gathered.screen),
        "decision": _figures(decision.weights),
        "pairs": _figures(decision.pairs),
    }
    folder = args.output or data_folder(args.language)
    np.savez(folder / PROBES_FILE, **vars(gathered.probes))
    (folder / FILE).write_text(json.dumps(fitted, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--model")
    parser.add_argument("--errors", type=Path, nargs="+", required=True, help="labelled errors, as JSON lines")
    parser.add_argument("--clean", type=Path, nargs="+", required=True, help="edited text")
    parser.add_argument("--noisy", type=Path, nargs="*", default=[], help="text with some unmarked errors")
    parser.add_argument(
        "--sentences", type=int, default=3_500, help="the most from each file, and twice that for probes"
    )
    parser.add_argument("--injected-weight", type=float, default=0.05, help="of an injected error against a real one")
    parser.add_argument("--rate", type=float, default=0.22, help="alarms per 1,000 clean words, true errors included")
    parser.add_argument("--screened", type=float, default=0.011, help="the share of clean words that get masked passes")
    parser.add_argument("--ablate", action="store_true", help="also measure the fit without each of its ideas")
    parser.add_argument("--alarms", type=int, default=0, help="show so many of the strongest alarms on clean text")
    parser.add_argument("--keep", type=Path, help="a file that keeps the model's work from one run to the next")
    parser.add_argument("--output", type=Path, help="a folder other than the language's own")
    return parser.parse_args()


def _gather(args: argparse.Namespace, settings: Settings) -> Gathered:
    checker = Checker(settings)
    engine, scorer = checker.review("").engine, checker.load_model()
    finder, traits = SiteFinder(engine.language, settings, beyond_sets=True), TraitTable(engine.language)
    labelled = [real_examples(engine, file) for file in args.errors]
    real = [example for examples, _ in labelled for example in examples]
    clean, for_probes = [], []
    for file in [*args.clean, *args.noisy]:
        examples = clean_examples(engine, file)
        random.Random(0).shuffle(examples)
        # The probes could learn their sentences by heart, so the later fits get others.
        cut = min(args.sentences, len(examples) * 3 // 5)
        clean += examples[:cut]
        for_probes += examples[cut : cut + 2 * args.sentences]
    injector = Injector(engine, finder)
    # Each sentence serves twice, with other slips.
    for_probes = [injector.inject(one, 1 + len(one.sentence.words) // WORDS_A_SLIP) for one in 2 * for_probes]
    probes = fit_probes(gather.skim_all(for_probes, finder, scorer))
    injected = [one for example in clean[::3] if (one := injector.inject(example, 1)).edits]
    groups = {"real": real, "clean": clean, "injected": injected}
    skimmed = {group: gather.skim_all(examples, finder, scorer) for group, examples in groups.items()}
    features = {group: gather.features_of(own, probes, traits) for group, own in skimmed.items()}
    weights, constant = gather.fit_screen(skimmed, features, args.screened)
    suspects = {g: gather.suspects_of(skimmed[g], features[g], weights, constant, g == "injected") for g in groups}
    noisy = frozenset(file.name for file in args.noisy)

    def table(alone: bool) -> Table:
        rows = []
        for group, own in suspects.items():
            rows += gather.tabulate(group, own, gather.score_all(own, scorer, alone), engine.language)
        return Table(
            rows=rows,
            injected_weight=args.injected_weight,
            real_errors=sum(total for _, total in labelled),
            non_word_fixes=_non_word_fixes(real, engine),
            injected_errors=len(groups["injected"]),
            edited_words=sum(len(example.sentence.words) for example in clean if example.source not in noisy),
            noisy_sources=noisy,
        )

    screen = {"constant": constant, **dict(zip(FEATURES, weights.tolist(), strict=True))}
    return Gathered(probes, screen, table(alone=False), table(alone=True) if args.ablate else None)


def _non_word_fixes(examples: Sequence[Example], engine: Engine) -> int:
    """Labels call some very rare words real, such as "withing", which our lexicon leaves out."""
    fixed = 0
    for example in examples:
        for word in engine.non_word.unknown_words(example.sentence):
            edit = next((edit for edit in example.edits if edit.is_scored and edit.start == word.start), None)
            if edit and (found := engine.non_word.misspelling(word, example.sentence, example.vocabulary, False)):
                verdict = found.verdict(engine.load().score([found.gap])[0] if found.gap else None)
                fixed += any(first.lower() in map(str.lower, edit.right) for first, _ in verdict.alternatives[:1])
    return fixed


def _ablate(table: Table, without_neighbours: Table | None, rate: float) -> None:
    everything = ABLATIONS["Everything"]
    trials = [(name, table, uses) for name, uses in ABLATIONS.items()]
    if without_neighbours:
        trials.append(("Without the neighbouring sentences", replace(table, rows=without_neighbours.rows), everything))
    trials.append(("Without injected errors in the decision", replace(table, injected_weight=1e-6), everything))
    for name, keeps in RESTRICTIONS.items():
        trials.append((name, replace(table, rows=[row for row in table.rows if keeps(row.evidence)]), everything))
    for name, own, uses in trials:
        rates = rates_at(own, held_out_scores(own, uses), rate)
        print(f"| {name} | {rates.real_fixed:.3f} | {rates.injected_fixed:.3f} |")


def _figures(values: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 4) for name, value in values.items()}


if __name__ == "__main__":
    main()

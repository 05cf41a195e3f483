"""`eggcorn eval`: measure models and confusion sets on masked sentences, or on clean text with injected errors."""

import argparse
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from eggcorn.cli.files.walk import walk
from eggcorn.cli.progress import Progress
from eggcorn.cli.terminal import count_of, printable, tell
from eggcorn.config.keys import KEYS
from eggcorn.confusion.sets import ConfusionSet, read_sets, shipped_sets, write_sets
from eggcorn.errors import BadSetting, EggcornError
from eggcorn.evaluation import report
from eggcorn.evaluation.labelled import read_labelled, within_sets
from eggcorn.evaluation.outcome import outcomes
from eggcorn.evaluation.rates import Measurement, label
from eggcorn.evaluation.trial import Sample, Trial
from eggcorn.installation import install_line
from eggcorn.language.language import default_model, load_language
from eggcorn.model.torchless import import_spacy_without_torch

_MOST_SETS_NAMED = 8


class Data(NamedTuple):
    name: str
    trials: list[Trial]
    is_clean_text: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths", nargs="+", type=Path, metavar="PATH", help="a table of masked sentences, or clean documents or folders"
    )
    add("--sets", action="append", type=Path, default=[], metavar="FILE", help="measure only the sets in this file")
    add("--model", action="append", type=_setting("model"), metavar="NAME", help="repeat it to compare models")
    add("--mu", type=_setting("mu"), metavar="N", help="the threshold (default: each set's own, or else 10)")
    add("--sample", type=_count, metavar="N", help="use N rows of each table, and N uses of each set in clean text")
    add("--seed", type=int, default=0, metavar="N", help="chooses the sample (default: 0)")
    add("--false-alarms", type=_rate, default=0.005, metavar="RATE", help="what a proposed μ aims at (default: 0.005)")
    add("--write-sets", type=Path, metavar="FILE", help="save the sets with their proposed μ in this new file")
    add("--per-set", action="store_true", help="also print the rates of each set in a table of masked sentences")
    add("--format", choices=("text", "json"), default="text", help="the kind of report (default: text)")
    add("--plots", type=Path, metavar="FOLDER", help="draw the rates per set and the trade-off over μ here")
    for name, default in (("language", "en"), ("dictionary", None), ("runtime", "onnx"), ("device", "cpu")):
        add(f"--{name}", type=_setting(name), default=default, metavar=KEYS[name].metavar, help=KEYS[name].help)


def run(args: argparse.Namespace) -> int:
    models = list(dict.fromkeys(args.model or [_model_of(args.language)]))
    sets = _read_sets(args.sets)
    all_data = list(_read_data(args, sets))
    _prepare_outputs(args, models, all_data)
    measurements = [each for model in models for each in _measure(model, all_data, args)]

    if args.format == "json":
        print(json.dumps([report.as_values(each) for each in measurements], ensure_ascii=False, indent=2))
    else:
        print(*map(printable, report.as_lines(measurements, args.per_set)), sep="\n")
    if args.write_sets:
        [proposals] = (each.proposals for each in measurements if each.proposals)
        tuned = (replace(each, mu=proposals[each].mu) if each in proposals else each for each in sets or proposals)
        write_sets(tuned, args.write_sets)
        tell(f"wrote {args.write_sets}")
    if args.plots:
        _draw(measurements, args.plots)
    return 0


def _model_of(language: str) -> str:
    if model := default_model(language):
        return model
    raise BadSetting(f"there is no default model for {language}; name one with --model")


def _read_sets(paths: Sequence[Path]) -> list[ConfusionSet]:
    sets: list[ConfusionSet] = []
    for file in map(read_sets, paths):
        sets += file.sets
        for notice in file.notices:
            tell(notice)
    if paths and not sets:
        raise BadSetting("there are no sets to measure")
    return sets


def _read_data(args: argparse.Namespace, sets: Sequence[ConfusionSet]) -> Iterator[Data]:
    """Each table by itself, then all the clean text as one."""
    sample = Sample(args.sample, args.seed)
    clean: list[Path] = []
    for path in args.paths:
        trials = read_labelled(path)
        if trials is None:
            clean.append(path)
        elif trials := within_sets(trials, sets) if sets else trials:
            yield Data(path.name, sample.of(trials), is_clean_text=False)
        else:
            raise EggcornError(f"{path}: no row {'has one of the given sets' if sets else 'follows the header'}")
    if clean:
        name = clean[0].resolve().name + (f" and {len(clean) - 1} more" if clean[1:] else "")
        yield Data(name, _inject(clean, sets, sample, args), is_clean_text=True)


def _inject(paths: list[Path], sets: Sequence[ConfusionSet], sample: Sample, args: argparse.Namespace) -> list[Trial]:
    found = walk(paths, excludes=lambda _: False)
    for _, error in found.errors:
        raise error
    for path in found.unsupported:
        tell(f"{path}: not read: save it as .docx or plain text")
    language = load_language(args.language, args.dictionary)
    import_spacy_without_torch()
    from eggcorn.evaluation.injected import inject_errors

    trials = inject_errors(found.files, sets or shipped_sets(language.code), language, sample)
    if not trials:
        raise EggcornError(f"no member of any set occurs in {', '.join(map(str, paths))}")
    used = {trial.confusion_set for trial in trials}
    if unused := [label(each) for each in sets if each not in used]:
        names = ", ".join(unused[:_MOST_SETS_NAMED]) + (", …" if unused[_MOST_SETS_NAMED:] else "")
        tell(f"the text never uses {count_of(len(unused), 'set')}: {names}")
    return trials


def _prepare_outputs(args: argparse.Namespace, models: Sequence[str], all_data: Sequence[Data]) -> None:
    """Fail now, rather than after minutes of the model's work."""
    if args.write_sets:
        if len(models) > 1 or not any(data.is_clean_text for data in all_data):
            raise BadSetting("--write-sets needs clean text and one model")
        if args.write_sets.exists() or not args.write_sets.parent.is_dir():
            raise BadSetting(f"{args.write_sets}: --write-sets needs a new file's name, in a folder that exists")
    if args.plots:
        if not find_spec("matplotlib"):
            raise BadSetting(f"--plots needs matplotlib. Install it with: {install_line('plots')}")
        args.plots.mkdir(parents=True, exist_ok=True)


def _measure(model: str, all_data: Sequence[Data], args: argparse.Namespace) -> Iterator[Measurement]:
    from eggcorn.model.loading import load_scorer

    progress = Progress()
    try:
        scorer = load_scorer(model, args.runtime, args.device, progress.of_model)
        for data in all_data:
            results = []
            progress.show(f"Scoring {data.name}", 0)
            for some in outcomes(data.trials, scorer.score):
                results += some
                progress.show(f"Scoring {data.name}", len(results) / len(data.trials))
            progress.clear()
            if unspellable := sum(each.unspellable for each in results):
                tell(f"{data.name}: {model} cannot spell a member in {count_of(unspellable, 'sentence')}")
            yield Measurement(data.name, model, results, args.mu, args.false_alarms if data.is_clean_text else None)
    finally:
        progress.clear()


def _draw(measurements: Sequence[Measurement], folder: Path) -> None:
    from eggcorn.evaluation.figures import draw_sets, draw_trade_off

    for number, each in enumerate(measurements, 1):
        # The number is the row of the summary. It keeps apart two files, or two models, of one name.
        stem = re.sub(r"\W+", "-", f"{number} {Path(each.data).stem} {Path(each.model).name}")
        for draw, path in ((draw_sets, folder / f"{stem}-sets.png"), (draw_trade_off, folder / f"{stem}-mu.png")):
            draw(each, path)
            tell(f"wrote {path}")


def _setting(name: str) -> Callable[[str], object]:
    """Parse a flag as `check` does. Configuration files are not read: a measurement depends on its command alone."""

    def parse(text: str) -> object:
        try:
            return KEYS[name].parse(text, Path.cwd())
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return parse


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"Expected a whole number above 0, not {text!r}.")
    return int(text)


def _rate(text: str) -> float:
    if not re.fullmatch(r"0?\.[0-9]*[1-9][0-9]*", text):
        raise argparse.ArgumentTypeError(f"Expected a share between 0 and 1, such as 0.01, not {text!r}.")
    return float(text)

"""From a data folder to a language's shipped adapter and decision: python -m training.tagger en DATA WORK.

Each stage leaves a file in WORK and is skipped if that file is there, so a run that was stopped goes on where it was.
"""

import argparse
import os
from pathlib import Path

from training.tagger.recipe import Recipe, Run, read_recipe


def corpus(recipe: Recipe, args: argparse.Namespace) -> None:
    from training.tagger.corpus import write_corpus

    write_corpus(recipe, args.data, args.work)


def confusions(recipe: Recipe, args: argparse.Namespace) -> None:
    from training.tagger.confusions import write_confusions

    write_confusions(recipe, args.work)


def train(recipe: Recipe, args: argparse.Namespace) -> None:
    from training.tagger.train import train

    train(recipe, _run(recipe, args), args.work)


def exits(recipe: Recipe, args: argparse.Namespace) -> None:
    from training.tagger.exits import fit_exits

    fit_exits(recipe, _run(recipe, args), args.data, args.work)


def decision(recipe: Recipe, args: argparse.Namespace) -> None:
    from training.tagger.calibration import install

    install(recipe, args.data, args.work)


def _run(recipe: Recipe, args: argparse.Namespace) -> Run:
    if not args.base:
        from eggcorn.model.store import fetched

        args.base = fetched(recipe.model, lambda *_: None)
    return Run(**{name: getattr(args, name) for name in Run.__annotations__} | {"steps": args.steps or recipe.steps})


# Each stage imports what it needs, so that `train` runs on a machine that has only torch and transformers.
STAGES = {
    corpus: "edits.json",
    confusions: "confusions.json",
    train: "adapter.safetensors",
    exits: "exits.safetensors",
    decision: None,
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("data", type=Path, help="the folder that docs/model.md describes")
    parser.add_argument("work", type=Path, help="a folder for the sentences, tables and checkpoints")
    parser.add_argument("--until", choices=[stage.__name__ for stage in STAGES], help="the last stage to run")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--workers", type=int, default=max(0, (os.cpu_count() or 1) - 2), help="that inject errors")
    parser.add_argument("--steps", type=int, help="in place of the recipe's")
    parser.add_argument("--batch-sentences", type=int, default=1400, help="take about 50 on a CPU")
    parser.add_argument("--learning-rate", type=float, default=5e-4)
    parser.add_argument("--bf16", action="store_true", help="for a GPU, or a CPU with AVX-512 BF16")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--base", type=Path, help="a folder with the base model, for a machine that cannot fetch it")
    parser.add_argument("--start-from", type=Path, help="an adapter to train further")
    args = parser.parse_args(arguments)
    args.work.mkdir(parents=True, exist_ok=True)
    for stage, result in STAGES.items():
        if not (result and (args.work / result).exists()):
            stage(read_recipe(args.language), args)
        if stage.__name__ == args.until:
            break


if __name__ == "__main__":
    main()

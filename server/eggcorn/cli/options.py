"""The flags that set the configuration: one for each key, spelled like it."""

import argparse
from pathlib import Path

from eggcorn.config.keys import KEYS
from eggcorn.config.layers import make_layer

_PATH_KEYS = ("sets", "word-lists", "dictionary", "model", "trusted-projects")


def add_setting_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings", "Each is also a key in eggcorn.toml. Repeat a flag to give a list.")
    for name, key in KEYS.items():
        if key.metavar is None:
            group.add_argument(f"--{name}", action=argparse.BooleanOptionalAction, help=key.help)
        else:
            action = "append" if key.adds_up else "store"
            group.add_argument(f"--{name}", action=action, metavar=key.metavar, help=key.help)


def overrides(args: argparse.Namespace) -> dict[str, object]:
    """The flags that were given, for a Resolver. Paths are made absolute, so they hold under any base."""
    values = {name: getattr(args, name.replace("-", "_"), None) for name in KEYS}
    given = {name: value for name, value in values.items() if value is not None}
    return given | make_layer({name: values[name] for name in _PATH_KEYS}, Path.cwd()).values

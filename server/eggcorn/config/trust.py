"""What a project's configuration may do. It comes with a clone, so anybody may have written it.

No setting runs code. Beyond that, a project cannot choose a file outside itself for us to write to or to quote
from, and cannot choose a model that the user has not chosen.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from eggcorn.config.keys import is_default_model
from eggcorn.config.layers import Layer
from eggcorn.config.names import quoted
from eggcorn.config.storage import size_of

_HOW_TO_TRUST = "or name the project under trusted-projects in your own eggcorn.toml"


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links before Python 3.13.


def below_home(folders: Iterable[Path]) -> list[Path]:
    """The home folder and those above it hold everything, so a `.git` there marks no project."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises for a user without one)
    return [folder for folder in folders if not home.is_relative_to(folder)]


def boundary_of(project: Path) -> Path:
    """The top of the project's repository, or else the project's own folder."""
    folders = below_home([project, *project.parents])
    return real(next((folder for folder in folders if os.path.lexists(folder / ".git")), project))


def is_inside(path: Path, boundary: Path) -> bool:
    """With links followed. Git's own folder is outside: it holds hooks and credentials."""
    target = real(path)
    return target.is_relative_to(boundary) and all(
        part.lower() != ".git" for part in target.relative_to(boundary).parts
    )


def _is_trusted(project: Path, own: Iterable[Layer]) -> bool:
    folders = (folder for layer in own for folder in layer.values.get("trusted-projects", ()))
    return any(real(project).is_relative_to(real(folder)) for folder in folders)


def vet(project: Layer, user: Layer, overrides: Layer) -> None:
    """Raise BadSetting if the project's layer asks for more than it may."""
    values, folder = project.values, project.base
    if "trusted-projects" in values:
        raise project.error("trusted-projects", "Only your own eggcorn.toml or a flag can set this.")
    if _is_trusted(folder, (user, overrides)):
        return
    for path in values.get("word-lists", ()):
        if path.drive.startswith("\\\\") and path.drive != folder.drive:
            raise project.error("word-lists", f"{path} is on another machine. Copy it here, {_HOW_TO_TRUST}.")
    for path in values.get("sets", ()):
        # Findings and messages quote a sets file, and a CI log would show them.
        if path.drive != folder.drive or not is_inside(path, boundary_of(folder)):
            advice = f"Move it inside, give it with --sets, {_HOW_TO_TRUST}."
            raise project.error("sets", f"{path} lies outside the project. {advice}", path.name)
    if "dictionary" in values and "dictionary" not in overrides.values:
        for suffix in (".dic", ".aff"):
            path = Path(f"{values['dictionary']}".removesuffix(".dic") + suffix)
            if real(path).suffix != suffix or size_of(path) is None:
                raise project.error("dictionary", f"{path} is not a file of a Hunspell dictionary.")
    model = values.get("model")
    if model and "model" not in overrides.values and model != user.values.get("model") and not _is_harmless(model):
        advice = f"If you want it, run once with --model, {_HOW_TO_TRUST}."
        raise project.error("model", f"A project cannot make Eggcorn fetch or convert {quoted(model)}. {advice}")


def _is_harmless(model: str) -> bool:
    """One of ours, or a hub's model that the user has had fetched. A folder's content changes with every pull."""
    if is_default_model(model):
        return True
    from eggcorn.model.store import model_stamp

    return not os.path.lexists(model) and model_stamp(model) is not None

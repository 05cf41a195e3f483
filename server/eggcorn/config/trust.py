"""What a project's configuration may do. It comes with a clone, so anybody may have written it.

No setting runs code. Beyond that, a project cannot choose a file outside itself for us to write to or to quote
from, and cannot choose a model that the user has not chosen.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from eggcorn.config.keys import is_default_model
from eggcorn.config.layers import Layer
from eggcorn.config.paths import real
from eggcorn.source.names import quoted

HOW_TO_TRUST = "or name the project under trusted-projects in your own eggcorn.toml"


def below_home(folders: Iterable[Path]) -> list[Path]:
    """The home folder and those above it hold everything, so a `.git` there marks no project."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises for a user without one)
    return [folder for folder in folders if not home.is_relative_to(folder)]


def up_to_repository(folders: Iterable[Path]) -> list[Path]:
    """Of a folder and its parents, those in its repository. With no repository, all that are below home."""
    below = below_home(folders)
    top = next((index for index, folder in enumerate(below) if os.path.lexists(folder / ".git")), len(below))
    return below[: top + 1]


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


def is_trusted(project: Path, own: Iterable[Layer]) -> bool:
    folders = (folder for layer in own for folder in layer.values.get("trusted-projects", ()))
    return any(real(project).is_relative_to(real(folder)) for folder in folders)


def validate(project: Layer, user: Layer, overrides: Layer) -> None:
    """Raise BadSetting if the project's layer asks for more than it may."""
    if "trusted-projects" in project.values:
        raise project.error("trusted-projects", "Only your own eggcorn.toml or a flag can set this.")
    if is_trusted(project.base, (user, overrides)):
        return
    _validate_shares(project)
    _validate_sets(project)
    if "dictionary" in project.values and "dictionary" not in overrides.values:
        _validate_dictionary(project)
    if "model" not in overrides.values and project.values.get("model") not in (None, user.values.get("model")):
        _validate_model(project)


def _validate_shares(project: Layer) -> None:
    """On Windows, merely looking at a network path sends the user's credentials to its host."""
    for key, value in project.values.items():
        for path in value if isinstance(value, tuple) else [value]:
            if isinstance(path, Path) and path.drive.startswith("\\\\") and path.drive != project.base.drive:
                raise project.error(key, f"{path} is on another machine. Copy it here, {HOW_TO_TRUST}.")


def _validate_sets(project: Layer) -> None:
    """Findings and messages quote a sets file, and a CI log would show them."""
    for path in project.values.get("sets", ()):
        if not is_inside(path, boundary_of(project.base)):
            advice = f"Move it inside, give it with --sets instead, {HOW_TO_TRUST}."
            raise project.error("sets", f"{path} lies outside the project. {advice}", path.name)


def _validate_dictionary(project: Layer) -> None:
    """It may lie anywhere, since systems install them, but suggestions quote it: so it must be no other file."""
    named: Path = project.values["dictionary"]
    for suffix in (".dic", ".aff"):
        path = named.parent / f"{named.stem}{suffix}"
        if real(path).suffix != suffix or not os.path.isfile(path):  # noqa: PTH113
            raise project.error("dictionary", f"{path} is not a file of a Hunspell dictionary.")


def _validate_model(project: Layer) -> None:
    """Allow ours, and a hub's model that the user has had fetched. A folder's content changes with every pull."""
    from eggcorn.model.store import model_stamp

    model = project.values["model"]
    if is_default_model(model):
        return
    is_folder = Path(model).is_absolute() or os.path.lexists(model)
    if is_folder or model_stamp(model) is None:
        advice = f"If you want it, {'give it' if is_folder else 'run once'} with --model, {HOW_TO_TRUST}."
        raise project.error("model", f"A project cannot make Eggcorn fetch or convert {quoted(model)}. {advice}")

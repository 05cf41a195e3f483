"""The git repository that a path lies in."""

import os
import subprocess
from pathlib import Path

from eggcorn.config.paths import absolute
from eggcorn.errors import EggcornError


class GitFailed(EggcornError):
    """git is missing, or refused."""


def repository_of(path: Path) -> Path | None:
    """The top folder of the working tree, for an absolute path."""
    return next((folder for folder in (path, *path.parents) if os.path.lexists(folder / ".git")), None)


def path_in_project(name: str) -> Path:
    """A code host wants paths from the top of the repository, wherever the command ran. Absolute if outside it."""
    path = absolute(name)
    top = repository_of(Path.cwd()) or Path.cwd()
    return path.relative_to(top) if path.is_relative_to(top) else path


def git(top: Path, *arguments: str) -> bytes:
    try:
        return subprocess.run(["git", *arguments], cwd=top, capture_output=True, check=True).stdout
    except FileNotFoundError as error:
        raise GitFailed("git is not installed") from error
    except subprocess.CalledProcessError as error:
        raise GitFailed(os.fsdecode(error.stderr).strip()) from error

"""Finds a Hunspell dictionary among those that the user has installed."""

import os
import sys
from itertools import product
from pathlib import Path

import platformdirs

from eggcorn.errors import LanguageUnavailable
from eggcorn.language.orthography import Orthography
from eggcorn.language.tags import LanguageTag
from eggcorn.locations import config_folder


def find_dictionary(tag: LanguageTag, orthography: Orthography) -> Path:
    base, region = tag.base, tag.region
    usual = orthography.hunspell or f"{base}_{base.upper()}"
    names = [str(tag).replace("-", "_"), str(tag)] if str(tag) != base else [usual, base]
    patterns = [f"{name}{ending}.dic" for ending in ("", "[_-]*") for name in names]
    for pattern, folder in product(patterns, dictionary_folders()):
        for path in sorted(folder.glob(pattern)):
            if path.with_suffix(".aff").exists():
                return path
    package = names[0].lower().replace("_", "-") if region or orthography.hunspell else base
    raise LanguageUnavailable(
        f"No Hunspell dictionary for {orthography.name} ({names[0]}) is installed. "
        f"Install one (on Debian and Ubuntu: apt install hunspell-{package}), "
        f"or put LibreOffice's .dic and .aff files for it in {config_folder() / 'dictionaries'}, "
        "or name the .dic file in the `dictionary` setting."
    )


def dictionary_folders() -> list[Path]:
    """Eggcorn's own folder, then DICPATH, then where each system's packages and LibreOffice put dictionaries."""
    folders = [config_folder() / "dictionaries"]
    folders += [Path(folder) for folder in os.environ.get("DICPATH", "").split(os.pathsep) if folder]
    for name in ("hunspell", "myspell", "myspell/dicts"):
        folders += platformdirs.PlatformDirs(name, appauthor=False).iter_data_paths()
        folders.append(Path("/usr/share", name))
    if sys.platform == "darwin":
        folders += [Path.home() / "Library/Spelling", Path("/Library/Spelling"), Path("/opt/homebrew/share/hunspell")]
        folders += Path("/Applications/LibreOffice.app/Contents/Resources/extensions").glob("dict-*")
    if sys.platform == "win32":
        programs = Path(os.environ.get("PROGRAMFILES", "C:/Program Files"))
        folders += [Path("C:/Hunspell"), *(programs / "LibreOffice/share/extensions").glob("dict-*")]
    return folders

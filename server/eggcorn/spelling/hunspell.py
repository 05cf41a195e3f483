"""The user's own Hunspell dictionary: where to find it, and its answers."""

import os
import sys
import threading
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import platformdirs
from hunspell import Hunspell

from eggcorn.errors import LanguageUnavailable
from eggcorn.locations import config_folder
from eggcorn.spelling.orthography import Orthography


class HunspellDictionary:
    def __init__(self, path: Path, orthography: Orthography) -> None:
        for file in (path.with_suffix(".dic"), path.with_suffix(".aff")):
            if not (file.is_file() and os.access(file, os.R_OK)):
                raise LanguageUnavailable(f"Cannot read {file}. A Hunspell dictionary is a .dic and an .aff file.")
        self._hunspell = Hunspell(path.stem, hunspell_data_dir=str(path.absolute().parent))
        self._unfoldings = orthography.unfoldings
        # Hunspell keeps the state of a look-up in the dictionary object.
        self._lock = threading.Lock()

    def knows(self, word: str) -> bool:
        with self._lock:
            return bool(self._hunspell.spell(word))

    def knows_as_obscure(self, word: str) -> bool:
        return False

    def spellings(self, folded: str) -> Sequence[str]:
        found = []
        for form in self._unfolded(folded):
            if self.knows(capital := form.capitalize()):
                found.append(form if self.knows(form) else capital)
        return found

    def dialects(self, word: str) -> str:
        return ""

    def guesses(self, word: str) -> Sequence[str]:
        with self._lock:
            return tuple(self._hunspell.suggest(word))

    def _unfolded(self, folded: str) -> list[str]:
        """Every word that folds to this one: masse and maße."""
        forms = [folded]
        for fold, letter in self._unfoldings:
            first, *rest = folded.split(fold, 3)
            for joints in product((fold, letter), repeat=len(rest)):
                if letter in joints:
                    forms.append(first + "".join(joint + part for joint, part in zip(joints, rest, strict=True)))
        return forms


def find_dictionary(base: str, region: str, orthography: Orthography) -> Path:
    usual = orthography.hunspell or f"{base}_{base.upper()}"
    names = [f"{base}_{region}", f"{base}-{region}"] if region else [usual, base]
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

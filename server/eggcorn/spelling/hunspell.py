"""The user's own Hunspell dictionary, behind the interface of the shipped one."""

import os
import threading
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from hunspell import Hunspell

from eggcorn.errors import LanguageUnavailable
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

"""The user's own Hunspell dictionary, behind the interface of the shipped one."""

import os
import re
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from hunspell import Hunspell

from eggcorn.errors import LanguageUnavailable
from eggcorn.language.orthography import Orthography


class HunspellDictionary:
    def __init__(self, path: Path, orthography: Orthography) -> None:
        for file in (path.with_suffix(".dic"), path.with_suffix(".aff")):
            if not (file.is_file() and os.access(file, os.R_OK)):
                raise LanguageUnavailable(f"Cannot read {file}. A Hunspell dictionary is a .dic and an .aff file.")
        # Hunspell takes a damaged file for an empty dictionary, and every word would then be wrong.
        with path.with_suffix(".dic").open("rb") as words:
            if not re.match(rb"(\xef\xbb\xbf)?\s*[1-9]", words.readline(100)):
                raise LanguageUnavailable(f"{words.name} is damaged: a .dic file starts with its number of words.")
        self._hunspell = Hunspell(path.stem, str(path.parent), sys.getfilesystemencoding())
        self._unfoldings = orthography.unfoldings
        # Hunspell keeps the state of a look-up in the dictionary object.
        self._lock = threading.Lock()

    def knows(self, word: str) -> bool:
        # An older dictionary has an 8-bit encoding, and no word with letters outside it.
        with self._lock, suppress(UnicodeEncodeError):
            return bool(self._hunspell.spell(word))
        return False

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
        with self._lock, suppress(UnicodeEncodeError):
            return tuple(self._hunspell.suggest(word))
        return ()

    def _unfolded(self, folded: str) -> list[str]:
        """Every word that folds to this one: masse and maße."""
        forms = [folded]
        for fold, letter in self._unfoldings:
            first, *rest = folded.split(fold, 3)
            for joints in product((fold, letter), repeat=len(rest)):
                if letter in joints:
                    forms.append(first + "".join(joint + part for joint, part in zip(joints, rest, strict=True)))
        return forms

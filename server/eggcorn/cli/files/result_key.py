"""The key of a cached result: a digest of all that decides the findings, so that a stale one is never looked up.

Nothing here may import spaCy, numpy or a model library: a cached run has less than a second in all.
"""

import dataclasses
import hashlib
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from eggcorn.directives import read_directives
from eggcorn.formats.files import Part
from eggcorn.installation import CONFUSION_SETS, PACKAGE
from eggcorn.language.language import default_model, dictionary_files, shipped_languages
from eggcorn.model.store import model_stamp
from eggcorn.settings import Settings


class ResultKeys:
    """For one run: the program, a dictionary and a model are each looked at once."""

    def __init__(self) -> None:
        self._contexts: dict[tuple[Settings, str], bytes] = {}

    def key(self, part: Part, settings: Settings) -> bytes | None:
        """None while the model has not been fetched."""
        language = read_directives(settings.parse(part.text, part.format)).language or settings.language
        context = self._contexts.get((settings, language)) or self._context(settings, language)
        if context is None:
            return None
        self._contexts[settings, language] = context
        return _digest(
            [context, ascii((part.format, part.language)).encode(), part.text.encode(errors="surrogatepass")]
        )

    def _context(self, settings: Settings, language: str) -> bytes | None:
        declarable = self._declarable
        model = settings.model or default_model(language)
        stamp = model_stamp(model) if model else "no model"
        if stamp is None:
            return None
        languages = {language, settings.language, *(shipped_languages() if settings.dictionary else ())}
        files = (file for code in sorted(languages) for file in dictionary_files(code, settings.dictionary))
        return _digest([self._program, declarable, _digest_files(files), ascii((stamp, _canonical(settings))).encode()])

    @cached_property
    def _declarable(self) -> bytes:
        """The dictionaries and models that a document can ask for by declaring a language, before any is fetched."""
        shipped = shipped_languages()
        stamps = [language.model and model_stamp(language.model) for language in shipped.values()]
        files = (file for code in shipped for file in dictionary_files(code))
        return _digest([ascii(stamps).encode(), _digest_files(files)])

    @cached_property
    def _program(self) -> bytes:
        """Eggcorn's code and data, whatever its version says, and the versions of Python and of each library."""
        files = {
            Path(folder, name)
            for top in (PACKAGE, CONFUSION_SETS)
            for folder, _, names in os.walk(top)
            if not folder.endswith("__pycache__")
            for name in names
        }
        libraries: list[str] = []
        for folder in sys.path:
            with suppress(OSError):
                libraries += (each.name for each in Path(folder).glob("*.dist-info"))
        return _digest([_digest_files(sorted(files)), ascii((sys.version, sorted(libraries))).encode()])


def _canonical(value: object) -> object:
    """A form whose `ascii` is the same in every process, which the order of a set is not."""
    if dataclasses.is_dataclass(value):
        return [_canonical(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if isinstance(value, frozenset):
        return sorted(ascii(_canonical(each)) for each in value)
    if isinstance(value, tuple):
        return [_canonical(each) for each in value]
    return value


def _digest_files(files: Iterable[Path]) -> bytes:
    return _digest(piece for file in files for piece in (os.fsencode(file.name), _read(file)))


def _read(file: Path) -> bytes:
    """A dictionary that cannot be read is an error only for the documents that need it."""
    with suppress(OSError):
        return file.read_bytes()
    return b""


def _digest(pieces: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(len(piece).to_bytes(8))
        digest.update(piece)
    return digest.digest()

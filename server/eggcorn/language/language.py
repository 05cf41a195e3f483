"""A language is a folder of data plus a model. One with no folder needs only a Hunspell dictionary.

This module is cheap to import: the lexicon and its libraries come in when a language is loaded.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from eggcorn.errors import LanguageUnavailable
from eggcorn.installation import DATA as DATA
from eggcorn.installation import install_line, require_whole
from eggcorn.language.installed import find_dictionary
from eggcorn.language.orthography import Orthography, read_orthography
from eggcorn.language.tags import LanguageTag, parse_tag

if TYPE_CHECKING:
    from eggcorn.language.channel import Channel
    from eggcorn.language.dictionary import Dictionary
    from eggcorn.language.lexicon import Lexicon
    from eggcorn.language.pronunciation import PhoneticModel
    from eggcorn.language.terms import TermList

SHIPPED_DICTIONARY = "dictionary.marisa"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """Without its region: "en" for en-GB."""
    orthography: Orthography
    lexicon: Lexicon
    channel: Channel
    phonetics: PhoneticModel
    terms: TermList
    dialect: str | None = None
    """The letter of the chosen dialect, if one was chosen."""


def data_folder(code: str) -> Path:
    """Where the language's data is, if any is shipped."""
    return DATA / _tag(code).base


@cache
def shipped_languages() -> dict[str, Orthography]:
    return {file.parent.name: read_orthography(file.parent) for file in sorted(DATA.glob("*/language.toml"))}


def default_model(code: str) -> str | None:
    return read_orthography(data_folder(code)).model


@lru_cache(maxsize=8)
def load_language(code: str, dictionary: Path | None = None) -> Language:
    from eggcorn.language.channel import load_channel
    from eggcorn.language.lexicon import Lexicon
    from eggcorn.language.pronunciation import load_phonetic_model
    from eggcorn.language.terms import load_terms

    require_whole()
    folder = data_folder(code)
    orthography = read_orthography(folder)
    lexicon = Lexicon(_open_dictionary(code, dictionary, orthography), folder, orthography)
    channel, phonetics = load_channel(folder), load_phonetic_model(folder)
    dialect = orthography.dialects.get(str(_tag(code)))
    return Language(folder.name, orthography, lexicon, channel, phonetics, load_terms(folder), dialect)


def dictionary_files(code: str, dictionary: Path | None = None) -> tuple[Path, ...]:
    """The Hunspell files that `load_language` would read: none if the words are shipped or none are installed."""
    try:
        path = None if (data_folder(code) / SHIPPED_DICTIONARY).exists() else _hunspell_path(code, dictionary)
    except LanguageUnavailable:
        return ()
    return (path.with_suffix(".dic"), path.with_suffix(".aff")) if path else ()


def _hunspell_path(code: str, dictionary: Path | None) -> Path:
    tag = _tag(code)
    # One setting serves every document of a project, so fr_FR.dic must not be used for those in German.
    named_for = dictionary and re.match(r"([a-z]{2,3})_[A-Z]{2}", dictionary.name)
    if dictionary and not (named_for and named_for[1] != tag.base and data_folder(code).exists()):
        return dictionary
    return find_dictionary(tag, read_orthography(data_folder(code)))


def _open_dictionary(code: str, path: Path | None, orthography: Orthography) -> Dictionary:
    from eggcorn.language.dictionary import ShippedDictionary

    tag = _tag(code)
    shipped = data_folder(code) / SHIPPED_DICTIONARY
    if shipped.exists():
        if str(tag) not in (tag.base, *orthography.dialects):
            choices = ", ".join([tag.base, *orthography.dialects])
            raise LanguageUnavailable(f"There is no word list for {code}. Use one of {choices}.")
        return ShippedDictionary(shipped, orthography.dialects.get(str(tag)))

    if not find_spec("hunspell"):
        raise LanguageUnavailable(
            f"{orthography.name} needs Hunspell, which has no ready-made package for this kind of computer. "
            f"With a C++ compiler, you can try: {install_line('hunspell')}"
        )
    from eggcorn.language.hunspell import HunspellDictionary

    return HunspellDictionary(_hunspell_path(code, path), orthography)


def _tag(code: str) -> LanguageTag:
    if tag := parse_tag(code):
        return tag
    raise LanguageUnavailable(f"{code!r} is not a language code. Use one like en, en-GB or de.")

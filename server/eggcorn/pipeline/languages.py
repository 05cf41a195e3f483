"""Which language each passage of a document is checked in.

From the top: a passage's own declaration, `eggcorn: language`, the `language` setting, the document's declaration, and
the default. Templates often declare wrongly, so a declaration gives only the language, never the dialect, and the text
can speak against it. A declaration never makes a check fail: text in a language that we lack is skipped.
"""

import heapq
from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache

from eggcorn.formats import Parse
from eggcorn.formats.passage import Passage
from eggcorn.language.identification import NAMES, Identification, identify
from eggcorn.language.language import shipped_languages
from eggcorn.language.tags import parse_tag
from eggcorn.pipeline.engine import Engine
from eggcorn.pipeline.engines import Engines
from eggcorn.settings import Settings

_SAMPLED_PASSAGES = 20
_WORTH_A_MODEL = 1000
"""In characters. A quotation is no reason for a download, but a chapter is."""
_UNDETERMINED = ("und", "mul", "mis")


class DocumentLanguages:
    def __init__(self, parse: Parse, settings: Settings, chosen: str | None, declared: str | None, engines: Engines):
        """`chosen` is the language of a directive, and `declared` the tag of the document or of its container."""
        self._parse = parse
        self._settings = settings
        self._engines = engines
        self._by_base: dict[str, Engine | None] = {}
        code = chosen or settings.language
        self._base = _base(code) or code
        self._cause = ""
        self.main: Engine | None
        """For the passages that declare nothing."""
        base = _base(declared) if settings.language_is_default and not chosen else None
        if base and base != self._base and self._sample.supports(base, instead_of=self._base):
            self._base = base
            self.main, self._cause = self._declared(base, may_fetch=True)
        else:
            self.main = engines.chosen(replace(settings, language=code))

    def engine_for(self, passage: Passage) -> Engine | None:
        """None if it is skipped."""
        if not passage.language or passage.language in _UNDETERMINED:
            return self.main
        # babel has names, such as ancientgreek, for which we know no code.
        if (base := _base(passage.language) or passage.language) == self._base:
            return self.main
        if identify([passage.text]).is_plainly(self._base, rather_than=base):
            return self.main
        if base not in self._by_base:
            self._by_base[base] = self._declared(base, may_fetch=self._sizes[base] >= _WORTH_A_MODEL)[0]
        return self._by_base[base]

    def cause_of_skipping(self) -> str:
        if not self.main:
            return f"it says that it is in {_name(self._base)}. {self._cause}"
        cause = f"it is not in {self.main.language.orthography.name}."
        guess = self._sample.best(other_than=self._base)
        if guess in shipped_languages():
            return f'{cause} If it is in {_name(guess)}, give --language {guess}, or set language = "{guess}".'
        seems = f" It seems to be in {_name(guess)}." if guess else ""
        return f"{cause}{seems} {_HOW_TO_ADD}"

    def limit(self) -> str:
        if self.main and self.main.lacks_model:
            return f"only misspellings are checked: the model for {_name(self._base)} could not be fetched or loaded."
        return ""

    def _declared(self, base: str, may_fetch: bool) -> tuple[Engine | None, str]:
        """The engine, or else why there is none."""
        settings = self._settings
        if not settings.language_is_default and base == _base(settings.language):
            return self._engines.declared(settings, may_fetch)
        if base not in shipped_languages():
            return None, _HOW_TO_ADD
        # These settings were made for another language.
        dictionary = settings.dictionary if settings.language_is_default else None
        return self._engines.declared(replace(settings, language=base, model=None, dictionary=dictionary), may_fetch)

    @cached_property
    def _sizes(self) -> Counter[str | None]:
        sizes: Counter[str | None] = Counter()
        for _, passage in self._parse.passages:
            sizes[_base(passage.language)] += len(passage.text)
        return sizes

    @cached_property
    def _sample(self) -> Identification:
        """The longest passages, since an edit seldom changes which those are."""
        texts = (passage.text for _, passage in self._parse.passages if not passage.language)
        return identify(heapq.nlargest(_SAMPLED_PASSAGES, texts, key=len))


_HOW_TO_ADD = "To check another language, see “Add a language” in docs/languages.md."


@lru_cache(maxsize=256)
def _base(tag: str | None) -> str | None:
    """Only the first subtag is read, so that extensions and private parts do no harm."""
    parsed = parse_tag(tag.replace("_", "-").partition("-")[0]) if tag else None
    return parsed.base if parsed and parsed.base not in _UNDETERMINED else None


def _name(base: str) -> str:
    return NAMES.get(base, f"the language “{base}”")

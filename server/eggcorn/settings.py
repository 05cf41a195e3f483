"""Everything that decides a document's findings, with the files that it came from already read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from eggcorn.confusion.sets import ConfusionSet
from eggcorn.errors import BadSetting, ModelUnavailable
from eggcorn.finding import CODES, Code
from eggcorn.formats import Parse, parse
from eggcorn.language.language import default_model
from eggcorn.source.patterns import compile_pattern

DEFAULT_LANGUAGE = "en"

Sensitivity = Literal["low", "normal", "high"]
Runtime = Literal["onnx", "torch"]


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """Left empty, it becomes the default language, which a document's own declaration outranks."""
    dictionary: Path | None = None
    """A Hunspell `.dic` file, for a language whose words Eggcorn does not ship."""
    model: str | None = None
    """A hub name, or a folder whose path is absolute or begins with a dot. None is the language's own model."""
    runtime: Runtime = "onnx"
    device: str = "cpu"
    """Any device but the CPU implies the torch runtime."""
    sets: tuple[ConfusionSet, ...] = ()
    """The user's own sets, which add to the shipped ones."""
    only_sets: bool = False
    disable: frozenset[Code] = frozenset()
    """The codes of findings that are not wanted."""
    mu: float | None = None
    sensitivity: Sensitivity = "normal"
    flag_unknown: bool = False
    """Flag every unknown word, also those that look like names or terms."""
    words: frozenset[str] = frozenset()
    """Accepted words, as written in the word lists."""
    dependencies: frozenset[str] = frozenset()
    """The case-folded words in the names of the project's dependencies, which are most likely terms."""
    dismissed: frozenset[str] = frozenset()
    """Fingerprints of dismissed findings."""
    ignored_pairs: frozenset[frozenset[str]] = frozenset()
    """Pairs of lower-case words that are never offered for each other."""
    skip_commands: frozenset[str] = frozenset()
    """LaTeX commands, without the backslash, whose arguments are not prose."""
    skip_environments: frozenset[str] = frozenset()
    ignore_patterns: tuple[str, ...] = ()
    """Regular expressions for source that is not reported on."""
    language_is_default: bool = False
    """Whether nobody chose `language`. This is worked out, not given."""

    def __post_init__(self) -> None:
        """Programs pass lists and misspelled choices, which would otherwise fail far from here, or not at all."""
        for name, kind in (("sensitivity", Sensitivity), ("runtime", Runtime)):
            if getattr(self, name) not in get_args(kind):
                raise BadSetting(f"{name} must be one of {', '.join(get_args(kind))}, not {getattr(self, name)!r}")
        sequences = ("sets", "ignore_patterns")
        sets = ("disable", "words", "dependencies", "dismissed", "ignored_pairs", "skip_commands", "skip_environments")
        for name in (*sequences, *sets):
            if isinstance(values := getattr(self, name), str):
                raise BadSetting(f"{name} must be a collection, not one string")
            object.__setattr__(self, name, tuple(values) if name in sequences else frozenset(values))
        for pattern in self.ignore_patterns:
            try:
                compile_pattern(pattern)
            except ValueError as error:
                raise BadSetting(f"ignore_patterns: {pattern!r} is not a usable regular expression: {error}") from None
        # `dataclasses.replace` passes both fields on, and may have changed the language alone.
        is_default = not self.language or (self.language_is_default and self.language == DEFAULT_LANGUAGE)
        object.__setattr__(self, "language_is_default", is_default)
        object.__setattr__(self, "language", self.language or DEFAULT_LANGUAGE)
        if not all(isinstance(pair, frozenset) for pair in self.ignored_pairs):
            raise BadSetting('each of ignored_pairs must be a frozen set, such as frozenset({"then", "than"})')
        if unknown := sorted(map(repr, self.disable.difference(CODES))):
            raise BadSetting(f"disable takes the codes {', '.join(CODES)}, not {unknown[0]}")

    @property
    def codes(self) -> frozenset[Code]:
        """Those that may be reported."""
        codes: frozenset[Code] = frozenset(("non-word", "real-word") if self.only_sets else CODES)
        return codes - self.disable

    def parse(self, text: str, format: str) -> Parse:
        return parse(text, format, self.skip_commands, self.skip_environments)

    def model_name(self) -> str:
        if name := self.model or default_model(self.language):
            return name
        raise ModelUnavailable(f"There is no default model for {self.language}. Name one with `model`.")

"""Spellings that the chosen dialect keeps for one sense or part of speech: a gas meter, but 200 metres.

The words on either side decide, by the rules in the language's `dialect-rules.toml`. Where they leave a doubt, nothing
is reported.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from eggcorn.detectors.detection import Detection
from eggcorn.detectors.detector import SentenceInput
from eggcorn.finding import Alternative, Code
from eggcorn.installation import read_table
from eggcorn.language.language import Language, data_folder, load_language
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.text.casing import match_case
from eggcorn.text.sentence import Sentence

_WORD = "@"
"""Stands for the word in a rule's patterns, and in the sentence that they are matched against."""


class _Rule(NamedTuple):
    fixes: Mapping[str, str]
    contexts: re.Pattern[str]
    unless: re.Pattern[str]
    note: str


class DialectDetector:
    codes: frozenset[Code] = frozenset({"real-word"})

    def __init__(self, language: Language) -> None:
        self.rules = list(_read_rules(language))
        self._words = {word for rule in self.rules for word in rule.fixes}

    def detect(self, inputs: Sequence[SentenceInput], model: CachedScorer) -> list[list[Detection]]:
        return [list(self.in_sentence(each.sentence)) for each in inputs]

    def in_sentence(self, sentence: Sentence) -> Iterator[Detection]:
        text = sentence.text.replace(_WORD, " ")
        for word in sentence.words:
            # With a capital in mid-sentence it is part of a name, as in "the MIT License".
            if (written := word.text.lower() if word is sentence.words[0] else word.text) not in self._words:
                continue
            context = f"{text[: word.start]}{_WORD}{text[word.end :]}"
            for rule in self.rules:
                if written in rule.fixes and rule.contexts.search(context) and not rule.unless.search(context):
                    fix = Alternative(match_case(rule.fixes[written], word.text), 1.0)
                    yield Detection("real-word", (word,), (fix,), note=rule.note)
                    break


def with_dialect_note(detection: Detection, language: Language) -> Detection:
    """A non-word that is right in another dialect is called that, not a misspelling."""
    if detection.code != "non-word" or not language.dialect or len(detection.words) > 1:
        return detection
    written = detection.words[0].text
    letters = load_language(language.code).lexicon.dictionary.dialects(language.orthography.split_clitic(written)[0])
    if not (letters[:1].isupper() and language.dialect not in letters.upper()):
        return detection
    return replace(detection, note=f"“{written}” is the {language.orthography.dialect_names[letters[0]]} spelling.")


def _read_rules(language: Language) -> Iterator[_Rule]:
    data = read_table(data_folder(language.code) / "dialect-rules.toml") if language.dialect else {}

    def compiled(patterns: Sequence[str]) -> re.Pattern[str]:
        either = re.sub(r"<(\w+)>", lambda name: f"({'|'.join(data['words'][name[1]].split())})", "|".join(patterns))
        return re.compile(rf"(?<![\w'])(?:{either or '(?!)'})(?![\w'])", re.IGNORECASE)

    for rule in data.get("rule", ()):
        if language.dialect in rule["dialects"]:
            yield _Rule(rule["fixes"], compiled(rule["contexts"]), compiled(rule.get("unless", ())), rule["note"])

"""A finding as a learner meets it: one correction, a choice of them or none, an explanation, and a hint."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from eggcorn.finding import Alternative, Code, Finding

CLEAR_PROBABILITY = 0.8
"""What is offered must, all together, be this likely to hold the word that was meant: four to one.

`python -m benchmarks.doubt` shows what other values would give.
"""
_LEAST_PROBABILITY = 0.05
_MOST_CHOICES = 3


class Kind(NamedTuple):
    label: str
    hint: str
    """Says where to look, and never what to write."""
    explanation: str
    """For a finding that has no note."""


KINDS: dict[Code, Kind] = {
    "real-word": Kind(
        "wrong word",
        "This is a real word. Does it mean what you want to say?",
        "This is a real word, but not the one that is meant here.",
    ),
    "non-word": Kind("spelling", "Check the spelling.", "The spelling is wrong."),
    "repeated-word": Kind("repeated word", "Read this part aloud, slowly.", "The same word is written twice."),
    "article": Kind(
        "article",
        "Say the next word aloud. Which sound comes first?",
        "Write “an” before a vowel sound, and “a” before any other sound.",
    ),
    "word-form": Kind("word form", "Does this form of the word fit the sentence?", "The word needs another form here."),
    "missing-word": Kind(
        "missing word", "Something is missing just before or after this word.", "A small word is missing."
    ),
    "extra-word": Kind("extra word", "Does the sentence need every word here?", "There is one word too many."),
}


def corrections(alternatives: Sequence[Alternative], threshold: float = CLEAR_PROBABILITY) -> list[str]:
    """The fewest of the best alternatives that are likely enough together, or none."""
    likely = [each for each in alternatives[:_MOST_CHOICES] if each.probability >= _LEAST_PROBABILITY]
    for size in range(1, len(likely) + 1):
        if sum(each.probability for each in likely[:size]) >= threshold:
            return [each.word for each in likely[:size]]
    return []


@dataclass(frozen=True)
class Mark:
    id: str
    """Its essay's id, a hyphen and its place. The same in each run, so that a browser can remember a try."""
    finding: Finding

    @property
    def kind(self) -> Kind:
        return KINDS[self.finding.code]

    @property
    def written(self) -> str:
        """Without markup, and otherwise as it was typed."""
        word, reading = self.finding.word, self.finding.reading
        return word if word.replace("’", "'").split() == reading.split() else reading

    @property
    def corrections(self) -> list[str]:
        return corrections(self.finding.alternatives)

    @property
    def explanation(self) -> str:
        if not self.corrections:
            return f"This needs another look. {self.kind.hint}"
        if len(self.corrections) > 1:
            # A note is about the first suggestion alone, and would seem to settle the choice.
            return "Which one did you mean?"
        if self.corrections[0] == self.written.capitalize():
            return "This word starts with a capital letter."
        if self.finding.note:
            return self.finding.note
        words = self.corrections[0].lower().split()
        if "".join(words) == "".join(self.written.lower().split()) and len(words) != len(self.written.split()):
            return "This is one word." if len(words) == 1 else "A space is missing."
        return self.kind.explanation

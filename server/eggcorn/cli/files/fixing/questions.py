"""Shows each finding and takes one key for it."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

import click

from eggcorn.cli.files.batch import CheckedFile
from eggcorn.cli.files.fixing.edits import Choice, can_hold
from eggcorn.cli.files.places import Place, places
from eggcorn.cli.reports.text import describe
from eggcorn.cli.terminal import printable, tell, wants_colour
from eggcorn.errors import EggcornError
from eggcorn.finding import Finding
from eggcorn.formats import Parse
from eggcorn.language.language import data_folder
from eggcorn.language.orthography import read_orthography
from eggcorn.pipeline.suppression import Suppression
from eggcorn.settings import Settings

_MOST_SUGGESTIONS = 5
_SAME_AS = {"\r": "s", "\n": "s", " ": "s", "": "q"}


class Questions:
    def __init__(self) -> None:
        self.has_quit = False
        self.accepted = 0
        """How many findings were settled without a change to the text."""
        # The files were checked before these were stored. A project of None means everywhere.
        self._added: set[tuple[Path | None, str]] = set()
        self._dismissed: set[tuple[Path | None, str]] = set()

    def choices(self, file: CheckedFile, parsed: Parse | None = None) -> Iterator[Choice]:
        """A file that is only read needs no parse, since no fix is offered."""
        replaced_to = 0
        for place in places(file):
            if self.has_quit:
                return
            if self._is_accepted(place):
                self.accepted += 1
            elif place.finding.start >= replaced_to and (choice := self._ask(place, parsed)):
                replaced_to = choice[0].end
                yield choice

    def _is_accepted(self, place: Place) -> bool:
        configuration = place.file.configuration
        words, dismissed = (
            frozenset(entry for project, entry in stored if project in (configuration.project, None))
            for stored in (self._added, self._dismissed)
        )
        suppression = Suppression.of(Settings(words=words, dismissed=dismissed))
        return suppression.hides(place.finding, read_orthography(data_folder(configuration.settings.language)))

    def _ask(self, place: Place, parsed: Parse | None) -> Choice | None:
        finding, has_project = place.finding, place.file.configuration.has_project
        offers = [
            ((replace(finding, end=fitted[0]), fitted[1]), alternative)
            for suggestion, alternative in zip(finding.suggestions, finding.alternatives, strict=True)
            if parsed and can_hold(place.file.document, suggestion)
            if (fitted := parsed.fitted(finding.start, finding.end, suggestion))
        ][:_MOST_SUGGESTIONS]
        numbered = {str(number): offer for number, offer in enumerate(offers, 1)}
        actions = {"s": "skip", "a": "add to word list", "m": "add to my own", "d": "dismiss", "q": "quit"}
        if finding.code != "non-word":
            del actions["a"], actions["m"]
        elif not has_project:
            del actions["m"]
        print(describe(place, wants_colour(sys.stdout)))
        for menu in ({key: offer[1].word for key, offer in numbered.items()}, actions):
            if menu:
                print("  " + "  ".join(f"[{key}] {printable(label)}" for key, label in menu.items()), flush=True)
        while True:
            key = _next_key()
            if key in numbered:
                print(f"  Changed to “{printable(numbered[key][1].word)}”.\n")
                return numbered[key][0]
            if key in actions:
                try:
                    print(f"  {printable(self._act(key, place.file, finding))}\n")
                    return None
                except EggcornError as error:
                    tell(str(error))

    def _act(self, key: str, file: CheckedFile, finding: Finding) -> str:
        configuration = file.configuration
        if key in "sq":
            self.has_quit = key == "q"
            return "Stopped." if self.has_quit else "Skipped."
        if key == "d":
            path = configuration.dismiss(finding)
            self._dismissed.add((configuration.project, finding.fingerprint))
        else:
            project = configuration.project if key == "a" else None
            scope: Literal["project", "user"] = "project" if project else "user"
            path = configuration.add_word(finding.reading, scope)
            self._added.add((project, finding.reading))
        self.accepted += 1
        return f"{'Dismissed in' if key == 'd' else 'Added to'} {path}"


def _next_key() -> str:
    try:
        key = click.getchar().lower()
    except EOFError:
        return "q"
    return _SAME_AS.get(key, key)

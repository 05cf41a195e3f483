"""Code actions. They read stored findings and check nothing."""

from collections.abc import Iterator, Sequence

from lsprotocol import types

from eggcorn.config import Configuration
from eggcorn.formats import Parse
from eggcorn.lsp import commands, diagnostics
from eggcorn.lsp.client import ClientCapabilities
from eggcorn.lsp.diagnostics import Json
from eggcorn.lsp.document import OpenDocument
from eggcorn.lsp.snapshot import Snapshot, Squiggle
from eggcorn.pipeline.messages import fix_title

KIND = types.CodeActionKind.QuickFix.value
# A selection can hold a whole book's findings, and no menu can.
_MOST_FINDINGS = 10


def code_actions(
    document: OpenDocument, params: types.CodeActionParams, capabilities: ClientCapabilities
) -> list[Json]:
    snapshot, configuration, only = document.snapshot, document.configuration, params.context.only
    if configuration is None or (only and KIND not in only and types.CodeActionKind.Empty not in only):
        return []
    if not (squiggles := snapshot.squiggles_at(*snapshot.span(params.range))):
        return []
    parsed = configuration.settings.parse(snapshot.text.source, document.format)
    actions = []
    for squiggle in squiggles[:_MOST_FINDINGS]:
        shared = {
            "kind": KIND,
            "diagnostics": diagnostics.of_squiggles(snapshot.text, [squiggle], configuration.severities),
        }
        for index, (title, changes) in enumerate(_fixes(snapshot, squiggle, parsed)):
            edit = _workspace_edit(document.uri, snapshot, changes, capabilities)
            actions.append({"title": title, **shared, "isPreferred": index == 0, "edit": edit})
        for title, name, *arguments in _commands(squiggle, configuration):
            command = {"title": title, "command": name, "arguments": [document.uri, *arguments]}
            actions.append({"title": title, **shared, "command": command})
    return actions


def _fixes(snapshot: Snapshot, squiggle: Squiggle, parsed: Parse) -> Iterator[tuple[str, list[tuple[Squiggle, str]]]]:
    finding = squiggle.finding
    for alternative, suggestion in zip(finding.alternatives, finding.suggestions, strict=True):
        title = fix_title(finding.code, finding.reading, alternative.word)
        if fitted := parsed.fitted(squiggle.start, squiggle.end, suggestion):
            end, new = fitted
            broken = parsed.broken_by(squiggle.start, end, new)
            yield title + (f" (then fix {broken})" if broken else ""), [(squiggle._replace(end=end), new)]
    if finding.suggestions and len(repeats := _repeats(snapshot, squiggle)) > 1:
        # The writer does not see these change, so would not see the markup break.
        safe = [(other, fix) for other, fix in repeats if not parsed.broken_by(other.start, other.end, fix)]
        but = f" (except {left} that markup depends on)" if (left := len(repeats) - len(safe)) else ""
        if safe:
            # Most uses of a real word are right, and stay.
            which = "every" if finding.code == "non-word" else "every flagged"
            yield f"Change {which} “{finding.reading}” in this file to “{finding.alternatives[0].word}”{but}", safe


def _repeats(snapshot: Snapshot, squiggle: Squiggle) -> list[tuple[Squiggle, str]]:
    """Each flagged use of the word that has the same fix on offer, with that fix in its own case and markup."""
    written, meant = squiggle.finding.reading.casefold(), squiggle.finding.alternatives[0].word.casefold()
    return [
        (other, suggestion)
        for other in snapshot.squiggles
        if other.finding.reading.casefold() == written
        for alternative, suggestion in zip(other.finding.alternatives, other.finding.suggestions, strict=True)
        if alternative.word.casefold() == meant
    ]


def _commands(squiggle: Squiggle, configuration: Configuration) -> Iterator[tuple[str, ...]]:
    finding, word = squiggle.finding, squiggle.finding.reading
    # A real word in a word list would never be checked again.
    if finding.code == "non-word" and " " not in word:
        if configuration.has_project:
            yield f"Add “{word}” to the project's word list", commands.ADD_WORD, word, "project"
        yield f"Add “{word}” to my word list", commands.ADD_WORD, word, "user"
    yield "Dismiss this finding", commands.DISMISS, finding.fingerprint
    if finding.code in ("real-word", "word-form"):
        written, meant = word.lower(), finding.alternatives[0].word.lower()
        yield f"Stop checking “{written}” against “{meant}”", commands.IGNORE_PAIR, written, meant


def _workspace_edit(
    uri: str, snapshot: Snapshot, changes: Sequence[tuple[Squiggle, str]], capabilities: ClientCapabilities
) -> Json:
    ranges = snapshot.text.ranges(squiggle[:2] for squiggle, _ in changes)
    edits = [{"range": where, "newText": new} for where, (_, new) in zip(ranges, changes, strict=True)]
    if capabilities.versioned_edits:
        return {"documentChanges": [{"textDocument": {"uri": uri, "version": snapshot.version}, "edits": edits}]}
    return {"changes": {uri: edits}}

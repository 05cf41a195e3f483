"""Text and ranges."""

import pytest

from tests.lsp.client import Client

BOTH = "We recieved a box larger then ours.\n"


def test_only_lf_crlf_and_cr_end_a_line(editor):
    uri = editor.open(
        "untitled:lines", "Hello.\f Hello.\x85 Hello.\u2028 Hello.\r\nHello.\rHello.\nWe got it.\n", "plaintext"
    )
    start = editor.texts[uri].index("got")
    editor.edit(uri, start, start + 4, "recieved ")
    (diagnostic,) = editor.expect(uri, "recieved")
    assert diagnostic["range"] == {"start": {"line": 3, "character": 3}, "end": {"line": 3, "character": 11}}


@pytest.mark.parametrize(("encoding", "character"), [("utf-8", 14), ("utf-16", 11), ("utf-32", 10)])
def test_the_negotiated_encoding_holds_both_ways(encoding, character):
    with Client(encoding=encoding) as editor:
        assert editor.capabilities["positionEncoding"] == encoding
        uri = editor.open("untitled:1", "😀 Café we got it.\n")
        editor.edit(uri, 10, 14, "recieved ")
        assert editor.expect(uri, "recieved")[0]["range"]["start"] == {"line": 0, "character": character}
        editor.choose(uri, "recieved")
        assert editor.texts[uri] == "😀 Café we received it.\n"


@pytest.mark.parametrize(
    "uri",
    [
        "untitled:Untitled-1",
        "vscode-scm:git/scm0/input?rootUri%3Dfile%253A%252F%252F%252Frepo",
        "vscode-notebook-cell:/nowhere/a.ipynb#W0sZmlsZQ%3D%3D",
        "file:///C%3A/Users/Zo%C3%AB/My%20Essay.md",
        "file:///c:/essay.md",
        "odd://[not-a-host/%00",
        "file://[/%00",
    ],
)
def test_a_uri_is_answered_exactly_as_it_was_sent(editor, uri):
    editor.expect(editor.open(uri, BOTH), "recieved", "then")
    editor.choose(uri, "then")
    editor.expect(uri, "recieved")


def test_uris_that_differ_only_in_escapes_are_two_documents(editor):
    first, second = editor.open("untitled:a%20b", BOTH), editor.open("untitled:a b", "It is a mistkae.\n")
    editor.expect(first, "recieved", "then")
    editor.expect(second, "mistkae")


@pytest.mark.parametrize(
    ("languages", "name", "hidden"),
    [
        ("git-commit gitcommit scminput", "input", "Mend it\n\n# a mistkae\n"),
        ("latex tex plaintex", "input", "See $mistkae$ here.\n"),
        ("restructuredtext rst", "input", "See this::\n\n    a mistkae\n"),
        ("plaintext text", "input", ""),
        ("text", "NOTES.MD", "~~~\na mistkae\n~~~\n"),
        ("unheard-of", "input", ""),
    ],
)
def test_the_format_comes_from_aliases_and_then_the_name(editor, tmp_path, languages, name, hidden):
    for language in languages.split():
        uri = editor.open(tmp_path / language / name, f"{hidden}\nWe recieved it.\n", language)
        editor.expect(uri, "recieved")


def test_a_whole_new_text_and_several_changes_at_once_are_applied(editor):
    uri = editor.open("untitled:1", "All is well.\n")
    editor.change(uri, BOTH, [{"text": BOTH}])
    editor.expect(uri, "recieved", "then")
    changes = [
        {"range": editor.range(BOTH, 0, 0), "text": "Hello.\n"},
        {"range": editor.range("\n", 1, 1), "text": "So. "},
    ]
    editor.change(uri, f"Hello.\nSo. {BOTH}", changes)
    editor.expect(uri, "recieved", "then")
    editor.change(uri, editor.texts[uri], [])
    editor.expect(uri, "recieved", "then")


def test_notebook_cells_are_checked_with_their_notebook_s_settings(editor, project):
    (project / "eggcorn.toml").write_text('words = ["mistkae"]')
    notebook = {"uri": (project / "a.ipynb").as_uri(), "version": 1}

    def cell(uri, text):
        editor.texts[uri], editor.versions[uri] = text, 1
        return {"uri": uri, "languageId": "markdown", "version": 1, "text": text}

    assert editor.capabilities["notebookDocumentSync"]["notebookSelector"] == [{"cells": [{"language": "markdown"}]}]
    opened = notebook | {"notebookType": "jupyter-notebook", "cells": [{"kind": 1, "document": "cell:1"}]}
    editor.notify("notebookDocument/didOpen", {"notebookDocument": opened, "cellTextDocuments": [cell("cell:1", BOTH)]})
    editor.expect("cell:1", "recieved", "then")

    editor.texts["cell:1"], editor.versions["cell:1"] = BOTH.replace("then", "than"), 2
    change = {"range": editor.range(BOTH, 27, 28), "text": "a"}
    cells = {
        "structure": {"array": {"start": 1, "deleteCount": 0}, "didOpen": [cell("cell:2", "We recieved a mistkae.")]},
        "textContent": [{"document": {"uri": "cell:1", "version": 2}, "changes": [change]}],
    }
    editor.notify("notebookDocument/didChange", {"notebookDocument": notebook, "change": {"cells": cells}})
    editor.expect("cell:1", "recieved")
    editor.expect("cell:2", "recieved")

    cells = {"structure": {"array": {"start": 0, "deleteCount": 1}, "didClose": [{"uri": "cell:1"}]}}
    editor.notify("notebookDocument/didChange", {"notebookDocument": notebook, "change": {"cells": cells}})
    editor.wait(lambda: not editor.published["cell:1"]["diagnostics"])
    editor.notify("notebookDocument/didClose", {"notebookDocument": notebook, "cellTextDocuments": [{"uri": "cell:2"}]})
    editor.wait(lambda: not editor.published["cell:2"]["diagnostics"])

import time

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from eggcorn.lsp.snapshot import PAUSE
from tests.lsp.client import Client, serve_after

BOTH = "We recieved a box larger then ours.\n"
PUBLISH = "textDocument/publishDiagnostics"


def test_diagnostics_come_on_open_and_change_and_go_on_close(editor):
    uri = editor.open("untitled:1", BOTH)
    misspelled, misused = editor.expect(uri, "recieved", "then")
    assert (misspelled["source"], misspelled["code"], misspelled["severity"]) == ("eggcorn", "non-word", 2)
    assert (misused["source"], misused["code"], misused["severity"]) == ("eggcorn", "real-word", 2)
    assert "“received”" in misspelled["message"]
    assert "“than”" in misused["message"]
    editor.edit(uri, 0, 0, "A mistkae. ")
    editor.expect(uri, "mistkae", "recieved", "then")
    assert editor.published[uri]["version"] == 2
    editor.close(uri)
    editor.wait(lambda: editor.published[uri] == {"uri": uri, "diagnostics": []})


def test_each_result_fits_its_version_and_is_sent_once(editor):
    uri = editor.open("untitled:1", BOTH)
    texts = {1: BOTH}
    for number in range(100):
        editor.edit(uri, 0, 0, f"Line {number} is here.\n\n")
        texts[editor.versions[uri]] = editor.texts[uri]
        time.sleep(0.002)
    editor.expect(uri, "recieved", "then")
    sent = editor.sent(PUBLISH)
    assert [params["version"] for params in sent] == sorted(params["version"] for params in sent)
    assert len({str(params) for params in sent}) == len(sent)
    for params in sent:
        text = texts[params["version"]]
        assert {text[slice(*editor.span(text, d["range"]))] for d in params["diagnostics"]} <= {"recieved", "then"}


def test_a_result_that_an_edit_has_overtaken_is_not_published():
    slow = "from eggcorn.pipeline.document_check import DocumentCheck as R; import time; f = R.findings"
    with Client(command=serve_after(f"{slow}; R.findings = lambda r: time.sleep(0.5) or f(r)")) as editor:
        uri = editor.open("untitled:1", "A mistkae.\n")
        editor.expect(uri, "mistkae")
        editor.append(uri, "\n")
        time.sleep(0.1)
        editor.edit(uri, 0, 0, "\n")
        editor.expect(uri, "mistkae")
        assert 2 not in [params["version"] for params in editor.sent(PUBLISH)]


def test_a_finding_that_still_holds_is_never_withdrawn(editor, project):
    uri = editor.open(project / "a.md", f"It is late. {BOTH}\nThe end.\n")
    editor.expect(uri, "recieved", "then")
    since = len(editor.received)
    for word, new in [("The end", "Far off. "), ("late", "very "), ("box", "wooden "), (" ours", " ")]:
        at = editor.texts[uri].index(word)
        editor.edit(uri, at, at, new)
        editor.expect(uri, "recieved", "then")
    editor.change(uri, f"Hello. {editor.texts[uri]}", [{"text": f"Hello. {editor.texts[uri]}"}])
    (project / "eggcorn.toml").write_text('sensitivity = "high"\nseverity = "hint"')
    editor.wait(lambda: {d["severity"] for d in editor.diagnostics(uri) or ()} == {4})
    assert {len(params["diagnostics"]) for params in editor.sent(PUBLISH, since)} == {2}


def test_a_finding_goes_when_its_context_no_longer_bears_it_out(editor):
    text = "It was larger then ours.\n"
    uri = editor.open("untitled:1", text)
    editor.expect(uri, "then")
    changes = [
        {"range": editor.range(text, 23, 23), "text": " was gone"},
        {"range": editor.range(text, 0, 13), "text": "We ate and"},
    ]
    editor.change(uri, "We ate and then ours was gone.\n", changes)
    editor.expect(uri)


def test_the_word_being_typed_is_held_back_until_the_writer_leaves_it(editor):
    uri = editor.open("untitled:1", "A mistkae. We ")
    for letter in "recieved":
        editor.append(uri, letter)
        assert editor.wait(lambda: editor.flagged(uri)) == ["mistkae"]
    editor.append(uri, " ")
    assert editor.wait(lambda: editor.flagged(uri)) == ["mistkae", "recieved"]
    # Coming back to a word that is flagged does not unflag it.
    editor.edit(uri, len(editor.texts[uri]) - 1, len(editor.texts[uri]), "")
    assert editor.wait(lambda: editor.flagged(uri)) == ["mistkae", "recieved"]


def test_the_word_being_typed_is_flagged_after_a_pause(editor):
    uri = editor.open("untitled:1", "We recieve")
    editor.expect(uri, "recieve")
    began = time.monotonic()
    editor.append(uri, "d")
    editor.expect(uri, "recieved")
    assert time.monotonic() - began >= PAUSE


def test_a_failure_in_one_sentence_is_logged_and_costs_only_that_sentence():
    fault = """
from eggcorn.model.scorer import Scorer
tag = Scorer.tag
def fail_on_secret(self, sentences):
    if "secret" in repr(sentences):
        raise KeyError(repr(sentences))
    return tag(self, sentences)
Scorer.tag = fail_on_secret
"""
    with Client(command=serve_after(fault)) as editor:
        uri = editor.open("untitled:1", f"Their secret is bigger then mine.\n\n{BOTH}")
        assert editor.expect(uri, "recieved", "then")[1]["range"]["start"]["line"] == 2
        editor.wait(lambda: editor.state() == "ready")
    assert b"KeyError" in editor.log
    assert b"bigger" not in editor.log


def test_a_bad_directive_is_shown_where_it_stands(editor):
    uri = editor.open("untitled:1", "<!-- eggcorn: of -->\n\nA mistkae.\n")
    _, problem = editor.expect(uri, "mistkae", "eggcorn: of")
    assert problem["code"] == "directive"
    assert "“off”" in problem["message"]
    editor.edit(uri, 16, 16, "f")
    editor.expect(uri)


def test_a_document_that_cannot_be_checked_is_named_once(editor):
    uri = editor.open("untitled:1", "<!-- eggcorn: language zu -->\n\nA mistkae.\n")
    editor.wait(lambda: editor.diagnostics(uri) is not None)
    editor.append(uri, "\n")
    editor.wait(lambda: editor.diagnostics(uri) is not None)
    assert len([message for message in editor.messages() if "untitled:1" in message]) == 1
    editor.edit(uri, 0, 30, "")
    editor.expect(uri, "mistkae")


def test_a_language_without_a_dictionary_is_named_once_for_all_documents(editor, project):
    (project / "eggcorn.toml").write_text('language = "zu"')
    for name in ("a.md", "b.md", "c.md"):
        uri = editor.open(project / name, BOTH)
        editor.wait(lambda uri=uri: editor.diagnostics(uri) is not None)
    assert len([message for message in editor.messages() if "is not checked" in message]) == 1


PIECES = [
    *("It is larger then ours. ", "We recieved it. ", "Their is a mistkae here. ", "then", "teh ", "Kubernetes "),
    *(" ", "\n", "\n\n", "\r\n\r\n", "😀", ".", "'s", "`", "```\n", "*", "<!-- eggcorn: off -->"),
]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(["", *PIECES]), st.booleans()), max_size=8
)


# Shrinking would wait out the time limit for each failing try.
@settings(max_examples=25, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=8), EDITS)
def test_any_edits_end_like_a_fresh_open(editor, checker, pieces, edits):
    uri = editor.open(f"untitled:{len(editor.texts)}", "".join(pieces))
    for place, length, new, waits in edits:
        text = editor.texts[uri]
        start = round(place * len(text))
        # No editor can put its cursor between a CR and its LF.
        start, end = (at - (text[at - 1 : at + 1] == "\r\n") for at in (start, min(start + length, len(text))))
        editor.edit(uri, start, end, new)
        if waits:
            editor.wait(lambda: editor.diagnostics(uri) is not None)
    editor.append(uri, "\n")
    text = editor.texts[uri]
    # A checker in this process shares no cache with the server.
    wanted = [(editor.range(text, f.start, f.end), f.message) for f in checker.check(text, "markdown")]
    fresh = editor.open(f"{uri}-fresh", text)

    def shown(uri):
        listed = editor.diagnostics(uri)
        return listed if listed is None else [(d["range"], d["message"]) for d in listed if d["code"] != "directive"]

    editor.wait(lambda: shown(uri) == shown(fresh) == wanted, seconds=30)
    assert editor.diagnostics(uri) == editor.diagnostics(fresh)

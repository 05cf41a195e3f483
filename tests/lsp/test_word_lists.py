"""Word lists, dismissals and ignored pairs, as an editor with no plug-in meets them."""

import threading

from tests.lsp.client import Client

BOTH = "We recieved a box larger then ours.\n"


def test_an_added_word_clears_in_every_buffer_with_its_possessive(editor, project):
    first = editor.open(project / "a.md", "The gardden is green. A mistkae.\n")
    second = editor.open(project / "unsaved" / "b.md", "The gardden's wall fell. A mistkae.\n")
    editor.expect(first, "gardden", "mistkae")
    editor.wait(lambda: len(editor.flagged(second) or ()) == 2)
    editor.choose(first, "gardden", "project's word list")
    editor.expect(first, "mistkae")
    editor.expect(second, "mistkae")
    assert (project / ".eggcorn" / "words.txt").read_text() == "gardden\n"


def test_my_own_list_needs_no_workspace_and_no_configuration_folder(editor, user_folder):
    uri = editor.open("untitled:1", "The kitchenn is warm.\n")
    editor.expect(uri, "kitchenn")
    assert not any("project" in action["title"] for action in editor.actions(uri, "kitchenn"))
    editor.choose(uri, "kitchenn", "my word list")
    editor.expect(uri)
    assert (user_folder / "words.txt").read_text() == "kitchenn\n"


def test_a_listed_word_outranks_the_real_word_check(editor, project):
    uri = editor.open(project / "a.md", BOTH)
    editor.expect(uri, "recieved", "then")
    (project / ".eggcorn").mkdir()
    (project / ".eggcorn/words.txt").write_text("then\n")
    editor.expect(uri, "recieved")


def test_a_list_edited_by_hand_applies_and_its_bytes_stay(editor, project, user_folder):
    (project / "docs").mkdir()
    (project / "eggcorn.toml").write_text('word-lists = ["terms.txt", "~/more.txt"]')
    uri = editor.open(project / "docs" / "a.md", "We recieved a well-knowwn mistkae.\n")
    editor.expect(uri, "recieved", "knowwn", "mistkae")
    (project / "terms.txt").write_bytes(b"# ours\r\nwell-knowwn")
    editor.expect(uri, "recieved", "mistkae")
    (user_folder.parent / "more.txt").write_text("mistkae\n")
    editor.expect(uri, "recieved")
    editor.choose(uri, "recieved", "project's word list")
    editor.expect(uri)
    assert (project / "terms.txt").read_bytes() == b"# ours\r\nwell-knowwn\r\nrecieved\r\n"


def test_another_checkers_words_apply_as_its_files_come_and_change(editor, project):
    uri = editor.open(project / "a.md", "We recieved a well-knowwn mistkae.\n")
    editor.expect(uri, "recieved", "knowwn", "mistkae")
    (project / ".codespellrc").write_text("[codespell]\nignore-words-list = knowwn\nignore-words = ours.txt")
    editor.expect(uri, "recieved", "mistkae")
    (project / "ours.txt").write_text("mistkae")
    editor.expect(uri, "recieved")


def test_a_list_that_cannot_be_read_or_written_is_named(editor, project):
    words = project / ".eggcorn" / "words.txt"
    uri = editor.open(project / "a.md", BOTH)
    editor.expect(uri, "recieved", "then")
    words.mkdir(parents=True)
    editor.wait(lambda: len(editor.messages()) == 1)
    editor.choose(uri, "recieved", "project's word list")
    assert [str(words) in message for message in editor.messages()] == [True, True]
    assert editor.flagged(uri) == ["recieved", "then"]


def test_two_servers_adding_at_once_keep_every_word(editor, project):
    def add(client, words):
        uri = client.open(project / "a.md", "A mistkae.\n")
        client.expect(uri, "mistkae")
        start.wait()
        for word in words:
            client.request(
                "workspace/executeCommand", {"command": "eggcorn.addWord", "arguments": [uri, word, "project"]}
            )

    start = threading.Barrier(2)
    mine, theirs = ([f"{prefix}{letter}" for letter in "abcdefghijklmnop"] for prefix in ("mine", "theirs"))
    with Client() as other:
        thread = threading.Thread(target=add, args=(other, theirs))
        thread.start()
        add(editor, mine)
        thread.join()
    assert sorted((project / ".eggcorn" / "words.txt").read_text().split()) == mine + theirs


def test_a_dismissal_is_for_one_place_and_survives_edits_elsewhere(editor, project):
    uri = editor.open(project / "a.md", f"{BOTH}\nIt is smaller then mine.\n")
    editor.expect(uri, "recieved", "then", "then")
    editor.choose(uri, "then", "Dismiss")
    editor.expect(uri, "recieved", "then")
    editor.edit(uri, 0, 0, "A mistkae.\n\n")
    assert editor.expect(uri, "mistkae", "recieved", "then")[2]["range"]["start"]["line"] == 4


def test_an_ignored_pair_clears_everywhere_at_once(editor, project):
    uri = editor.open(project / "a.md", f"{BOTH}\nIt is smaller then mine.\n")
    editor.expect(uri, "recieved", "then", "then")
    since = len(editor.received)
    editor.choose(uri, "then", "Stop checking")
    editor.expect(uri, "recieved")
    assert len(editor.sent("textDocument/publishDiagnostics", since)[0]["diagnostics"]) == 1

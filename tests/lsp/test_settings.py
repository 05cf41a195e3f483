"""Configuration files, live sets, editor settings and workspace folders."""

from tests.lsp.client import SERVE, Client

BOTH = "We recieved a box larger then ours.\n"


def test_a_saved_sets_file_applies_with_no_file_events(editor, project):
    sets = project / "week3.csv"
    sets.write_text("their,there\n")
    (project / "eggcorn.toml").write_text('sets = ["week3.csv"]\nonly-sets = true')
    uri = editor.open(project / "a.md", f"{BOTH}\nThey lost there keys.\n")
    editor.expect(uri, "recieved", "there")
    assert editor.request("eggcorn/setsFiles", {"uri": uri}) == [str(sets)]
    sets.write_text("then,than\n")
    editor.expect(uri, "recieved", "then")


def test_a_bad_setting_is_told_once_and_the_last_good_ones_stay(editor, project):
    config = project / "eggcorn.toml"
    config.write_text('words = ["recieved"]\n')
    uri = editor.open(project / "a.md", BOTH)
    editor.expect(uri, "then")
    config.write_text('words = []\nsensitivty = "low"\n')
    (message,) = editor.wait(editor.messages)
    assert f"{config}:2" in message
    assert "“sensitivity”" in message
    editor.edit(uri, 0, 0, "A mistkae. ")
    editor.expect(uri, "mistkae", "then")
    editor.expect(editor.open(project / "b.md", BOTH), "then")
    config.write_text("words = []\n")
    editor.expect(uri, "mistkae", "recieved", "then")
    assert editor.messages() == [message]


def test_with_no_good_settings_yet_checking_goes_on_until_the_missing_file_comes(editor, project):
    (project / "eggcorn.toml").write_text('sets = ["later.csv"]\nonly-sets = true')
    uri = editor.open(project / "a.md", BOTH)
    editor.expect(uri, "recieved", "then")
    assert "later.csv" in editor.messages()[0]
    (project / "later.csv").write_text("their,there\n")
    editor.expect(uri, "recieved")


def test_one_project_s_fault_never_brings_it_another_s_settings(editor, tmp_path):
    for name, setting in (("good", 'words = ["recieved"]'), ("bad", "words = [")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "eggcorn.toml").write_text(setting)
    editor.expect(editor.open(tmp_path / "good" / "a.md", BOTH), "then")
    editor.expect(editor.open(tmp_path / "bad" / "a.md", BOTH), "recieved", "then")


def test_exclusions_and_severities(editor, project):
    (project / "eggcorn.toml").write_text('exclude = ["drafts/"]\nseverity = {non-word = "error", real-word = "hint"}')
    draft = editor.open(project / "drafts" / "a.md", BOTH)
    diagnostics = editor.expect(editor.open(project / "a.md", BOTH), "recieved", "then")
    assert [diagnostic["severity"] for diagnostic in diagnostics] == [1, 4]
    editor.expect(draft)


def test_each_workspace_folder_has_its_own_editor_settings(editor, tmp_path):
    folders = [{"uri": (tmp_path / name).as_uri(), "name": name} for name in ("one", "two")]
    editor.settings = {
        folders[0]["uri"]: {"words": ["recieved"], "language": None},
        folders[1]["uri"]: {"words": ["then"]},
    }
    editor.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": folders, "removed": []}})
    one, two = (editor.open(tmp_path / name / "a.md", BOTH) for name in ("one", "two"))
    editor.expect(one, "then")
    editor.expect(two, "recieved")
    editor.settings[folders[1]["uri"]] = {"words": None}
    editor.notify("workspace/didChangeConfiguration", {"settings": None})
    editor.expect(two, "recieved", "then")
    editor.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": [], "removed": folders}})
    editor.expect(one, "recieved", "then")


def test_an_untrusted_workspace_is_neither_read_nor_written(project, tmp_path_factory):
    (project / "eggcorn.toml").write_text('words = ["recieved"]')
    env = {"EGGCORN_CONFIG_DIR": str(tmp_path_factory.mktemp("user"))}
    with Client([project], {"trusted": False}, env=env) as editor:
        uri = editor.open(project / "a.md", "We recieved it.\n")
        editor.expect(uri, "recieved")
        assert not any("project" in action["title"] for action in editor.actions(uri, "recieved"))
        editor.choose(uri, "recieved", "Dismiss")
        editor.expect(uri)
    assert sorted(path.name for path in project.iterdir()) == [".git", "eggcorn.toml"]


def test_flags_then_initial_options_then_pushed_settings(tmp_path):
    command = [*SERVE, "--stdio", "--words", "recieved", "--severity", "error"]
    with Client(options={"severity": "hint"}, command=command, env={"EGGCORN_CONFIG_DIR": str(tmp_path)}) as editor:
        uri = editor.open("untitled:1", "We recieved a mistkae.\n")
        assert editor.expect(uri, "mistkae")[0]["severity"] == 4
        editor.notify("workspace/didChangeConfiguration", {"settings": {"eggcorn": {"severity": None}}})
        editor.wait(lambda: editor.diagnostics(uri)[0]["severity"] == 1)
        (tmp_path / "eggcorn.toml").write_text("[")
        editor.wait(editor.messages)
        editor.expect(editor.open(tmp_path / "new" / "a.md", "A mistkae.\n"), "mistkae")


def test_a_message_that_quotes_a_project_s_file_holds_no_link(editor, project):
    (project / "eggcorn.toml").write_text('"[mend](command:x)" = 1')
    editor.open(project / "a.md", BOTH)
    assert "[mend] (command:x)" in editor.wait(editor.messages)[0]


def test_documents_in_another_language_get_one_notice(editor, project):
    for name in ("a.md", "b.md"):
        text = "Danach gehen wir zusammen essen und besprechen das neue Projekt.\n\nWe recieved it today.\n"
        editor.expect(editor.open(project / name, text), "recieved")
    (notice,) = editor.messages()
    assert "a.md" in notice and 'language = "de"' in notice

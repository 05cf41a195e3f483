import json

from tests.editors.drivers.programs import EGGCORN, eventually

SENTENCE = "We recieved a box larger then ours."
BOTH = ["recieved", "then"]


def write_workspace_settings(project, settings):
    (project / ".vscode").mkdir(exist_ok=True)
    (project / ".vscode" / "settings.json").write_text(json.dumps(settings))


def test_untitled_files_the_commit_box_and_notebook_cells(vscode, project):
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": ["It is definately better then tea."]},
        {"cell_type": "code", "metadata": {}, "source": ["recieved = 1"], "outputs": [], "execution_count": None},
    ]
    (project / "lab.ipynb").write_text(json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}))

    with vscode.window(project) as window:
        window.command("File: New Untitled Text File")
        window.wait_for_tab("Untitled-1")
        window.append(SENTENCE)
        eventually(window.squiggles, BOTH)
        window.act("then", "Change to “than”")
        eventually(window.text, SENTENCE.replace("then", "than"))
        eventually(window.status, "Eggcorn: ready")

        # A Markdown cell shows its source only while it is being edited.
        window.page.get_by_role("treeitem", name="lab.ipynb").dblclick()
        window.page.locator(".markdown-cell-row").wait_for()
        window.command("Notebook: Edit Cell")
        eventually(window.squiggles, ["definately", "then"])
        window.act("definately", "Change to “definitely”")
        eventually(window.squiggles, ["then"])

        window.open("note.md")
        window.act("then", "Change to “than”")
        eventually(window.squiggles, ["recieved"])
        window.command("Source Control: Focus on Changes View")
        window.page.locator(".scm-editor").click()
        window.append("Make it seperate")
        eventually(lambda: sorted(window.squiggles()), ["recieved", "seperate"])
        window.act("seperate", "Change to “separate”")
        eventually(window.squiggles, ["recieved"])


def test_only_settings_that_are_set_override_the_project_file(vscode, project):
    (project / "eggcorn.toml").write_text('language = "en-GB"\n')
    (project / "colours.md").write_text("The color of the colour chart.\n")
    with vscode.window(project) as window:
        window.open("colours.md")
        eventually(window.squiggles, ["color"])
        write_workspace_settings(project, {"eggcorn.language": "en-US"})
        eventually(window.squiggles, ["colour"])
        write_workspace_settings(project, {})
        eventually(window.squiggles, ["color"])

        window.command("Eggcorn: Open Sets File")
        window.notification("No sets file").get_by_role("button", name="Create").click()
        window.wait_for_tab("confusion-sets.csv")
        window.open("colours.md")
        window.command("Eggcorn: Restart Server")
        window.command("Eggcorn: Open Sets File")
        window.wait_for_tab("confusion-sets.csv")

        window.command("Eggcorn: Show Log")
        log = window.page.locator(".output-view .view-lines")
        eventually(lambda: log.inner_text().count("Starting"), 2)


def test_a_workspace_chooses_neither_the_executable_nor_the_model(vscode, project):
    impostor = project / "impostor"
    impostor.write_text(f"#!/bin/sh\ntouch '{project}/ran'\n")
    impostor.chmod(0o755)
    chosen = {"path": str(impostor), "model": str(project / "no-model")}
    write_workspace_settings(project, {"eggcorn": chosen} | {f"eggcorn.{key}": chosen[key] for key in chosen})
    with vscode.window(project) as window:
        window.open("note.md")
        eventually(window.squiggles, BOTH)
    assert not (project / "ran").exists()


def test_an_untrusted_workspace_is_checked_without_its_settings(vscode, project):
    (project / "eggcorn.toml").write_text('language = "en-GB"\n')
    write_workspace_settings(project, {"eggcorn.language": "en-US"})
    (project / "colours.md").write_text(f"{SENTENCE}\n\nThe color of the colour chart.\n")
    with vscode.window(project, {"security.workspace.trust.enabled": True}) as window:
        window.open("colours.md")
        eventually(window.squiggles, BOTH)
        fixes = window.show_fixes("recieved").inner_text()
        assert "my word list" in fixes
        assert "project" not in fixes
        window.page.keyboard.press("Escape")

        window.command("Workspaces: Manage Workspace Trust")
        window.page.get_by_role("button", name="Trust").first.click()
        window.page.keyboard.press("Escape")
        window.open("colours.md")
        eventually(window.squiggles, [*BOTH, "colour"])


def test_a_missing_server_is_reported_until_the_path_is_mended(vscode, project):
    with vscode.window(project, {"eggcorn.path": str(project / "absent")}) as window:
        window.open("note.md")
        assert "uv tool install" in window.notification("server was not found").inner_text()
        eventually(window.status, "Eggcorn: failed")
        vscode.write_user_settings({"eggcorn.path": str(EGGCORN)})
        eventually(window.squiggles, BOTH)
        eventually(window.status, "Eggcorn: ready")

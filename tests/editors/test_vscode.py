import json
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from tests.editors.drivers.programs import EGGCORN, eventually
from tests.editors.drivers.vscode import UV

SENTENCE = "We recieved a box larger then ours."
BOTH = ["recieved", "then"]
INSTALL_PATIENCE_MS = 900_000


def write_workspace_settings(project, settings):
    (project / ".vscode").mkdir(exist_ok=True)
    (project / ".vscode" / "settings.json").write_text(json.dumps(settings))


def write_script(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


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
        rendered = window.page.frame_locator("iframe.webview").frame_locator("#active-frame")
        rendered.get_by_text("definately").dblclick()
        eventually(window.squiggles, ["definately", "then"])
        window.act("definately", "Change to “definitely”")
        eventually(window.squiggles, ["then"])

        window.open("note.md")
        eventually(window.squiggles, BOTH)
        window.command("Source Control: Focus on Changes View")
        window.page.locator(".scm-editor").click()
        window.append("Make it seperate")
        eventually(lambda: sorted(window.squiggles()), ["recieved", "seperate", "then"])
        window.act("seperate", "Change to “separate”")
        eventually(window.squiggles, BOTH)
        assert "separate" in window.page.locator(".scm-editor").inner_text()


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
    write_script(impostor, f"touch '{project}/ran'")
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

        window.page.locator(".statusbar").get_by_text("Restricted Mode").click()
        window.page.locator(".workspace-trust-editor .monaco-button", has_text="Trust").first.click()
        window.page.locator(".statusbar").get_by_text("Restricted Mode").wait_for(state="hidden")
        window.page.locator(".modal-editor-header .codicon-close").click()
        eventually(window.squiggles, [*BOTH, "colour"])


def test_a_missing_or_silent_server_can_be_mended_without_a_reload(vscode, project, home):
    with vscode.window(project, {"eggcorn.path": str(home / "eggcorn")}) as window:
        window.open("note.md")
        assert "eggcorn.path" in window.notification("server was not found").inner_text()
        eventually(window.status, "Eggcorn: failed")

        write_script(home / "eggcorn", "exec sleep 600")
        window.status_item.click()
        eventually(window.status, "Eggcorn: loading")

        write_script(home / "eggcorn", f"exec '{EGGCORN}' serve")
        window.command("Eggcorn: Restart Server")
        eventually(window.squiggles, BOTH)
        eventually(window.status, "Eggcorn: ready")


@pytest.fixture
def programs(vscode):
    """The folder on PATH, without eggcorn."""
    (vscode.programs / "eggcorn").unlink()
    yield vscode.programs
    for program in vscode.programs.iterdir():
        program.unlink()
    (vscode.programs / "eggcorn").symlink_to(EGGCORN)


def running_servers(vscode):
    """The folders in the extension's storage from which a server is running."""
    commands = (process.info["cmdline"] or [] for process in psutil.process_iter(["cmdline"]))
    scripts = [Path(command[-2]) for command in commands if command[-1:] == ["serve"]]
    return {script.parents[2] for script in scripts if script.is_relative_to(vscode.storage)}


def test_one_yes_installs_the_server_and_a_new_extension_upgrades_it(vscode, project, programs):
    def press(text, button):
        window.notification(text).wait_for()
        window.page.wait_for_timeout(1000)  # VS Code hides a fourth notification within 0.8 s, as spam.
        window.notification(text).get_by_role("button", name=button).click()

    write_script(programs / "uv", f"echo $$ > '{project}/pid'; exec sleep 600")
    with vscode.window(project) as window:
        window.open("note.md")
        press("Install it now?", "Install")
        eventually(lambda: (project / "pid").exists() and (project / "pid").read_text().endswith("\n"))
        press("Installing Eggcorn", "Cancel")
        eventually(window.status, "Eggcorn: not installed")
        eventually(lambda: psutil.pid_exists(int((project / "pid").read_text())), False)

        write_script(programs / "uv", "echo 'error: Permission denied (os error 13)' >&2; exit 2")
        window.status_item.click()
        press("Install it now?", "Install")
        window.notification("Permission denied").wait_for()
        assert list(vscode.storage.glob("servers/*")) == []

        (programs / "uv").unlink()
        (programs / "python3").symlink_to(Path(sys.executable).resolve())
        press("could not install", "Try Again")
        window.notification("Installing Eggcorn").wait_for()
        window.notification("Installing Eggcorn").wait_for(state="hidden", timeout=INSTALL_PATIENCE_MS)
        eventually(window.squiggles, BOTH)
        (first,) = running_servers(vscode)

    (programs / "uv").symlink_to(UV)
    with zipfile.ZipFile(next(vscode.extensions.glob("eggcorn*/dist/wheel/*.whl")), "a") as wheel:
        wheel.writestr("eggcorn/newer.txt", "")
    with vscode.window(project) as window:
        window.open("note.md")
        window.notification("Upgrading Eggcorn").wait_for()
        window.notification("Upgrading Eggcorn").wait_for(state="hidden", timeout=INSTALL_PATIENCE_MS)
        (second,) = set(vscode.storage.glob("servers/*")) - {first}
        eventually(lambda: running_servers(vscode), {second})
        assert list(second.glob("venv/lib/*/site-packages/eggcorn/newer.txt"))
        eventually(window.squiggles, BOTH)

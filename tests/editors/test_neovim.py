import shutil
import subprocess

from tests.editors.drivers.neovim import INIT, Neovim
from tests.editors.drivers.programs import EDITORS, REPOSITORY, eventually, require


def test_the_documented_lines_install_it_from_a_repository(home, project, tmp_path):
    require("nvim", (0, 12))  # For vim.pack.
    origin = tmp_path / "origin"
    shutil.copytree(EDITORS / "neovim", origin / "editors" / "neovim")
    git = ["git", "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgSign=no"]
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Add the plug-in"]):
        subprocess.run([*git, *arguments], check=True)
    page = (REPOSITORY / "docs" / "editors" / "neovim.md").read_text(encoding="utf-8")
    lines = page.split("```lua")[1].split("```")[0].replace("<git URL or path of a clone>", str(origin))
    answer_yes = "vim.fn.confirm = function() return 1 end"

    with Neovim(home, project, answer_yes + lines) as editor:
        editor.open("note.md")
        eventually(editor.squiggles, ["recieved", "then"])
        report = editor.health()
        assert "The server is checking 1 buffer(s)" in report
        assert "`eggcorn doctor` found nothing wrong" in report
        editor.lua("vim.cmd.help('eggcorn-settings')")
        assert editor.text().startswith("*eggcorn.txt*")


def test_projects_share_a_server_but_not_their_words(home, project, tmp_path, flagged_by_check):
    other = shutil.copytree(project, tmp_path / "other")
    with Neovim(home, project) as editor:
        editor.open("note.md")
        eventually(editor.squiggles, ["recieved", "then"])
        editor.open(other / "note.md")
        eventually(editor.squiggles, ["recieved", "then"])
        editor.act("recieved", "Add “recieved” to the project")
        eventually(editor.squiggles, ["then"])
        assert editor.lua("return #vim.lsp.get_clients()") == 1
    assert flagged_by_check(other / "note.md") == ["then"]
    assert flagged_by_check(project / "note.md") == ["recieved", "then"]


def test_settings_reach_the_server(home, project):
    (project / "colours.md").write_text("The color of the colour chart.\n")
    settings = "vim.lsp.config('eggcorn', { settings = { eggcorn = { language = 'en-GB' } } })"
    with Neovim(home, project, INIT + settings) as editor:
        editor.open("colours.md")
        eventually(editor.squiggles, ["color"])


def test_health_says_how_to_install_a_missing_server(home, project):
    with Neovim(home, project, INIT + "vim.lsp.config('eggcorn', { cmd = { 'absent-eggcorn', 'serve' } })") as editor:
        report = editor.health()
    assert "The command `absent-eggcorn` was not found" in report
    assert "uv tool install" in report


def test_the_help_tags_are_current(tmp_path):
    """They are committed because plug-in managers index only a top-level doc folder."""
    doc = EDITORS / "neovim" / "doc"
    shutil.copy(doc / "eggcorn.txt", tmp_path)
    subprocess.run([require("nvim"), "--clean", "-es", "+helptags .", "+quit"], cwd=tmp_path, check=True)
    assert (tmp_path / "tags").read_text() == (doc / "tags").read_text()

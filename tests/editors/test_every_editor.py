"""One writer's day, in each real editor, with the real server and model."""

from functools import partial

import pytest

from tests.editors.drivers.emacs import Emacs
from tests.editors.drivers.helix import Helix
from tests.editors.drivers.neovim import Neovim
from tests.editors.drivers.programs import eventually

# The emoji and the accent are of a different width in each of the protocol's encodings.
ESSAY = """\
We recieved a box larger then ours.

The café 🎉 was definately open.

I wonder weather it will rain.

She drank a shelf of tea.
"""


@pytest.fixture(params=["neovim", "vscode", "helix", "emacs"])
def start_editor(request, home):
    if request.param == "vscode":
        return request.getfixturevalue("vscode").window
    return partial({"neovim": Neovim, "helix": Helix, "emacs": Emacs}[request.param], home)


def test_fixes_words_dismissals_and_sets_last(start_editor, project, flagged_by_check):
    (project / "eggcorn.toml").write_text('sets = ["sets.csv"]\n')
    (project / "sets.csv").write_text("dessert,desert\n")
    (project / "essay.txt").write_text(ESSAY, encoding="utf-8")

    with start_editor(project) as editor:
        editor.open("essay.txt")
        eventually(editor.squiggles, ["recieved", "then", "definately", "weather"])

        editor.act("then", "Change to “than”")
        eventually(editor.squiggles, ["recieved", "definately", "weather"])
        editor.act("recieved", "Change to “received”")
        eventually(editor.squiggles, ["definately", "weather"])
        eventually(editor.text, ESSAY.replace("recieved", "received").replace("then", "than"))
        editor.save()

        editor.act("definately", "Add “definately” to the project")
        eventually(editor.squiggles, ["weather"])
        editor.act("weather", "Dismiss this finding")
        eventually(editor.squiggles, [])

        editor.open("sets.csv")
        editor.append("shelf,cup,mu=10")
        editor.save()
        editor.open("essay.txt")
        eventually(editor.squiggles, ["shelf"])

    assert flagged_by_check(project / "essay.txt") == ["shelf"]

    with start_editor(project) as editor:
        editor.open("essay.txt")
        eventually(editor.squiggles, ["shelf"])

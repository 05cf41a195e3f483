"""Helix, in a tmux terminal of its own, read from the screen."""

import re
import shutil
import subprocess
import uuid

from tests.editors.drivers.programs import EDITORS, environment, eventually, require

CONFIG = """
theme = "plain"
[editor]
gutters = []
"""
# Only diagnostics have any style, so that they can be told from the rest of the screen.
THEME = """
"ui.selection" = {}
diagnostic = { modifiers = ["italic"] }
"""


class Helix:
    def __init__(self, home, folder):
        self._tmux = [require("tmux"), "-u", "-f", "/dev/null", "-L", f"eggcorn-{uuid.uuid4().hex}"]
        self._environment = environment(home)
        config = home / "config" / "helix"
        (config / "themes").mkdir(parents=True, exist_ok=True)
        (config / "config.toml").write_text(CONFIG)
        (config / "themes" / "plain.toml").write_text(THEME)
        shutil.copy(EDITORS / "helix" / "languages.toml", config)
        self._run("new-session", "-d", "-x", "120", "-y", "30", "-c", folder, require("hx"), "--log", home / "log")
        eventually(lambda: "[scratch]" in self._screen())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._run("kill-server")

    def open(self, name):
        self._type(f":open {name}\r")
        eventually(lambda: bool(re.search(rf"NOR .* {name}", self._screen())))

    def text(self):
        above_status_line = self._screen().splitlines()[:-2]
        return "\n".join(line.rstrip(" ~") for line in above_status_line).rstrip() + "\n"

    def squiggles(self):
        return re.findall(r"\x1b\[3m([^\x1b]+)", self._screen("-e"))

    def act(self, word, title):
        self._type(f"gg/\\b{word}\\b\r a")
        eventually(lambda: title in self._screen())
        rows = self._screen().splitlines()
        first, wanted = (next(i for i, row in enumerate(rows) if text in row) for text in ("Change to", title))
        self._type("\t" * (wanted - first) + "\r")
        eventually(lambda: "Change to" not in self._screen())

    def append(self, text):
        self._type(f"geo{text}")
        self._run("send-keys", "Escape")
        eventually(lambda: " NOR " in self._screen() and text in self._screen())

    def save(self):
        self._type(":write\r")
        eventually(lambda: "written" in self._screen())

    def _type(self, keys):
        self._run("send-keys", "-l", keys)

    def _screen(self, *options):
        return self._run("capture-pane", "-p", *options)

    def _run(self, *arguments):
        return subprocess.check_output([*self._tmux, *arguments], env=self._environment, encoding="utf-8")

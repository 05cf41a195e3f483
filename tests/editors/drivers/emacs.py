"""Emacs with Eglot, as a daemon that emacsclient talks to."""

import json
import subprocess
import tempfile
from pathlib import Path

from tests.editors.drivers.programs import EDITORS, environment, eventually, require

SQUIGGLES = """
(vconcat (mapcar (lambda (d) (buffer-substring-no-properties (flymake-diagnostic-beg d) (flymake-diagnostic-end d)))
                 (sort (flymake-diagnostics) :key #'flymake-diagnostic-beg)))
"""

ACT = r"""
(let ((completing-read-function
       (lambda (_prompt choices &rest _) (car (all-completions "%s" choices)))))
  (goto-char (point-min))
  (re-search-forward "\\<%s\\>")
  (goto-char (match-beginning 0))
  (call-interactively #'eglot-code-actions))
"""


class Emacs:
    def __init__(self, home, folder):
        emacs = require("emacs", (30,))
        self._folder = folder
        self._answer = home / "answer.json"
        # A socket's path must be short.
        self._sockets = tempfile.TemporaryDirectory()
        socket = Path(self._sockets.name, "server")
        self._client = [emacs.with_name("emacsclient"), "--socket-name", socket, "--eval"]
        no_jit = "--eval=(setq native-comp-jit-compilation nil)"  # Its background compilers would outlive it.
        command = [emacs, "--quick", f"--fg-daemon={socket}", no_jit, "--load", EDITORS / "emacs" / "eggcorn.el"]
        self._process = subprocess.Popen(command, env=environment(home), cwd=folder, stdin=subprocess.DEVNULL)
        eventually(socket.exists)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._sockets.cleanup()

    def open(self, name):
        self._do(f'(find-file "{self._folder / name}")')

    def text(self):
        return self._ask("(buffer-substring-no-properties (point-min) (point-max))")

    def squiggles(self):
        return self._ask(SQUIGGLES)

    def act(self, word, title):
        self._do(ACT % (title, word))

    def append(self, text):
        self._do(f'(goto-char (point-max)) (insert "{text}\\n")')

    def save(self):
        self._do("(save-buffer)")

    def _do(self, lisp):
        # Eglot and Flymake start work after a command and a redisplay, and a request from emacsclient brings neither.
        hooks = "(run-hooks 'post-command-hook 'window-configuration-change-hook)"
        form = f"(with-current-buffer (window-buffer) {lisp} {hooks})"
        subprocess.run([*self._client, form], check=True, stdout=subprocess.DEVNULL, timeout=120)

    def _ask(self, lisp):
        self._do(f'(write-region (json-serialize {lisp}) nil "{self._answer}" nil 0)')
        return json.loads(self._answer.read_bytes())

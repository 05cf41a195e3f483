"""Neovim, headless, remote-controlled by a second Neovim."""

import json
import subprocess
import tempfile
from pathlib import Path

from tests.editors.drivers.programs import EDITORS, PATIENCE_SECONDS, environment, eventually, require

INIT = f"""
vim.opt.runtimepath:append([[{EDITORS / "neovim"}]])
vim.lsp.enable('eggcorn')
"""

SQUIGGLES = """
local found = vim.diagnostic.get(0)
table.sort(found, function(a, b) return a.lnum < b.lnum or a.lnum == b.lnum and a.col < b.col end)
return vim.tbl_map(function(d) return vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col) end, found)
"""

ACT = r"""
local word, title = ...
vim.g.chosen = false
vim.fn.search([[\<]] .. word .. [[\>]], 'cw')
vim.ui.select = function(items, options, choose)
  choose(vim.iter(items):find(function(item) return vim.startswith(options.format_item(item), title) end))
  vim.g.chosen = true
end
vim.lsp.buf.code_action()
"""


class Neovim:
    def __init__(self, home, folder, init=INIT):
        nvim = require("nvim", (0, 11, 2))
        self._environment = environment(home)
        self._script = home / "request.lua"
        (home / "init.lua").write_text(init, encoding="utf-8")
        # A socket's path must be short.
        self._sockets = tempfile.TemporaryDirectory()
        socket = Path(self._sockets.name, "server")
        self._client = [nvim, "--clean", "--headless", "--server", socket, "--remote-expr"]
        command = [nvim, "--headless", "-n", "-u", home / "init.lua", "--listen", socket]
        self._process = subprocess.Popen(command, env=self._environment, cwd=folder, stdin=subprocess.DEVNULL)
        eventually(socket.exists)
        eventually(lambda: self.lua("return vim.v.vim_did_enter"), 1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
        self._sockets.cleanup()

    def open(self, name):
        self.lua("vim.cmd.edit(...)", str(name))

    def text(self):
        return "\n".join(self.lua("return vim.fn.getline(1, '$')")) + "\n"

    def squiggles(self):
        return self.lua(SQUIGGLES)

    def act(self, word, title):
        self.lua(ACT, word, title)
        eventually(lambda: self.lua("return vim.g.chosen"))

    def append(self, text):
        self.lua("vim.cmd.normal('Go' .. ...)", text)

    def save(self):
        self.lua("vim.cmd.write()")

    def health(self):
        self.lua("vim.cmd.checkhealth('eggcorn')")
        return self.text()

    def lua(self, code, *arguments):
        strings = ", ".join(f"[==[{argument}]==]" for argument in arguments)
        self._script.write_text(
            f"return vim.json.encode({{ (function(...) {code} end)({strings}) }})", encoding="utf-8"
        )
        request = [*self._client, f"v:lua.dofile('{self._script}')"]
        results = json.loads(subprocess.check_output(request, env=self._environment, timeout=PATIENCE_SECONDS))
        return results[0] if results else None

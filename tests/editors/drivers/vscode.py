"""VS Code, as code-server on loopback in headless Chromium, with the packaged extension installed."""

import contextlib
import json
import os
import re
import signal
import subprocess
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import sync_playwright

from tests.editors.drivers.programs import EGGCORN, PATIENCE_SECONDS, REPOSITORY, environment, eventually, require

MENU_PATIENCE_MS = 3000
UV = EGGCORN.with_name("uv")

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

QUIET_SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.quickSuggestions": {"other": "off"},
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "git.openRepositoryInParentFolders": "never",
    "security.workspace.trust.enabled": False,
    "security.workspace.trust.startupPrompt": "never",
    "telemetry.telemetryLevel": "off",
    "workbench.editor.languageDetection": False,
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}

# A squiggle is a box drawn over the text, so its word is whatever lies between the box's ends.
SQUIGGLES = """() => [...document.querySelectorAll('.cdr[class*=squiggly-]')]
    .map(squiggle => squiggle.getBoundingClientRect())
    .filter(box => box.width > 0 && box.top > 0 && box.left > 0)  // A hidden notebook's are off the screen.
    .sort((a, b) => a.top - b.top || a.left - b.left)
    .map(box => {
        const [start, end] = [box.left + 1, box.right - 1].map(x => document.caretRangeFromPoint(x, box.top + 8));
        start.setEnd(end.startContainer, end.startOffset);
        return {word: start.toString(), x: box.left + box.width / 2, y: box.top + 8};
    })"""

LINES = """lines => lines.sort((a, b) => a.offsetTop - b.offsetTop).map(line => line.textContent)"""


def package_extension():
    """Builds the .vsix as users do."""
    require("npm")
    subprocess.run(["make", "dist", f"UV={UV}"], cwd=REPOSITORY, check=True)
    return REPOSITORY / "dist" / "eggcorn.vsix"


class Installation:
    """A running code-server and a browser, which the tests share: each opens a window of its own."""

    def __init__(self, home):
        self._home = home
        self.programs = home / "bin"
        """The only folder on its PATH that has eggcorn or uv, so that a test can take them away."""
        self.extensions = home / "extensions"
        self.storage = home / "data/code-server/User/globalStorage/eggcorn.eggcorn"
        self._exits = contextlib.ExitStack()

    def __enter__(self):
        program, chromium = require("code-server"), require("chromium")
        self.programs.mkdir()
        (self.programs / "eggcorn").symlink_to(EGGCORN)
        others = [
            each for each in os.get_exec_path() if not any(Path(each, name).exists() for name in ("eggcorn", "uv"))
        ]
        variables = {
            **environment(self._home),
            # It needs the Node.js beside it.
            "PATH": os.pathsep.join(map(str, [program.parent, self.programs, *others])),
            "HOME": str(self._home),  # The extension also looks in ~/.local/bin.
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
            "PIP_COMPILE": "0",  # It would be much of an install's time.
            "EXTENSIONS_GALLERY": "{}",  # No marketplace to call.
            "VSCODE_CLI": "1",  # Or extensions would get a login shell's PATH.
        }
        command = [program, "--extensions-dir", self.extensions]
        subprocess.run([*command, "--install-extension", package_extension()], env=variables, check=True)

        log = self._home / "code-server.log"
        flags = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"]
        with contextlib.ExitStack() as exits, log.open("w") as output:
            server = subprocess.Popen([*command, *flags], env=variables, stdout=output, start_new_session=True)
            exits.callback(server.wait)
            exits.callback(os.killpg, server.pid, signal.SIGKILL)
            eventually(lambda: "listening on http" in log.read_text())
            self._address = re.search(r"listening on (http\S+)", log.read_text())[1]
            playwright = exits.enter_context(sync_playwright())
            self._browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
            self._exits = exits.pop_all()
        return self

    def __exit__(self, *_):
        self._exits.close()

    def window(self, folder, settings=None):
        settings = settings or {}
        # code-server is a remote window, where the user's settings for the machine have a file of their own.
        own = {key: value for key, value in settings.items() if key.startswith("eggcorn.")}
        others = {key: value for key, value in settings.items() if key not in own}
        for name, values in (("Machine", own), ("User", QUIET_SETTINGS | others)):
            file = self._home / "data" / "code-server" / name / "settings.json"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        page = self._browser.new_page(viewport={"width": 1100, "height": 700})
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.goto(f"{self._address}?{urlencode({'folder': folder})}")
        return Window(page, folder.parent / "failure.png")


class Window:
    def __init__(self, page, failure_picture):
        self.page = page
        self.status_item = page.locator("[id='eggcorn.eggcorn.status']")
        self._failure_picture = failure_picture
        page.locator(".explorer-folders-view .monaco-list-row").first.wait_for()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.page.screenshot(path=self._failure_picture)
            print(f"The window at the failure: {self._failure_picture}")
        # Leaving the page ends its extension host, and the server with it; closing it would leave them waiting.
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto("about:blank")
        self.page.close()

    def open(self, name):
        self.page.locator(".explorer-folders-view").get_by_role("treeitem", name=name).dblclick()
        self.wait_for_tab(name)

    def wait_for_tab(self, name):
        self.page.locator(f".tab.active[data-resource-name='{name}']").wait_for()
        self.page.locator(".editor-instance .view-line").first.wait_for()

    def text(self):
        lines = self.page.locator(".editor-instance .view-line").evaluate_all(LINES)
        return "\n".join(lines).replace("\N{NO-BREAK SPACE}", " ")

    def squiggles(self):
        return [squiggle["word"] for squiggle in self.page.evaluate(SQUIGGLES)]

    def show_fixes(self, word):
        eventually(lambda: word in self.squiggles())
        squiggle = next(squiggle for squiggle in self.page.evaluate(SQUIGGLES) if squiggle["word"] == word)
        self.page.mouse.click(squiggle["x"], squiggle["y"])
        self.page.mouse.move(0, 0)
        menu = self.page.locator(".action-widget").first

        # The light bulb asks for actions at moments of its own, which cancels the key's request: the key is then
        # pressed again. VS Code's "No code actions" note outlives its request, so it tells nothing about the next.
        def opens():
            if not menu.is_visible():  # The same key closes an open menu.
                self.page.keyboard.press("Control+.")
            with contextlib.suppress(PlaywrightTimeout):
                menu.wait_for(timeout=MENU_PATIENCE_MS)
            return menu.is_visible()

        eventually(opens)
        return menu

    def act(self, word, title):
        menu = self.show_fixes(word)
        while title not in menu.locator(".focused").first.inner_text():
            assert title in menu.inner_text()
            self.page.keyboard.press("ArrowDown")
        self.page.keyboard.press("Enter")
        menu.wait_for(state="hidden")

    def append(self, text):
        self.page.keyboard.press("Control+End")
        self.page.keyboard.type(text)

    def save(self):
        self.page.keyboard.press("Control+s")
        self.page.locator(".tab.active:not(.dirty)").wait_for()

    def command(self, title):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{title}")
        self.page.locator(".quick-input-list").get_by_text(title, exact=True).first.click()

    def status(self):
        return self.status_item.get_attribute("aria-label").split(",")[0]

    def notification(self, text):
        return self.page.locator(".notification-toast", has_text=text)

import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file on a phone with no network, in a browser of its own. A script's error fails the test."""
    contexts, errors = [], []

    def open_page(path, **options):
        contexts.append(browser.new_context(offline=True, viewport={"width": 360, "height": 640}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(Path(path).absolute().as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors

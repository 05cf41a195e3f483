"""Feedback for a class, as pages that need no network and run no script.

`marking.py` turns checked files into what the templates show, `pages.py` renders it, and `folder.py` writes a
page for each writer. The templates escape everything.
"""

from pathlib import Path

SIGNATURE = "<!doctype html>\n<!-- Feedback written by Eggcorn -->\n"


def is_feedback_page(path: Path) -> bool:
    """Whether Eggcorn wrote this file. Such a page is no essay, and is the only kind of file that it overwrites."""
    if path.suffix.lower() not in (".html", ".htm") or not path.is_file():
        return False
    # Windows PowerShell's `>` writes UTF-16: without its zero bytes, the signature is there.
    with path.open("rb") as file:
        return SIGNATURE.splitlines()[1].encode() in file.read(4 * len(SIGNATURE)).replace(b"\0", b"")

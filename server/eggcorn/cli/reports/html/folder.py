"""`--output DIR`: a page for each writer, and the class summary."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from eggcorn.cli.reports.html import is_feedback_page
from eggcorn.cli.reports.html.marking import Essay
from eggcorn.cli.reports.html.pages import Pages
from eggcorn.errors import EggcornError

SUMMARY = "index.html"
_NAME_LENGTH = 60  # At four bytes a character, this still fits a file system's 255.


def write_folder(folder: Path, pages: Pages, essays: Sequence[Essay], unchecked: Mapping[str, str]) -> None:
    names = list(_page_names(essays))
    for name in [SUMMARY, *names]:
        page = folder / name
        if page.is_symlink() or (page.exists() and page.stat().st_size and not is_feedback_page(page)):
            raise EggcornError(f"{page} is not one of Eggcorn's pages, so it is left alone. Choose another --output.")
    folder.mkdir(parents=True, exist_ok=True)
    for essay, name in zip(essays, names, strict=True):
        (folder / name).write_bytes(pages.for_writer(essay).encode())
    (folder / SUMMARY).write_bytes(pages.summary(essays, unchecked, [quote(name) for name in names]).encode())


def _page_names(essays: Sequence[Essay]) -> Iterator[str]:
    """Each essay's own name, made distinct also on a file system that ignores case."""
    taken = {SUMMARY}
    for essay in essays:
        title = PurePosixPath(essay.title)
        stem = re.sub(r'[<>:"/\\|?*]', "-", essay.title.removesuffix(title.suffix))[:_NAME_LENGTH]
        choices = (f"{stem}{ending}.html" for ending in chain([""], (f"-{number}" for number in count(2))))
        name = next(choice for choice in choices if choice.casefold() not in taken)
        taken.add(name.casefold())
        yield name

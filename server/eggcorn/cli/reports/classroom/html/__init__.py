"""The class page and each writer's own: single files that load nothing.

The templates escape everything, and a page's policy lets no script run but its own. Without that script a page can
still be read, answered and printed.
"""

import base64
import hashlib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from eggcorn.cli.reports.classroom import tallies
from eggcorn.cli.reports.classroom.essays import ClassWork
from eggcorn.cli.reports.classroom.layout import printable_lines
from eggcorn.cli.reports.classroom.marks import KINDS, Mark
from eggcorn.cli.reports.classroom.output import SIGNATURE
from eggcorn.cli.terminal import count_of, printable


class Pages:
    def __init__(self, work: ClassWork, hide_corrections: bool) -> None:
        self._writers = work.writers
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        script = (files(__package__) / "templates" / "page.js").read_text("utf-8")
        self._templates.globals |= {
            "work": work,
            "hide_corrections": hide_corrections,
            "tallies": tallies,
            "kinds": KINDS,
            "script": script,
            "script_digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        }
        self._templates.filters |= {"count_of": count_of, "printable": printable, "lines": printable_lines, "ids": _ids}

    def for_class(self, file_names: Mapping[str, str]) -> str:
        """`file_names` are those of the writers' own pages, if they lie beside it."""
        links = {writer: quote(name) for writer, name in file_names.items()}
        return self._render("class.html", writers=self._writers, links=links)

    def for_writer(self, writer: str) -> str:
        return self._render("writer.html", writer=writer, essays=self._writers[writer])

    def _render(self, template: str, **values: object) -> str:
        return SIGNATURE + self._templates.get_template(template).render(values) + "\n"


def _ids(marks: Iterable[Mark]) -> str:
    return " ".join(mark.id for mark in marks)

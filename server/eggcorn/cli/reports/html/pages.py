"""The three kinds of page: the whole class, its summary, and one writer's own."""

from collections.abc import Mapping, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from eggcorn.cli.reports.html import SIGNATURE
from eggcorn.cli.reports.html.marking import Essay, commonest
from eggcorn.cli.terminal import count_of, printable


class Pages:
    def __init__(self, hide_corrections: bool) -> None:
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals |= {"hide_corrections": hide_corrections, "commonest": commonest}
        self._templates.filters |= {"count_of": count_of, "printable": printable, "lines": _lines}

    def whole_class(self, essays: Sequence[Essay], unchecked: Mapping[str, str]) -> str:
        links = [f"#essay-{number}" for number in range(1, len(essays) + 1)]
        return self._render("class.html", essays=essays, unchecked=unchecked, links=links, with_essays=True)

    def summary(self, essays: Sequence[Essay], unchecked: Mapping[str, str], links: Sequence[str]) -> str:
        return self._render("class.html", essays=essays, unchecked=unchecked, links=links, with_essays=False)

    def for_writer(self, essay: Essay) -> str:
        return self._render("writer.html", essay=essay)

    def _render(self, template: str, **values: object) -> str:
        return SIGNATURE + self._templates.get_template(template).render(values) + "\n"


def _lines(text: str) -> str:
    """Printable text that keeps its line breaks and indents."""
    lines = (text + ".").splitlines()  # The full stop saves a last line break, which `splitlines` would drop.
    return "\n".join(printable(line.replace("\t", "    ")) for line in lines)[:-1]

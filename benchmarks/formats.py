"""How fast each format is read: cold, and again after a one-character edit.

    python -m benchmarks.formats [FOLDER]

It reads the files under FOLDER, joined by format, or else generated documents with plenty of markup.
The times are CPU times. The exit status is 1 if a format is read at less than 1 MB/s, or if a flood of one mark takes
more than 3 seconds, as it does with a scanner that is quadratic.
"""

import argparse
import json
import statistics
import sys
import time
from collections import defaultdict
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from eggcorn.formats import format_of, passages
from eggcorn.formats.files import decode_document, read_document
from eggcorn.formats.parsing import forget
from tests.formats.marks import MARKUP

WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
PROSE = """The survey of district NUMBER took longer than we had planned, because the
northern road was closed for most of the spring. We counted {code} in each
plot and compared the totals with {stress} from the year before, as
{link} describes. Most of the plots had changed very little."""


def prose(code: str = "the trees", stress: str = "the figures", link: str = "the handbook", margin: str = "") -> str:
    return "\n".join(margin + line for line in PROSE.format(code=code, stress=stress, link=link).splitlines())


SECTIONS = {
    "text": f"District NUMBER\n\n{prose()}\n\n- Plot NUMBER is dry.\n- The next one is wet.\n\n",
    "markdown": f"## District NUMBER\n\n{prose('`n_trees`', '*the figures*', '[the handbook](book.md)')}\n\n"
    "- Plot NUMBER is dry.\n- The next one is wet.\n\n```python\nplots = load(NUMBER)\n```\n\n",
    "mdx": '## District NUMBER\n\n<Tab label="Plot NUMBER" plots={[NUMBER]}>\n\n'
    + prose("`n_trees`", "*the figures*", '<Link to="book">the handbook</Link>', margin="  ")
    + "\n\n</Tab>\n\n",
    "latex": "\\section{District NUMBER}\\label{sec:NUMBER}\n\n"
    + prose("$n_i$", "\\emph{the figures}", "the handbook~\\cite{book}")
    + "\n\\begin{equation}\n  t = \\sum_i n_i + NUMBER\n\\end{equation}\n\n",
    "rst": f"District NUMBER\n===============\n\n{prose('``n_trees``', '*the figures*', ':ref:`the handbook <book>`')}"
    "\n\n.. code-block:: python\n\n   plots = load(NUMBER)\n\n",
    "html": "<h2>District NUMBER</h2>\n<p>"
    + prose("<code>n_trees</code>", "<em>the figures</em>", '<a href="book.html">the handbook</a>')
    + "</p>\n",
    "typst": f"= District NUMBER\n\n{prose('$n_i$', '_the figures_', '@book')}\n\n"
    '#figure(image("NUMBER.png"), caption: [The plots in spring])\n\n',
    "asciidoc": "[[district-NUMBER]]\n== District NUMBER\n\n"
    + prose("`n_trees`", "_the figures_", "xref:book.adoc[the handbook]")
    + "\n\n* Plot NUMBER is dry.\n* The next one is wet.\n\n[source,python]\n----\nplots = load(NUMBER)\n----\n\n",
    "org": "** District NUMBER\n:PROPERTIES:\n:CUSTOM_ID: district-NUMBER\n:END:\n"
    + prose("~n_trees~", "/the figures/", "[[file:book.org][the handbook]]")
    + "\n\n- Plot NUMBER is dry.\n- The next one is wet.\n\n#+begin_src python\nplots = load(NUMBER)\n#+end_src\n\n",
    "git-commit": f"Survey district NUMBER\n\n{prose('`n_trees`')}\n\n",
    "code:python": 'def survey_NUMBER(plots):\n    """Count the trees.\n\n'
    + prose("`n_trees`", margin="    ")
    + '\n    """\n'
    "    # Plot NUMBER is dry.\n    return sum(plot.count('tree') for plot in plots)\n\n\n",
    "code:yaml": f"{prose('n_trees', margin='# ')}\nplot_NUMBER:\n  trees: 'NUMBER'\n  run: |\n    # count\n    ls\n\n",
    "code:c": f"/*\n{prose('n_trees', margin=' * ')}\n */\nint survey_NUMBER(struct plot *plots) {{\n"
    '    return count(plots, "tree"); // Plot NUMBER is dry.\n}\n\n',
}


FLOOD_SECONDS = 3
FUZZED_FLOODS = [
    ("<pre>" + "\\\\(_" * 40_000, "markdown"),
    ("](" * 25_000, "markdown"),
    ("{/*\n" * 25_000, "markdown"),
    ("<!--a " * 25_000, "mdx"),
    ("== ==\n" * 25_000, "rst"),
]


def generated(section: str, size: int) -> str:
    return "".join(section.replace("NUMBER", str(number)) for number in range(size // len(section) + 1))


def containers() -> dict[str, bytes]:
    paragraphs = generated(prose() + "\n\n", 700_000).split("\n\n")
    runs = (text.replace("\n", ' </w:t></w:r><w:r><w:rPr><w:lang w:val="en"/></w:rPr><w:t>') for text in paragraphs)
    body = "".join(f"<w:p><w:r><w:t>{run}</w:t></w:r></w:p>" for run in runs)
    word = BytesIO()
    with ZipFile(word, "w", ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", '<all><one Id="1" Type="officeDocument" Target="word/document.xml"/></all>')
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{WORD_NAMESPACE}">{body}</w:document>')
    cells = [{"cell_type": "markdown", "source": text.splitlines(keepends=True)} for text in paragraphs]
    return {"survey.docx": word.getvalue(), "survey.ipynb": json.dumps({"cells": cells}).encode()}


def container_rate(name: str, data: bytes) -> float:
    """Counts the bytes of the text, not of its wrapping."""
    forget()
    start = time.process_time()
    parts = decode_document(data, name).parts
    for part in parts:
        passages(part.text, part.format)
    return sum(len(part.text.encode()) for part in parts) / 1e6 / (time.process_time() - start)


def gathered(folder: Path) -> dict[str, str]:
    texts = defaultdict(list)
    for path in sorted(folder.rglob("*")):
        if path.is_file() and format_of(path.name):
            for part in read_document(path).parts:
                texts[part.format].append(part.text)
    return {format: "\n\n".join(parts) for format, parts in texts.items()}


def seconds(source: str, format: str) -> float:
    start = time.process_time()
    passages(source, format)
    return time.process_time() - start


def cold_seconds(source: str, format: str) -> float:
    forget()
    return seconds(source, format)


def edit_seconds(source: str, format: str) -> float:
    passages(source, format)
    places = range(0, len(source), len(source) // 20 + 1)
    return statistics.median(seconds(source[:at] + "x" + source[at:], format) for at in places)


def slowest_flood() -> tuple[float, str, str]:
    floods = [(f"{mark}a " * 8_000, format) for format, marks in MARKUP.items() for mark in marks.split()]
    return max((cold_seconds(source, format), format, source[:20]) for source, format in floods + FUZZED_FLOODS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    sources = gathered(folder) if folder else {format: generated(text, 700_000) for format, text in SECTIONS.items()}
    print(f"{'format':16}{'KB':>8}{'cold MB/s':>12}{'edit ms':>10}{'edit ms, first 70 KB':>23}")
    too_slow = False
    for format, source in sources.items():
        size = len(source.encode())
        rate = size / 1e6 / min(cold_seconds(source, format) for _ in range(3))
        whole, part = (1000 * edit_seconds(text, format) for text in (source, source[:70_000]))
        print(f"{format:16}{size / 1000:8.0f}{rate:12.1f}{whole:10.1f}{part:23.1f}")
        too_slow |= rate < 1
    for name, data in ({} if folder else containers()).items():
        rate = max(container_rate(name, data) for _ in range(3))
        print(f"{name:24}{rate:12.1f}")
        too_slow |= rate < 1
    if not folder:
        longest, format, start = slowest_flood()
        print(f"slowest flood: {longest:.2f} s, {start!r}... as {format}")
        too_slow |= longest > FLOOD_SECONDS
    return int(too_slow)


if __name__ == "__main__":
    sys.exit(main())

"""The cells of a Jupyter notebook."""

import json
from typing import NamedTuple

from eggcorn.errors import UnreadableDocument
from eggcorn.formats.table import format_of, is_code


class Cell(NamedTuple):
    number: int
    """Counts every cell from 1, read or not."""
    source: str
    format: str


def cells(text: str) -> list[Cell]:
    """The Markdown cells, and the code cells if their language is known. Outputs are never read."""
    try:
        notebook = json.loads(text)
        metadata = notebook.get("metadata", {})
        language = metadata.get("language_info", {}).get("name") or metadata.get("kernelspec", {}).get("language")
        formats = {"markdown": "markdown"}
        if (code := format_of("", language or "python")) and is_code(code):
            formats["code"] = code
        return [
            Cell(number, "".join(cell["source"]), formats[cell["cell_type"]])
            for number, cell in enumerate(notebook["cells"], 1)
            if cell["cell_type"] in formats
        ]
    except (ValueError, RecursionError) as error:
        raise UnreadableDocument(f"the notebook is not valid JSON: {error}") from error
    except (KeyError, TypeError, AttributeError) as error:
        raise UnreadableDocument("it is not a Jupyter notebook of format 4") from error

"""The table of formats, and which of them a document is in.

The lists of file types in `editors/` and in the pre-commit hook are tested against it.
"""

from typing import NamedTuple

from eggcorn.formats.code.languages import LANGUAGES
from eggcorn.formats.names import base_name, suffix


class Format(NamedTuple):
    scanner: str
    """A module in this package, which is imported when it is first needed."""
    files: str = ""
    """Extensions and whole file names, in lower case."""
    ids: str = ""
    """Editors' language ids, besides the format's own name."""


UNKNOWN = "unknown"
"""Plain text for want of a better idea, so all of it is guessed."""

PROSE_FORMATS = {
    "text": Format("markup.text", ".txt .text readme", "plaintext txt mail"),
    "markdown": Format(
        "markup.markdown", ".md .markdown .mdown .mkd .qmd .rmd .myst", "md gfm qmd quarto rmd rmarkdown pandoc myst"
    ),
    "mdx": Format("markup.markdown", ".mdx", "markdown.mdx"),
    "latex": Format("markup.latex", ".tex .ltx .latex .rnw .snw", "tex plaintex plain-tex rsweave rnoweb"),
    "rst": Format("markup.rst", ".rst .rest", "restructuredtext"),
    "html": Format("markup.html", ".html .htm .xhtml", "xhtml mhtml"),
    "typst": Format("markup.typst", ".typ", "typ"),
    "asciidoc": Format("markup.asciidoc", ".adoc .asciidoc", "adoc asciidoctor"),
    "org": Format("markup.org", ".org"),
    "git-commit": Format("markup.git_commit", "commit_editmsg merge_msg tag_editmsg squash_msg", "gitcommit scminput"),
}

_CODE_FORMATS = {
    f"code:{name}": Format("code.comments", language.suffixes, f"{name} {language.aliases}")
    for name, language in LANGUAGES.items()
}
_NAMED = PROSE_FORMATS | _CODE_FORMATS
FORMATS = _NAMED | {UNKNOWN: Format("markup.text")}

_BY_NAME = {file: name for name, format in _NAMED.items() for file in format.files.split()}
_BY_ID = {id: name for name, format in _NAMED.items() for id in (name, *format.ids.split())}
# What an editor calls a file that it has no better mode for.
_VAGUE = {"text": _NAMED, "markdown": ("mdx",)}


def format_of(name: str, language_id: str | None = None) -> str | None:
    """The format of a file name or URI path, or None. An id outranks the name, unless the name says more."""
    by_id = _BY_ID.get((language_id or "").lower())
    by_name = _BY_NAME.get(base_name(name)) or _BY_NAME.get(suffix(name))
    return by_name if by_id is None or by_name in _VAGUE.get(by_id, ()) else by_id


def is_code(format: str) -> bool:
    return format in _CODE_FORMATS

"""Which format a document is in, from an editor's language id and the file's name."""

from eggcorn.formats.code.languages import LANGUAGES

_CODE = "code:"
# For each format: its extensions and whole file names, then its other language ids.
_PROSE = {
    "text": (".txt .text readme", "plaintext txt mail"),
    "markdown": (".md .markdown .mdown .mkd .mdx .qmd .rmd", "md gfm mdx quarto rmd pandoc markdown.mdx"),
    "latex": (".tex .ltx .latex", "tex plaintex plain-tex"),
    "rst": (".rst .rest", "restructuredtext"),
    "html": (".html .htm .xhtml", "xhtml mhtml"),
    "typst": (".typ", "typ"),
    "git-commit": ("commit_editmsg merge_msg tag_editmsg squash_msg", "gitcommit scminput"),
}
PROSE_FORMATS = tuple(_PROSE)

_ALL = _PROSE | {_CODE + name: (it.suffixes, f"{name} {it.aliases}") for name, it in LANGUAGES.items()}
_BY_NAME = {name: format for format, (names, _) in _ALL.items() for name in names.split()}
_BY_ID = {alias: format for format, (_, aliases) in _ALL.items() for alias in (format, *aliases.split())}


def format_of(name: str, language_id: str | None = None) -> str | None:
    """The format of a file name or URI path, or None. An id outranks the name, unless it only says "text"."""
    by_id = _BY_ID.get((language_id or "").lower())
    if by_id and by_id != "text":
        return by_id
    return _BY_NAME.get(base_name(name)) or _BY_NAME.get(suffix(name)) or by_id


def is_code(format: str) -> bool:
    return format.startswith(_CODE) and format in _ALL


def name_set(names: str) -> frozenset[str]:
    """Long lists of names are easier to read and edit as one string."""
    return frozenset(names.split())


def base_name(path: str) -> str:
    """The last part of a path from any system, in lower case."""
    return path.replace("\\", "/").rpartition("/")[2].lower()


def suffix(path: str) -> str:
    _, dot, extension = base_name(path).rpartition(".")
    return dot + extension if dot else ""

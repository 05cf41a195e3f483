"""The programming languages: their names, and just enough syntax to tell a comment from a string.

A string pattern that may span lines runs to the end of the source when it is not closed, as it does for a compiler.
No pattern can then fail after a long search, which keeps the scan linear.
"""

from typing import NamedTuple


class Language(NamedTuple):
    suffixes: str
    """File extensions and whole file names, in lower case."""
    aliases: str
    """Editors' language ids, besides the language's own name."""
    line: str
    """A pattern for the mark that opens a line comment."""
    strings: tuple[str, ...]
    """Patterns for whatever can hold a comment mark without being a comment."""
    blocks: tuple[tuple[str, str], ...] = ()
    """Patterns for the opening and closing marks of block comments and docstrings."""


def _quoted(quote: str) -> str:
    return rf"{quote}(?:[^{quote}\\\n]++|\\\r?[\s\S])*+{quote}?"


def _long(opener: str, closer: str) -> str:
    return rf"{opener}[\s\S]*?(?:{closer}|\Z)"


def _long_escaped(quote: str) -> str:
    return rf"{quote}(?:[^{quote[0]}\\]++|\\[\s\S]?|(?!{quote}).)*+(?:{quote})?"


_DOUBLE, _SINGLE = _quoted('"'), _quoted("'")
_QUOTES = (_DOUBLE, _SINGLE)
_CHARACTER = r"'(?:[^'\\\n]|\\.[^'\n]{0,8})'"
_TRIPLE = (_long_escaped('"""'), _long_escaped("'''"))
_MULTILINE = _long_escaped('"')
# A slash starts a regular expression only where a value is due.
_REGEX = (
    r"/(?:(?<=[(,=:\[!&|?{;~]/)|(?<=[(,=:\[!&|?{;~>] /)|(?<=return /)|(?<=  /))(?![/* ])"
    r"(?:[^/\\\[\n]++|\\.|\[(?:[^\]\\\n]++|\\.)*+\]?)*+/?"
)
_HEREDOC = _long(r"""<<(?<!<<<)[-~]?+ ?["']?(?P<tag>[A-Z_][A-Z_0-9]++)""", r"\n[ \t]*+(?P=tag)\b")

_SLASHES = "//"
_HASH = "#"
_SPACED_HASH = r"#(?<!\S#)"
_STARS = ((r"/\*", r"\*/"),)
_C_STRINGS = (_DOUBLE, _CHARACTER)
_SCRIPT_STRINGS = (*_QUOTES, _long_escaped("`"), _REGEX)
_JVM_STRINGS = (_long('"""', '"""'), *_C_STRINGS)

LANGUAGES = {
    "python": Language(".py .pyi .pyw .pyx .bzl", "cython starlark", _HASH, (*_TRIPLE, *_QUOTES)),
    "c": Language(".c .h", "", _SLASHES, _C_STRINGS, _STARS),
    "cpp": Language(
        ".cpp .cc .cxx .hpp .hh .hxx .cu .ino",
        "c++ cuda cuda-cpp",
        _SLASHES,
        (_long(r'"(?<=R")(?P<tag>\w{0,16})\(', r'\)(?P=tag)"'), *_C_STRINGS),
        _STARS,
    ),
    "objective-c": Language(".mm", "objc objcpp objective-cpp", _SLASHES, _C_STRINGS, _STARS),
    "csharp": Language(".cs", "cs c#", _SLASHES, (r'@\$?"(?:[^"]++|"")*+"?', *_JVM_STRINGS), _STARS),
    "java": Language(".java", "", _SLASHES, _JVM_STRINGS, _STARS),
    "kotlin": Language(".kt .kts", "", _SLASHES, _JVM_STRINGS, _STARS),
    "scala": Language(".scala .sbt", "", _SLASHES, _JVM_STRINGS, _STARS),
    "groovy": Language(".groovy .gradle", "", _SLASHES, (*_TRIPLE, *_QUOTES), _STARS),
    "swift": Language(".swift", "", _SLASHES, _JVM_STRINGS, _STARS),
    "dart": Language(".dart", "", _SLASHES, (*_TRIPLE, *_QUOTES), _STARS),
    "go": Language(".go", "", _SLASHES, (_long("`", "`"), *_C_STRINGS), _STARS),
    "rust": Language(
        ".rs", "", _SLASHES, (_long(r'r(?<![^\Wbc]r)(?P<tag>#{0,9})"', '"(?P=tag)'), _MULTILINE, _CHARACTER), _STARS
    ),
    "zig": Language(".zig", "", _SLASHES, (r"\\\\.*", *_C_STRINGS)),
    "javascript": Language(".js .mjs .cjs .jsx", "js js2 jsx javascriptreact", _SLASHES, _SCRIPT_STRINGS, _STARS),
    "typescript": Language(".ts .mts .cts .tsx", "ts tsx typescriptreact", _SLASHES, _SCRIPT_STRINGS, _STARS),
    "php": Language(
        ".php", "", r"//|#(?!\[)", (_long(r"\?>", r"<\?"), _HEREDOC.replace("<<(?<!<<<)", "<<<"), *_QUOTES), _STARS
    ),
    "css": Language(".css", "", "(?!)", _QUOTES, _STARS),
    "scss": Language(".scss .less", "less", r"//(?<![:(]//)", _QUOTES, _STARS),
    "protobuf": Language(".proto", "proto proto3", _SLASHES, _QUOTES, _STARS),
    "ruby": Language(
        ".rb .rake gemfile rakefile", "", r"#(?!\{)", (_HEREDOC, *_QUOTES, _REGEX), ((r"\n=begin", r"\n=end"),)
    ),
    "perl": Language(".pl .pm", "", _SPACED_HASH, (_long(r"\n=[a-z]", r"\n=cut"), _HEREDOC, *_QUOTES)),
    "bash": Language(
        ".sh .bash .zsh", "sh zsh shellscript shell-script", _SPACED_HASH, (r"\\.", _HEREDOC, _DOUBLE, r"'[^'\n]*+'?")
    ),
    "powershell": Language(".ps1 .psm1", "ps1", _SPACED_HASH, (r'"[^"\n]*+"?', r"'[^'\n]*+'?"), (("<#", "#>"),)),
    "r": Language(".r", "", _HASH, _QUOTES),
    "julia": Language(".jl", "", _HASH, (_TRIPLE[0], *_C_STRINGS), (("#=", "=#"),)),
    "elixir": Language(".ex .exs", "", r"#(?!\{)", (*_TRIPLE, *_QUOTES)),
    "lua": Language(
        ".lua", "", "--", (_long(r"\[(?P<tag>={0,9})\[", r"\](?P=tag)\]"), *_QUOTES), ((r"--\[=*+\[", r"\]=*+\]"),)
    ),
    "sql": Language(".sql", "", "--", (_long("'", "'"), _DOUBLE), _STARS),
    "haskell": Language(".hs", "", r"--(?![>|<*+.])(?: [|^])?", _C_STRINGS, ((r"\{-(?!#)", r"-\}"),)),
    "common-lisp": Language(".lisp .el .clj .scm", "lisp emacs-lisp clojure scheme", ";", (r"\\.", _MULTILINE)),
    "yaml": Language(".yml .yaml", "", _SPACED_HASH, (_DOUBLE, r"'(?<!\w')[^'\n]*+'?")),
    "toml": Language(".toml", "", _HASH, (_TRIPLE[0], _long("'''", "'''"), _DOUBLE, r"'[^'\n]*+'?")),
    "make": Language(".mk makefile", "makefile", _SPACED_HASH, _QUOTES),
    "cmake": Language(".cmake cmakelists.txt", "", _HASH, (_MULTILINE,)),
    "docker": Language("dockerfile", "dockerfile", _SPACED_HASH, _QUOTES),
}

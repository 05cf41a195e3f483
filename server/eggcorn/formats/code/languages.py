"""The programming languages: their names, and just enough syntax to tell a comment from a string.

A string pattern that may span lines runs to the end of the source when it is not closed, as it does for a compiler.
No pattern can then fail after a long search, which keeps the scan linear.
"""

from typing import NamedTuple


class ProgrammingLanguage(NamedTuple):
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
_MULTILINE_QUOTES = (_MULTILINE, _long_escaped("'"))
_HEREDOC = _long(
    r"""<<(?<!<<<)[-~]?+(?: ?["'\\](?=\w++["'\s])| ?(?=[A-Z_]\w)|(?=[a-z]{3}))(?P<tag>\w++)""", r"\n[ \t]*+(?P=tag)\b"
)
# The lines of a block scalar are those indented more than its key.
_BLOCK_SCALAR = (
    r"(?m:^)(?P<margin> *+)(?:(?P<dash>- ++)?[^\s#|>](?:[^:#\n]++|:\S)*+: ++|- ++)(?:[!&]\S++ ++)?[|>][\d+-]*+"
    r"(?: ++#.*+| *+\r?)(?:\n(?:(?P=margin)(?(dash)  ) .*+|[^\S\n]*+(?=\n)))++"
)
_YAML_QUOTES = (
    r"""(?<=[:,\[{-] )(?:"(?:[^"\\]++|\\[\s\S]){0,200}+"|'(?:[^']++|''){0,200}+')""",
    r"'(?<!\w')[^'\n]*+'?",
)

_SLASHES = "//"
_HASH = "#"
_SPACED_HASH = r"#(?<!\S#)"
_STARS = ((r"/\*", r"\*/"),)
_C_STRINGS = (_DOUBLE, _CHARACTER)
_SCRIPT_STRINGS = (*_QUOTES, _long_escaped("`"), _REGEX)
_JVM_STRINGS = (_long('"""', '"""'), *_C_STRINGS)

LANGUAGES = {
    "python": ProgrammingLanguage(".py .pyi .pyw .pyx .bzl", "cython starlark", _HASH, (*_TRIPLE, *_QUOTES)),
    "c": ProgrammingLanguage(".c .h", "", _SLASHES, _C_STRINGS, _STARS),
    "cpp": ProgrammingLanguage(
        ".cpp .cc .cxx .hpp .hh .hxx .cu .ino",
        "c++ cuda cuda-cpp",
        _SLASHES,
        (_long(r'"(?<=R")(?P<tag>\w{0,16})\(', r'\)(?P=tag)"'), *_C_STRINGS),
        _STARS,
    ),
    "objective-c": ProgrammingLanguage(".mm", "objc objcpp objective-cpp", _SLASHES, _C_STRINGS, _STARS),
    "csharp": ProgrammingLanguage(".cs", "cs c#", _SLASHES, (r'@\$?"(?:[^"]++|"")*+"?', *_JVM_STRINGS), _STARS),
    "java": ProgrammingLanguage(".java", "", _SLASHES, _JVM_STRINGS, _STARS),
    "kotlin": ProgrammingLanguage(".kt .kts", "", _SLASHES, _JVM_STRINGS, _STARS),
    "scala": ProgrammingLanguage(".scala .sbt", "", _SLASHES, _JVM_STRINGS, _STARS),
    "groovy": ProgrammingLanguage(".groovy .gradle", "", _SLASHES, (*_TRIPLE, *_QUOTES), _STARS),
    "swift": ProgrammingLanguage(".swift", "", _SLASHES, _JVM_STRINGS, _STARS),
    "dart": ProgrammingLanguage(".dart", "", _SLASHES, (*_TRIPLE, *_QUOTES), _STARS),
    "go": ProgrammingLanguage(".go", "", _SLASHES, (_long("`", "`"), *_C_STRINGS), _STARS),
    "rust": ProgrammingLanguage(
        ".rs", "", _SLASHES, (_long(r'r(?<![^\Wbc]r)(?P<tag>#{0,9})"', '"(?P=tag)'), _MULTILINE, _CHARACTER), _STARS
    ),
    "zig": ProgrammingLanguage(".zig", "", _SLASHES, (r"\\\\.*", *_C_STRINGS)),
    "javascript": ProgrammingLanguage(
        ".js .mjs .cjs .jsx", "js js2 jsx javascriptreact", _SLASHES, _SCRIPT_STRINGS, _STARS
    ),
    "typescript": ProgrammingLanguage(
        ".ts .mts .cts .tsx", "ts tsx typescriptreact", _SLASHES, _SCRIPT_STRINGS, _STARS
    ),
    "php": ProgrammingLanguage(
        ".php",
        "",
        r"//|#(?!\[)",
        (_long(r"\?>", r"<\?"), _HEREDOC.replace("<<(?<!<<<)", "<<<"), *_MULTILINE_QUOTES),
        _STARS,
    ),
    "css": ProgrammingLanguage(".css", "", "(?!)", _QUOTES, _STARS),
    "scss": ProgrammingLanguage(".scss .less", "less", r"//(?<![:(]//)", _QUOTES, _STARS),
    "protobuf": ProgrammingLanguage(".proto", "proto proto3", _SLASHES, _QUOTES, _STARS),
    "ruby": ProgrammingLanguage(
        ".rb .rake gemfile rakefile",
        "",
        r"#(?!\{)",
        (_HEREDOC, *_MULTILINE_QUOTES, _REGEX),
        ((r"\n=begin", r"\n=end"),),
    ),
    "perl": ProgrammingLanguage(".pl .pm", "", _SPACED_HASH, (_long(r"\n=[a-z]", r"\n=cut"), _HEREDOC, *_QUOTES)),
    "bash": ProgrammingLanguage(
        ".sh .bash .zsh",
        "sh zsh shellscript shell-script",
        _SPACED_HASH,
        (r"\\.", _HEREDOC, _MULTILINE, _long("'", "'")),
    ),
    "powershell": ProgrammingLanguage(
        ".ps1 .psm1",
        "ps1",
        _SPACED_HASH,
        (_long(r"""@(?P<quote>["'])""", r"\n(?P=quote)@"), r'"[^"\n]*+"?', r"'[^'\n]*+'?"),
        (("<#", "#>"),),
    ),
    "r": ProgrammingLanguage(".r", "", _HASH, (r"`[^`\n]*+`", *_MULTILINE_QUOTES)),
    "julia": ProgrammingLanguage(".jl", "", _HASH, (_TRIPLE[0], *_C_STRINGS), (("#=", "=#"),)),
    "elixir": ProgrammingLanguage(".ex .exs", "", r"#(?!\{)", (*_TRIPLE, *_QUOTES)),
    "lua": ProgrammingLanguage(
        ".lua", "", "--", (_long(r"\[(?P<tag>={0,9})\[", r"\](?P=tag)\]"), *_QUOTES), ((r"--\[=*+\[", r"\]=*+\]"),)
    ),
    "sql": ProgrammingLanguage(".sql", "", "--", (_long("'", "'"), _DOUBLE), _STARS),
    "haskell": ProgrammingLanguage(".hs", "", r"--(?![>|<*+.])(?: [|^])?", _C_STRINGS, ((r"\{-(?!#)", r"-\}"),)),
    "common-lisp": ProgrammingLanguage(
        ".lisp .el .clj .scm", "lisp emacs-lisp clojure scheme", ";", (r"\\.", _MULTILINE)
    ),
    "yaml": ProgrammingLanguage(".yml .yaml", "", _SPACED_HASH, (_BLOCK_SCALAR, *_YAML_QUOTES, _DOUBLE)),
    "toml": ProgrammingLanguage(".toml", "", _HASH, (_TRIPLE[0], _long("'''", "'''"), _DOUBLE, r"'[^'\n]*+'?")),
    "make": ProgrammingLanguage(".mk makefile", "makefile", _SPACED_HASH, _QUOTES),
    "cmake": ProgrammingLanguage(".cmake cmakelists.txt", "", _HASH, (_MULTILINE,)),
    "docker": ProgrammingLanguage("dockerfile", "dockerfile", _SPACED_HASH, (_HEREDOC, *_QUOTES)),
}

"""Reads one block of LaTeX."""

import re
import unicodedata
from typing import NamedTuple

from eggcorn.formats.block import Block, ParseOptions, Scope
from eggcorn.formats.builder import Builder, same_language
from eggcorn.formats.lines import broken_words
from eggcorn.formats.markup import metadata
from eggcorn.formats.markup.latex import declarations, names
from eggcorn.formats.markup.latex.declarations import LANGUAGES, language_tag
from eggcorn.formats.markup.latex.names import ACCENTS, COMMANDS, DEFINITIONS, MATHS, READINGS, Command
from eggcorn.formats.markup.latex.regions import (
    BEGIN,
    CHUNK,
    OPTION,
    OPTIONS,
    TO_DEFINITION,
    VERB,
    Regions,
    preamble_end,
)
from eggcorn.formats.passage import PLACEHOLDER
from eggcorn.formats.scanning import BLANK_LINE, past

_DEEPEST = 4
"""Text in maths in text, and so on."""
_WIDEST_ROWS = 400
_IN_PREAMBLE = re.compile(
    r"\\[\\%]|(?P<comment>%.*+)|(?P<command>\\(?:usepackage|set(?:main|default)language|babelprovide)\b"
    r"|(?m:^)[ \t]*+\\(?:(?:sub)?title|abstract|keywords|(?:long)?newglossaryentry|newacronym|newabbreviation|acrodef"
    r"|DeclareAcronym)\b)|(?m:^)[ \t]*+(?P<abstract>\\begin\{abstract\})"
)
_TOKEN = re.compile(
    r"""(?=[\\{}$%~&`'"!\n#<-])(?:"""
    rf"{CHUNK}|"
    r"(?P<accent>\\(?:(?P<symbol>[`'^\"~=.]) ?|(?P<named>[cvuHrkdb])(?: |(?=\{)))"
    r"(?:\{\\?(?P<braced>[a-zA-Z]) ?\}|\\(?P<dotless>[ij])\b(?: |\{\})?|(?P<bare>[a-zA-Z])))"
    rf"|(?P<begin>\\{BEGIN})|(?P<stop>\\end ?\{{[^{{}}]*+\}}|{BLANK_LINE}|&|\\\\\*?(?:\[[^\[\]]{{0,20}}\])?)"
    rf"|(?P<verbatim>\\(?:{VERB}|input [\w./-]++))"
    r"|(?P<command>\\(?P<name>[a-zA-Z][a-zA-Z@]*+)\*?)|(?P<maths>\$\$?|\\[(\[])"
    r"|(?P<open>\{)|(?P<shut>\})|(?P<comment>%.*+(?:\n[ \t]*+(?=\S))?)"
    # Macro parameters, and the words that the Open Logic texts generate from `!!a{token}`.
    r"|(?P<generated>#\d|!!\^?a?\{[^{}]*+\})"
    r"""|(?P<shorthand>\\[^\r\n]?|~|``?|''|---?|"(?<=[a-zA-Z]")(?:[aou](?=[a-z])|s|[-=|](?=[a-zA-Z]))))"""
)
_SHORTHANDS = {
    **{"~": " ", "``": "“", "`": "‘", "''": "”", "--": "–", "---": "—"},
    **{'"a': "ä", '"o': "ö", '"u': "ü", '"s': "ß", '"=': "-"},
    **{"\\" + character: character for character in "$%&#_{}"},
    **{"\\" + character: " " for character in ("", " ", ",", ";", ":")},
}
_MATHS_CLOSERS = {"$": r"\$(?<![^\\]\\\$)", "$$": r"\$\$", r"\(": r"\\\)", r"\[": r"\\\]"}
_FINAL_PUNCTUATION = re.compile(r"([.,;])(?:\s|\\[,;\\]|\\label\{[^{}]*\})*+(?:\$\$|\\\]|\\end\{\w+\*?\})\Z")
_TO_ARGUMENT = re.compile(rf"(?:\s*+{OPTION})*+\s*+(?=\{{)")
_AFTER_WORD = re.compile(r"\{\}|[ \t]*+")
_LABEL = re.compile(r"\s*+\[(?![<!]|[htbpHclr!]++\])((?:[^\[\]$=]++|\$[^$\n]{1,80}+\$)*+)\]")
_VALUE = re.compile(r"(?<![\w-])(?:caption|title|description|long|alt)\s*+=\s*+(?:(?=\{)|([^,\]{}\n]++))")
_TEXT_IN_MATHS = re.compile(r"\\(?:(?P<whole>(?:short)?intertext)|text(?:rm|normal|it)?|mbox)\s*+(?=\{)")
_WORDS = re.compile(r"\{(?:\s++[^\W\d_]{2}|[^{}]{0,80}?[^\W\d_]{2}[,.:]?(?:[ \t]|\r?\n))")
_CASE = re.compile(r"(?:&|\\q?quad)\s*+\Z")
_CASE_END = re.compile(r"[\s.,;]*+(?:\\\\|\\end|\\q?quad|\\\])")
_LANGUAGE_NAME = re.compile(rf"{OPTION}?\s*+\{{([\w-]++)\}}")
_FOREIGN = ("foreignlanguage", "textlang", "foreignquote", "foreigntextquote", "foreignblockquote")
_OVERLAY = re.compile(r"<[^<>\n]{1,40}>")
_DELIMITED = re.compile(r"(?=\{)|([^\w\s]).*?\1")
_LENGTH = re.compile(r"(?:(?: plus| minus| ?=)? ?-?[\d.]++ ?(?:pt|em|ex|cm|mm|in(?! )|fill?)\b)++")
_PROSE = re.compile(r"[^={}]{0,80}?(?<![\\\w])[^\W\d_]++[.:]?\s++[^\W\d_]{2}")
_SENTENCE = re.compile(r"(?: [a-z]++){4}")
_KEYED = re.compile(r"(?i)cite|ref$|url|path|^mint|^lst|code|tt$")
_HEADING = re.compile(r"section|chapter|title|caption|heading")
_CONTROL_WORD = re.compile(r"\\[a-zA-Z]+$")
_SPECIAL = re.compile(r"[$%&#_]")


class _Group(NamedTuple):
    signature: str
    """From the group's own letter on."""
    language: str | None
    """The one that the text had switched to when it opened."""


def read(block: str, options: ParseOptions) -> Block:
    out = Builder(block, options, broken_words, _escaped)
    if defined := frozenset(declarations.definitions(block)):
        out.state = out.state._replace(definitions=out.state.definitions | defined)
    reader = _Reader(out, Regions(block, options, out.state.definitions), 0)
    if preamble_end(block) == len(block):
        reader.read_preamble()
    else:
        reader.read(0, len(block))
    return out.finish()


def _escaped(before: str, text: str) -> str:
    separator = "{}" if _CONTROL_WORD.search(before) else ""
    return separator + _SPECIAL.sub(r"\\\g<0>", text)


class _Reader:
    """Each method that takes a token is named after its group in `_TOKEN`, and returns where to go on."""

    def __init__(self, out: Builder, regions: Regions, depth: int) -> None:
        self._source = out.source
        self._out = out
        self._regions = regions
        self._depth = depth
        self._groups: list[_Group] = []
        self._open_environments = 0
        self._end = len(out.source)
        delimiters = "".join(sorted(name for kind, name in out.state.definitions if kind == "delimiter"))
        short_verb = rf"(?P<short_verb>([{re.escape(delimiters)}]).*?\2)|"
        self._tokens = re.compile(short_verb + _TOKEN.pattern) if delimiters else _TOKEN

    def read(self, at: int, end: int) -> None:
        self._end = end
        while at < end and (token := self._tokens.search(self._source, at, end)):
            self._out.copy(at, token.start())
            at = getattr(self, f"_{token.lastgroup}")(token)
        self._out.copy(at, end)
        for group in self._groups:
            if group.signature[0] == "a":
                self._out.resume()
        self._groups = []

    def read_preamble(self) -> None:
        at = 0
        while found := _IN_PREAMBLE.search(self._source, at):
            at = found.end()
            if found["abstract"]:
                at = self._regions.environment_end("abstract", at) or at
            elif found["command"]:
                at = self._regions.arguments_end(at, _TO_ARGUMENT)
            if found.lastgroup:
                self.read(found.start(), at)
                self._out.close()

    def _aside(self, start: int, end: int) -> None:
        if self._depth < _DEEPEST and end <= self._end:
            self._out.suspend()
            _Reader(self._out, self._regions, self._depth + 1).read(start, end)
            self._out.resume()

    def _accent(self, token: re.Match[str]) -> int:
        letter = token["braced"] or token["dotless"] or token["bare"]
        accented = unicodedata.normalize("NFC", letter + ACCENTS[token["symbol"] or token["named"]])
        self._out.put(accented[0], *token.span())
        return token.end()

    def _shorthand(self, token: re.Match[str]) -> int:
        self._out.put(_SHORTHANDS.get(token[0], ""), *token.span())
        return token.end()

    def _comment(self, token: re.Match[str]) -> int:
        self._out.mark("comment", token.start(), token.start() + len(token[0].partition("\n")[0]))
        self._out.declare(declarations.language_in_comment(token[0]))
        return token.end()

    def _stop(self, token: re.Match[str]) -> int:
        self._out.close()
        if token[0].startswith("\\end"):
            self._open_environments = max(0, self._open_environments - 1)
            self._out.leave(token.end())
        elif token[0] == "&":
            self._mark_if_aligned(token.start())
        return token.end()

    def _mark_if_aligned(self, at: int) -> None:
        """The row before an ampersand that stands right above or below another."""
        *above, before = self._source[max(0, at - _WIDEST_ROWS) : at].split("\n")
        below = self._source[at : at + _WIDEST_ROWS].split("\n")[1:2]
        if any(row[len(before) : len(before) + 1] == "&" for row in above[-1:] + below):
            self._out.mark("columns", at - len(before), at)

    def _chunk(self, token: re.Match[str]) -> int:
        self._out.close()
        metadata.read_assignments(self._out, *token.span("chunk"))
        return self._regions.chunk_end(token.end()) or self._unclosed(token.end())

    def _unclosed(self, at: int) -> int:
        self._out.guess_from(at)
        return self._regions.ahead.paragraph_end(at)

    def _verbatim(self, token: re.Match[str]) -> int:
        self._out.placeholder(*token.span())
        return token.end()

    _generated = _short_verb = _verbatim

    def _maths(self, token: re.Match[str]) -> int:
        limit = self._regions.ahead.paragraph_end(token.end())
        end = self._regions.ahead.end_of(_MATHS_CLOSERS[token[0]], token.end(), limit)
        return self._formula(token.start(), min(end, limit))

    def _formula(self, start: int, end: int) -> int:
        """A displayed formula often holds the full stop of its sentence."""
        punctuation = _FINAL_PUNCTUATION.search(self._source, max(start, end - 80), end)
        self._out.put(PLACEHOLDER + (punctuation[1] if punctuation else ""), start, end)
        at, end_of_text = start, min(end, self._end)
        while text := _TEXT_IN_MATHS.search(self._source, at, end_of_text):
            at = min(self._regions.group_end(text.end()), end_of_text)
            # A lone word is a name, such as that of a function, unless it stands where a case's condition does.
            is_case = _CASE.search(self._source, max(0, text.start() - 20), text.start()) and _CASE_END.match(
                self._source, at
            )
            if text["whole"] or is_case or _WORDS.match(self._source, text.end(), at):
                self._aside(text.end(), at)
        return end

    def _begin(self, token: re.Match[str]) -> int:
        name, at = token["environment"].rstrip("*"), token.end()
        if name not in MATHS:
            self._out.close()
            self._values(at, past(OPTIONS, self._source, at))
        if self._regions.is_skipped(name, at):
            end = self._regions.environment_end(token["environment"], at) or self._unclosed(at)
            return self._formula(token.start(), end) if name in MATHS else end
        scope = Scope()
        if name in names.OTHER_LANGUAGE and (language := _LANGUAGE_NAME.match(self._source, at)):
            scope, at = Scope(language=language_tag(language[1])), language.end()
        elif name.lower() in LANGUAGES:
            scope = Scope(language=language_tag(name))
        elif name in names.TABLES:
            scope = Scope(role="cell")
        elif not self._regions.is_prose(name):
            scope = Scope(role="guessed")
        # Scopes have no names, so that typing one does not make the later blocks be read again at each letter.
        if any(scope) or self._out.scopes:
            self._out.enter(scope, token.start())
        self._open_environments += name != "document"
        if name in names.TITLED:
            return self._arguments(names.TITLED[name], past(OPTIONS, self._source, at))
        is_theorem = name in names.THEOREMS or ("prose", name) in self._out.state.definitions
        return self._unknown_arguments(self._label(at) if is_theorem else at)

    def _open(self, token: re.Match[str]) -> int:
        if self._source.startswith(("\\tt ", "\\ttfamily"), token.end()):
            end = self._regions.group_end(token.start())
            self._out.placeholder(token.start(), end)
            return end
        return self._enter("t", token.start())

    def _shut(self, token: re.Match[str]) -> int:
        if not self._groups:
            return token.end()
        signature, language = self._groups.pop()
        if signature[0] == "a":
            self._out.resume()
        if language != self._out.state.language:
            if signature[0] != "a":
                self._out.close()
            self._out.state = self._out.state._replace(language=language)
        return self._arguments(signature[1:], token.end())

    def _command(self, token: re.Match[str]) -> int:
        name = token["name"]
        start, at = token.span()
        if name in self._regions.commands:
            at = self._regions.arguments_end(at, TO_DEFINITION if name in DEFINITIONS else OPTIONS)
            if name in ("newglossaryentry", "DeclareAcronym"):
                self._values(start, at)
            self._out.placeholder(start, at)
            return past(OPTIONS, self._source, at)
        if reading := READINGS.get(name):
            at = past(_AFTER_WORD, self._source, at) if reading.isalpha() else self._regions.arguments_end(at)
            self._out.put(reading, start, at)
            return at
        if name == "iffalse":
            return self._regions.false_branch_end(at)
        if name not in COMMANDS and (end := self._language(name, start, at) or self._inline_code(name, start, at)):
            return end
        if name.lower() in ("citet", "textcite", "citeauthor", "newcite"):
            self._out.mark("citation", start, self._regions.arguments_end(at, _TO_ARGUMENT))
        command = COMMANDS.get(name) or self._guess(name, at)
        if command is None:
            self._out.placeholder(start, at)
            return self._unknown_arguments(past(_LENGTH, self._source, at))
        if command.effect == "break":
            self._out.close()
            self._out.declare(declarations.language_in_command(self._source, start))
            self._values(at, past(OPTIONS, self._source, at))
            if name == "item" or command.signature == "a":
                at = self._label(past(_OVERLAY, self._source, at))
            at = past(OPTIONS, self._source, at)
        elif command.effect == "placeholder":
            self._out.placeholder(start, at)
        return self._arguments(command.signature, at) if command.signature else past(OPTIONS, self._source, at)

    def _inline_code(self, name: str, start: int, at: int) -> int | None:
        if ("command", name) not in self._out.state.definitions or not (code := _DELIMITED.match(self._source, at)):
            return None
        end = code.end() if code[1] else self._regions.group_end(at)
        self._out.placeholder(start, end)
        return end

    def _language(self, command: str, start: int, at: int) -> int | None:
        """Read a command that changes the language, if this is one."""
        if command.startswith("text") and command[4:] in LANGUAGES:
            language = LANGUAGES[command[4:]]
        elif (command in _FOREIGN or command == "selectlanguage") and (name := _LANGUAGE_NAME.match(self._source, at)):
            language, at = language_tag(name[1]), name.end()
        else:
            return None
        if command == "selectlanguage":
            self._select(language, at)
            return at
        if same_language(language, self._out.language) or not (lead := _TO_ARGUMENT.match(self._source, at)):
            return self._arguments("t", at)
        self._out.placeholder(start, at)
        return self._enter("a", lead.end(), language)

    def _select(self, language: str, at: int) -> None:
        """It lasts to the end of its group or environment."""
        out = self._out
        out.close()
        if self._groups or not (self._open_environments or out.scopes):
            out.state = out.state._replace(language=language)
        elif out.scopes:
            out.scopes[-1] = out.scopes[-1]._replace(language=language)
        else:
            out.enter(Scope(language=language), at)

    def _label(self, at: int) -> int:
        """Read an option that is no list of settings, if there is one, as a passage of its own."""
        if not (label := _LABEL.match(self._source, at)):
            return at
        self._aside(*label.span(1))
        return label.end()

    def _values(self, at: int, end: int) -> None:
        """Read the captions and descriptions in a list of settings."""
        while at < end and (value := _VALUE.search(self._source, at, end)):
            at = value.end() if value[1] else min(self._regions.group_end(value.end()), end)
            self._aside(value.start(1) if value[1] else value.end(), at)

    def _guess(self, name: str, at: int) -> Command | None:
        """Packages and authors name their commands after the standard ones."""
        if _KEYED.search(name):
            return Command("placeholder", "s" * 4)
        at = past(OPTIONS, self._source, at)
        if not self._holds_prose(at):
            return None
        self._out.mark("guessed", at, self._regions.group_end(at))
        if _HEADING.search(name):
            return Command("break", "a")
        return Command("none", "t?") if self._source[at + 1].islower() else None

    def _arguments(self, signature: str, at: int) -> int:
        """Skip arguments up to the first that is prose, and enter it. `_shut` comes back for the rest."""
        for index, letter in enumerate(signature):
            if letter == "?":
                return self._unknown_arguments(at)
            lead = _TO_ARGUMENT.match(self._source, at)
            if not lead or (index and letter == "s" and lead[0][:1].isspace()):
                break
            if letter != "s":
                return self._enter(signature[index:], lead.end())
            at = self._regions.group_end(lead.end())
        return at

    def _unknown_arguments(self, at: int) -> int:
        """An argument with a row of words is prose. Any other may be a key, a length or a file name."""
        while self._source.startswith("{", at := past(OPTIONS, self._source, at)):
            if self._holds_prose(at):
                self._out.mark("guessed", at, self._regions.group_end(at))
                return self._enter("a?", at)
            at = self._regions.group_end(at)
        return at

    def _enter(self, signature: str, brace: int, language: str | None = None) -> int:
        self._groups.append(_Group(signature, self._out.state.language))
        if signature[0] == "a":
            self._out.suspend(language)
        return brace + 1

    def _holds_prose(self, brace: int) -> bool:
        if not self._source.startswith("{", brace):
            return False
        # A long argument may begin with anything, and a key is never long.
        end = self._regions.group_end(brace)
        return bool(
            _PROSE.match(self._source, brace + 1, end) or _SENTENCE.search(self._source, brace, min(end, brace + 300))
        )

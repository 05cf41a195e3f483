"""What a document says about itself: its languages, and which of its own environments hold code."""

import re
from collections.abc import Iterator

_NAMES = {
    "en": "english american british usenglish ukenglish australian canadian newzealand",
    "de": "german ngerman germanb ngermanb austrian naustrian swissgerman nswissgerman",
    "fr": "french francais frenchb acadian canadien",
    "pt": "portuguese portuges brazil brazilian",
    "nb": "norsk norwegian",
    "el": "greek polutonikogreek",
    "hu": "hungarian magyar",
    "sl": "slovene slovenian",
    "id": "indonesian bahasa",
    "fa": "persian farsi",
}
LANGUAGES = {name: tag for tag, names in _NAMES.items() for name in names.split()} | dict(
    re.findall(
        r"(\w+):(\w+)",
        "afrikaans:af albanian:sq arabic:ar armenian:hy basque:eu belarusian:be bengali:bn breton:br bulgarian:bg "
        "catalan:ca chinese:zh croatian:hr czech:cs danish:da dutch:nl esperanto:eo estonian:et finnish:fi galician:gl "
        "georgian:ka hebrew:he hindi:hi icelandic:is irish:ga italian:it japanese:ja korean:ko latin:la latvian:lv "
        "lithuanian:lt macedonian:mk malay:ms nynorsk:nn polish:pl romanian:ro russian:ru sanskrit:sa scottish:gd "
        "serbian:sr slovak:sk spanish:es swedish:sv tamil:ta thai:th turkish:tr ukrainian:uk urdu:ur vietnamese:vi "
        "welsh:cy",
    )
)
"""Babel's and polyglossia's names, with their tags."""

_MAGIC_COMMENT = re.compile(r"(?i)%+ ?! ?TeX (?:spellcheck|language) *= *([a-z]{2,3}(?:[_-][a-z]++)*+)\b")
_BABEL = re.compile(r"\\usepackage\s*+(?:\[([^\[\]]*+)\])?\s*+\{[^{}]*?\bbabel\b")
_CLASS_OPTIONS = re.compile(r"(?m)^[ \t]*+\\documentclass\s*+\[([^\[\]]*+)\]")
_MAIN_LANGUAGE = re.compile(
    r"\\(?:set(?:main|default)language\s*+(?:\[[^\[\]]*+\])?|babelprovide\[(?=[^\[\]]*?\bmain\b)[^\[\]]*+\])\s*+\{([\w-]++)\}"
)
_COMMENT = re.compile("%.*")
_DEFINITION = re.compile(
    r"\\(?:(?:lstnewenvironment|(?:Define|Custom|Recustom)VerbatimEnvironment|excludecomment|(?:re)?newtcblisting"
    r"|(?:New|Declare)TCBListing)\s*+(?:\[[^\[\]]*+\])?\s*+\{(?P<code>[\w@*-]++)\}"
    r"|newminted(?:\[(?P<code_name>\w++)\]|\{(?P<code_language>\w++)\})"
    r"|(?:(?:re)?newenvironment|NewDocumentEnvironment)\*?\{(?P<code_wrapper>\w++)\}"
    r"(?=(?:(?!\n\s*?\n|[eE]nvironment\*?\{)[\s\S]){0,200}?(?:[vV]erbatim|minted|alltt|\\comment\b))"
    r"|(?:newtheorem\*?|declaretheorem|newtcolorbox|newmdenv|newlist)(?:\[[^\[\]]*+\])?\{(?P<prose>[\w@*-]++)\}"
    r"|newmintinline(?:\[(?P<command>\w++)\]|\{(?P<command_language>\w++)\})"
    r"|(?:lstMakeShortInline(?:\[[^\[\]]*+\])?|(?:Make|Define)ShortVerb\*?\{?\\)(?P<delimiter>[|!+@\"§]))"
)
_SUFFIXES = {"code_language": "code", "command_language": "inline"}


def language_tag(name: str) -> str:
    """Polyglossia also takes tags."""
    return LANGUAGES.get(name.lower(), name)


def language_in_comment(comment: str) -> str:
    magic = _MAGIC_COMMENT.match(comment)
    return magic[1] if magic else ""


def language_in_command(source: str, start: int) -> str:
    """The main language that the command at `start` sets. For babel it is the last, and the class's come first."""
    if main := _MAIN_LANGUAGE.match(source, start):
        return language_tag(main[1])
    if not (babel := _BABEL.match(source, start)):
        return ""
    of_class = _CLASS_OPTIONS.search(source, 0, min(start, 5000))
    written = _COMMENT.sub("", f"{of_class[1] if of_class else ''}\n,{babel[1] or ''}")
    options = ["".join(option.split()).lower() for option in written.split(",")]
    named = [option[5:] for option in options if option.startswith("main=")]
    return language_tag((named or [option for option in options if option in LANGUAGES] or [""])[-1])


def definitions(source: str) -> Iterator[tuple[str, str]]:
    """Each is a kind and a name. An environment is "code" or "prose"; a "command" or "delimiter" holds inline code."""
    for definition in _DEFINITION.finditer(source):
        group = definition.lastgroup or ""
        yield group.partition("_")[0], definition[group].rstrip("*") + _SUFFIXES.get(group, "")

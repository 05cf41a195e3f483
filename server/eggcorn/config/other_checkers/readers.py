"""What each checker's configuration says about accepted words. A reader takes parsed data, and opens no file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from eggcorn.config.other_checkers.syntax import Table, strings, table, tables


class Contents(NamedTuple):
    words: Sequence[str] = ()
    """Each is read as a line of a word list."""
    lists: Sequence[str] = ()
    """The paths of word lists, as written."""
    imports: Sequence[str] = ()
    """The paths of further cspell configurations."""
    dictionaries: Sequence[tuple[str, "Contents"]] = ()
    """cspell's, by name. One counts only if some configuration enables it."""
    enabled: Sequence[str] = ()


def cspell(data: object) -> Contents:
    top = {"words": data} if isinstance(data, list) else table(data)
    scopes = [top, *tables([top], "overrides", "languageSettings")]
    definitions = [each for each in tables(scopes, "dictionaryDefinitions") if each.get("kind") in _ACCEPTING_KINDS]
    return Contents(
        words=strings(scopes, "words", "ignoreWords", "userWords"),
        # An import that is a package's name brings general dictionaries, not the project's words.
        imports=[name for name in strings([top], "import") if re.match(r"\.|[^@/:]+\.\w+$|[^@:]+\.ya?ml$", name)],
        dictionaries=[(name, _dictionary(each)) for each in definitions[:100] for name in strings([each], "name")[:1]],
        enabled=strings(scopes, "dictionaries"),
    )


_ACCEPTING_KINDS = (None, "words", "ignore-words")


def _dictionary(definition: Table) -> Contents:
    return Contents(strings([definition], "words", "ignoreWords"), strings([definition], "path"))


def package_json(data: object) -> Contents:
    return cspell(table(data, "cspell"))


def vscode_settings(data: object) -> Contents:
    """Those of the Code Spell Checker extension."""
    own = {key.removeprefix("cSpell."): value for key, value in table(data).items() if key.startswith("cSpell.")}
    custom = strings(map(table, table(own, "customDictionaries").values()), "path")
    return cspell(own)._replace(lists=custom)


def codespell(data: object) -> Contents:
    return _codespell_options(table(data, "codespell"))


def _codespell_options(options: Table) -> Contents:
    names = (name.strip() for value in strings([options], "ignore-words") for name in re.split("[,\n]", value))
    return Contents(strings([options], "ignore-words-list"), list(filter(None, names)))


def pre_commit(data: object) -> Contents:
    """codespell's words are often given as its hook's arguments."""
    hooks = [hook for hook in tables(tables([table(data)], "repos"), "hooks") if hook.get("id") == "codespell"]
    arguments = "\n".join(strings(hooks, "args"))
    flags = {"ignore-words-list": "-L", "ignore-words": "-I"}
    return _codespell_options(
        {key: re.findall(rf"(?m)^(?:--{key}[=\s]|{flag}[=\s]?)(.+)", arguments) for key, flag in flags.items()}
    )


def typos(data: object) -> Contents:
    """A word is accepted where it is its own correction."""
    scopes = [table(data, "default"), *table(data, "type").values()]
    corrections = [table(scope, key) for scope in scopes for key in ("extend-words", "extend-identifiers")]
    return Contents([word for each in corrections for word, fix in each.items() if str(fix).lower() == word.lower()])


def cargo_toml(data: object) -> Contents:
    return typos(table(data, "workspace", "metadata", "typos") or table(data, "package", "metadata", "typos"))


def pyproject_toml(data: object) -> Contents:
    own = codespell(table(data, "tool"))
    return own._replace(words=[*own.words, *typos(table(data, "tool", "typos")).words])

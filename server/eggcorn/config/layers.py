"""A layer is one source of settings, validated: the user's file, a project's file, or the flags."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from eggcorn.config.keys import KEYS
from eggcorn.config.storage import read_text
from eggcorn.errors import BadSetting
from eggcorn.source.names import unknown
from eggcorn.source.normal_forms import LINE_END

CONFIG_FILE = "eggcorn.toml"
PYPROJECT = "pyproject.toml"


@dataclass(frozen=True, eq=False)
class Layer:
    base: Path
    """The folder that its relative paths start from."""
    file: Path | None = None
    """None for flags and editor settings."""
    text: str = ""
    values: dict[str, Any] = field(default_factory=dict)

    def where(self, key: str, mention: str = "") -> str:
        """The place that sets the key. In a value of several lines, the line that mentions the given text."""
        if self.file is None:
            return "flags or editor settings"
        return f"{self.file}:{_line_of(self.text, key, mention)}"

    def error(self, key: str, message: str, mention: str = "") -> BadSetting:
        if self.file is None:
            return BadSetting(f"{key}: {message}" if key in KEYS else message)
        return BadSetting(f"{self.where(key, mention)}: {f'{key}: ' if key in KEYS else ''}{message}")


def make_layer(given: Mapping[str, object], base: Path, file: Path | None = None, text: str = "") -> Layer:
    layer = Layer(base, file, text)
    for key, value in given.items():
        if file is None and value in (None, "", [], {}):
            continue  # How editors say that a setting is unset.
        if key not in KEYS:
            raise layer.error(key, unknown("setting", key, KEYS))
        try:
            layer.values[key] = KEYS[key].parse(value, base)
        except ValueError as error:
            mention = re.search("“(.*?)”", str(error))
            raise layer.error(key, str(error), mention[1] if mention else "") from None
    return layer


def read_layer(file: Path) -> Layer | None:
    """None if the file is absent, or is a `pyproject.toml` without our table."""
    text = read_text(file)
    if text is None or (file.name == PYPROJECT and not re.search(r"tool\W{1,8}eggcorn|\neggcorn\s*[.=]", text)):
        return None
    text = LINE_END.sub("\n", text)
    table = _parse_toml(text, file)
    tools = table.get("tool")
    if isinstance(tools, dict) and "eggcorn" in tools and (file.name == PYPROJECT or len(table) == 1):
        table = tools["eggcorn"]
    elif file.name == PYPROJECT:
        return None
    if not isinstance(table, dict):
        raise Layer(file.parent, file, text).error("eggcorn", "Expected a table, under the heading [tool.eggcorn].")
    return make_layer(table, file.parent, file, text)


def _parse_toml(text: str, file: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Only from Python 3.14 does the error carry its line as a number.
        match = re.search(r" \(at line (\d+), column \d+\)$", str(error))
        line = match[1] if match else len(text.rstrip().split("\n"))
        cause = str(error)[: match.start()] if match else error
        hint = ' Text needs quotes, as in language = "en-GB".' if cause == "Invalid value" else ""
        raise BadSetting(f"{file}:{line}: Not valid TOML: {cause}.{hint}") from None


def _line_of(text: str, key: str, mention: str) -> int:
    """tomllib keeps no positions, so look for the key as it can be written, from our table's heading on."""
    heading = re.search(r"^[ \t\[]*(?:tool\W{1,8}eggcorn\b|eggcorn *[.=])", text, re.MULTILINE)
    start = heading.start() if heading else 0
    setting = re.compile(rf"""^(?:[^#\n]*?[\s\[.{{,])??["']?{re.escape(key)}["']?[ \t]*[=.\]]""", re.MULTILINE)
    if found := setting.search(text, start):
        start = found.end() - 1
    if mention and (
        found := re.compile(rf"^[^#\n]*?{re.escape(mention)}", re.MULTILINE).search(
            text, text.rfind("\n", 0, start) + 1
        )
    ):
        start = found.start()
    return text.count("\n", 0, start) + 1

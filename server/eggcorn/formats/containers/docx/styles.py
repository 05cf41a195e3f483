"""The properties of a run that decide how it is read. They come from the defaults, its styles and the run itself."""

import re
from typing import Any, NamedTuple

from eggcorn.formats.containers.docx.package import Attributes, parse_xml

Properties = dict[str, Any]
"""Some of the fields of RunStyle."""

_CODE_STYLE = re.compile(
    r"(?<![a-z])code(?![a-z])|Code(?![a-z])|[Ll]iteral|[Vv]erbatim|HTML (?:Preformatted|Keyboard|Typewriter|Sample)"
)
_ABOUT_CODE = re.compile(r"(?i)caption|title|heading|annotation|of conduct")
_DEEPEST_INHERITANCE = 20


class RunStyle(NamedTuple):
    is_hidden: bool = False
    is_exempt: bool = False
    """`w:noProof`, which Word calls "Do not check spelling or grammar"."""
    is_code: bool = False
    position: str = "baseline"
    language: str | None = None
    """Without its region, which Word takes from the computer and not from the writer."""
    default_language: str | None = None
    """The one in force where nobody chose any."""


def run_property(element: str, attributes: Attributes) -> Properties:
    """What one child of `w:rPr` says."""
    value = attributes.get("val")
    match element:
        case "vanish" | "noProof":
            return {"is_hidden" if element == "vanish" else "is_exempt": value not in ("0", "false", "off")}
        case "vertAlign":
            return {"position": value}
        case "lang" if value in ("zxx", "x-none"):  # LibreOffice's and Word's names for "no language".
            return {"is_exempt": True} if value == "zxx" else {}
        case "lang" if value:
            return {"language": value.partition("-")[0].lower()}
    return {}


class Styles:
    def __init__(self, xml: bytes | None) -> None:
        self._own: dict[str, Properties] = {"": {}}
        """By id. The document's defaults are under the empty one."""
        self._parents: dict[str, str] = {}
        self._open = self._normal = ""
        if xml:
            parse_xml(xml, self._start)
        defaults = self._own.pop("") | self._own.get(self._normal, {})
        self._own.pop(self._normal, None)
        self.defaults = {"default_language" if key == "language" else key: value for key, value in defaults.items()}

    def of(self, style: str, depth: int = 0) -> Properties:
        if style not in self._own or depth > _DEEPEST_INHERITANCE:
            return {}
        return self.of(self._parents.get(style, ""), depth + 1) | self._own[style]

    def _start(self, element: str, attributes: Attributes) -> None:
        value = attributes.get("val", "")
        if element == "style":
            self._open = attributes.get("styleId") or "unnamed"
            self._own[self._open] = {}
            if attributes.get("type") == "paragraph" and attributes.get("default") in ("1", "true", "on"):
                self._normal = self._open
        elif element == "basedOn":
            self._parents[self._open] = value
        elif element == "name" and _CODE_STYLE.search(value):
            self._own[self._open]["is_code"] = "Literal" in value or not _ABOUT_CODE.search(value)
        else:
            self._own[self._open] |= run_property(element, attributes)

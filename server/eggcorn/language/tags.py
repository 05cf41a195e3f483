"""Language tags (BCP 47), such as en-GB and sr-Latn. Settings, directives and documents' declarations all come here."""

import re
from typing import NamedTuple

_TAG = re.compile(
    r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?(?:-([a-z0-9]{5,8}|\d[a-z0-9]{3}))?", re.IGNORECASE | re.ASCII
)


class LanguageTag(NamedTuple):
    base: str
    script: str = ""
    region: str = ""
    variant: str = ""

    def __str__(self) -> str:
        return "-".join(filter(None, self))


def parse_tag(text: str) -> LanguageTag | None:
    """In any letter case, and with `_` or `-`. None if it is no tag."""
    match = _TAG.fullmatch(text.strip().replace("_", "-"))
    if not match:
        return None
    base, script, region, variant = match.groups("")
    return LanguageTag(base.lower(), script.title(), region.upper(), variant.lower())

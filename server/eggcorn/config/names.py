"""Names that users type, in settings and in directives, and what to say when one is wrong."""

import re
from collections.abc import Collection

_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE | re.ASCII)
_ENGLISH = ("en", "en-US", "en-GB")
_LANGUAGE_NAMES = {"english": "en", "german": "de", "deutsch": "de", "en-uk": "en-GB"}


def nearest(name: str, valid: Collection[str], cutoff: float = 0.5) -> str | None:
    from difflib import get_close_matches

    by_lower_case = {option.lower(): option for option in valid}
    matches = get_close_matches(name[:100].lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def unknown(kind: str, name: object, valid: Collection[str]) -> str:
    match = nearest(str(name), valid)
    advice = f"Did you mean “{match}”?" if match else f"Choose from {', '.join(valid)}."
    return f"Unknown {kind} {quoted(name)}. {advice}"


def quoted(value: object) -> str:
    """A user's value as a message may show it: short, and without characters that would steer a terminal."""
    text = str(value)
    shown = "".join(character if character.isprintable() else "?" for character in text[:80])
    return f"“{shown}…”" if len(text) > 80 else f"“{shown}”"


def language_code(value: object) -> str:
    """The usual spelling of a code such as `en_gb`. Raises ValueError."""
    text = str(value).strip()
    match = _LANGUAGE.fullmatch(text)
    if match:
        base, region = match[1].lower(), match[2]
        code = f"{base}-{region.upper()}" if region else base
        if base != "en" or code in _ENGLISH:
            return code
        if text.lower() not in _LANGUAGE_NAMES:
            raise ValueError(f"Unknown language {quoted(value)}. Use en for any standard spelling, or en-GB or en-US.")
    guess = _LANGUAGE_NAMES.get(text.lower()) or nearest(text, (*_ENGLISH, "de"))
    advice = f"Did you mean “{guess}”?" if guess else "Give a code such as en, en-GB or de."
    raise ValueError(f"Unknown language {quoted(value)}. {advice}")

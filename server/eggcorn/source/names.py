"""Names that users type, in settings and in directives, and what to say when one is wrong."""

from collections.abc import Collection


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
    """A user's value as a message may show it: short and harmless."""
    text = str(value)
    return f"“{harmless(text[:80])}{'…' * (len(text) > 80)}”"


def harmless(text: str) -> str:
    """Without the characters that would steer a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)

"""Names that users type, in settings and in directives, and what to say when one is wrong."""

from collections.abc import Collection

from eggcorn.language.language import shipped_languages
from eggcorn.language.tags import parse_tag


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
    text, shipped = str(value).strip(), shipped_languages()
    mistaken = {wrong: code for language in shipped.values() for wrong, code in language.mistaken_codes.items()}
    guess = mistaken.get(text.lower().replace("_", "-"))
    if not guess and (tag := parse_tag(text)):
        dialects = shipped[tag.base].dialects if tag.base in shipped else {}
        if not dialects or str(tag) in (tag.base, *dialects):
            return str(tag)
        advice = f"Use {tag.base} for any standard spelling, or one of {', '.join(dialects)}."
    else:
        guess = guess or nearest(text, [code for base in shipped for code in (base, *shipped[base].dialects)])
        advice = f"Did you mean “{guess}”?" if guess else "Give a code such as en, en-GB or de."
    raise ValueError(f"Unknown language {quoted(value)}. {advice}")

"""The language that a user names, in a setting or a directive, and what to say when there is no such language."""

from eggcorn.language.language import shipped_languages
from eggcorn.language.tags import parse_tag
from eggcorn.source.names import nearest, quoted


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

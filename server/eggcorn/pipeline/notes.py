"""Notes that follow from a word and its fix alone, whichever detector found them."""

from dataclasses import replace

from eggcorn.detectors.detection import Detection
from eggcorn.language.language import Language, load_language


def with_note(detection: Detection, language: Language) -> Detection:
    if detection.note or len(detection.words) > 1:
        return detection
    written = detection.words[0].text
    if detection.code == "non-word":
        note = _dialect_note(written, language)
    else:
        note = _apostrophe_note(written.lower(), detection.alternatives[0].word.lower(), language)
    return replace(detection, note=note) if note else detection


def _dialect_note(written: str, language: Language) -> str | None:
    """A non-word that is right in another dialect is called that, not a misspelling."""
    if not language.dialect:
        return None
    letters = load_language(language.code).lexicon.dictionary.dialects(language.orthography.split_clitic(written)[0])
    if not (letters[:1].isupper() and language.dialect not in letters.upper()):
        return None
    return f"“{written}” is the {language.orthography.dialect_names[letters[0]]} spelling."


def _apostrophe_note(written: str, fix: str, language: Language) -> str | None:
    if written == fix or written.replace("'", "") != fix.replace("'", ""):
        return None
    return next((note for ending, note in language.orthography.apostrophe_notes if fix.endswith(ending)), None)

"""What each kind of finding says, and the title of its fix."""

from eggcorn.finding import Code

_STATEMENTS: dict[Code, str] = {
    "non-word": "“{written}” is misspelled. Did you mean “{fix}”?",
    "real-word": "Did you mean “{fix}” instead of “{written}”?",
    "repeated-word": "“{fix}” is written twice.",
    "article": "Did you mean “{fix}” instead of “{written}”?",
    "word-form": "“{written}” may have the wrong ending. Did you mean “{fix}”?",
    "missing-word": "A word may be missing. Did you mean “{fix}”?",
    "extra-word": "“{removed}” may not belong here. Did you mean just “{fix}”?",
}


def message(code: Code, written: str, fix: str | None, note: str | None) -> str:
    if fix is None:
        return f"“{written}” is not a known word."
    if note and code == "non-word":
        return f"{note} Did you mean “{fix}”?"
    statement = _STATEMENTS[code].format(written=written, fix=fix, removed=_other_word(written, fix))
    return f"{statement} {note}" if note else statement


def fix_title(code: Code, written: str, fix: str) -> str:
    if code == "repeated-word":
        return f"Remove the second “{written.split()[-1]}”"
    if code == "extra-word":
        return f"Remove “{_other_word(written, fix)}”"
    if code == "missing-word":
        side = "before" if fix.lower().endswith(f" {written.lower()}") else "after"
        return f"Insert “{_other_word(fix, written)}” {side} “{written}”"
    return f"Change to “{fix}”"


def _other_word(both: str, one: str) -> str:
    first, _, rest = both.partition(" ")
    return first if rest.lower() == one.lower() else both.rpartition(" ")[2]

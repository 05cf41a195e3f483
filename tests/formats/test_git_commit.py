import pytest

CASES = {
    "subject and body": (
        "fix(rdr): read more\nthen stop, since it is larger\nthan `cfg`.",
        ["read more", "then stop, since it is larger than ¤."],
    ),
    "comments and the diff": ("# nte\nOne\n\n# aa\n# ---------- >8 ----------\nbb cc", ["One"]),
    "another comment character": ("; nte\nOne\n\n#2 aa\n; bb\n;\tcc\n\nTwo", ["One", "Two"]),
    "a comment character that is also a bullet": (
        "One\n\n* Two\n\n* Plse enter\n* aa\n*\n* bb\n*\tcc\n*\n",
        ["One", "Two"],
    ),
    "trailers": ("One\n\nNote: it holds.\n\nSigned-off-by: Aa Bb\nFixes: cc", ["One", "Note: it holds."]),
    "pasted code": ("One\n\n    mk tgts\n\n$ mk tgts\n\nTwo", ["One", "Two"]),
    "a generated subject": ("Merge branch 'fixx'\n\nOne", ["One"]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "git-commit") == expected

import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.errors import UnreadableDocument
from eggcorn.formats import files, format_of
from eggcorn.formats.files import Part, decode_document, is_prose, is_unreadable_document, read_document, read_limited
from eggcorn.source.decoding import decode

SAVED_AS = [
    ("utf-8", b""),
    ("utf-8", codecs.BOM_UTF8),
    ("utf-16-le", codecs.BOM_UTF16_LE),
    ("utf-16-be", codecs.BOM_UTF16_BE),
    ("windows-1252", b""),
]


@pytest.mark.parametrize(("encoding", "bom"), SAVED_AS)
@pytest.mark.parametrize("text", ["The café’s “menu”\r\nis new.\r", ""])
def test_text_survives_each_way_of_saving_it(encoding, bom, text):
    data = bom + text.encode(encoding)
    decoded = decode(data)
    assert decoded.text == text
    assert "more".encode(decoded.encoding) == "more".encode(encoding)
    assert decoded.bom + decoded.text.encode(decoded.encoding) == data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Our coöperation\r\nis\rover.".encode() + b" It\x92s done.", "byte 0x92 on line 3"),
        (codecs.BOM_UTF8 + b"One\n\xe9tude", "byte 0xE9 on line 2"),
        (b"caf\xe9\n" + "It’s here".encode(), "byte 0xE9 on line 1"),
        ("Ещё\n中文".encode()[:-1], "byte 0xE6 on line 2"),
    ],
)
def test_a_stray_byte_in_utf8_is_named(data, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        decode(data)


@pytest.mark.parametrize("text", ["„Der Fuß“ ist groß…", "“At the café…”", "«\xa0Voilà\xa0»", "“CAFÉ”", "„süß“"])
def test_windows_1252_that_is_partly_utf8_by_chance_is_read(text):
    assert decode(text.encode("windows-1252"))[:2] == (text, "windows-1252")


@given(st.sampled_from([bom for _, bom in SAVED_AS]), st.binary(max_size=30))
def test_any_bytes_are_refused_or_can_be_written_back(bom, data):
    try:
        decoded = decode(bom + data)
    except UnreadableDocument:
        return
    assert decoded.bom + decoded.text.encode(decoded.encoding) == bom + data


@pytest.mark.parametrize(
    ("name", "language_id", "format"),
    [
        ("Résumé 1.MD", None, "markdown"),
        ("/a/notes.md", "text", "markdown"),
        ("Untitled-1", "plaintext", "text"),
        ("notes.txt", "plaintex", "latex"),
        ("C:\\a\\.git\\COMMIT_EDITMSG", None, "git-commit"),
        ("input", "scminput", "git-commit"),
        ("book.ipynb", "python", "code:python"),
        ("CMakeLists.txt", None, "code:cmake"),
        ("a.tsx", "unheard-of", "code:typescript"),
        ("a.md/photo", None, None),
    ],
)
def test_format_of(name, language_id, format):
    assert format_of(name, language_id) == format


def test_what_a_walk_reads_and_names():
    names = [
        "a.TXT",
        "b.docx",
        "c.ipynb",
        "~$b.docx",
        "._a.txt",
        "d.py",
        "e.PDF",
        "~$f.doc",
        "g.png",
    ]
    assert [name for name in names if is_prose(name)] == ["a.TXT", "b.docx", "c.ipynb"]
    assert [name for name in names if is_unreadable_document(name)] == ["e.PDF"]


def test_a_file_is_one_part(tmp_path):
    path = tmp_path / "é 1.TEX"
    path.write_bytes(codecs.BOM_UTF8 + b"One\r\n")
    document = read_document(path)
    assert (document.parts, document.bom) == ((Part("One\r\n", "latex"),), codecs.BOM_UTF8)
    assert read_document(path, "rst").parts[0].format == "rst"
    with pytest.raises(UnreadableDocument, match="No such file"):
        read_document(tmp_path / "absent.txt")


def test_a_notebook_is_a_part_for_each_cell():
    cells = [("markdown", ["# One\n", "two"]), ("raw", "no"), ("code", "x # Three")]
    notebook = {"cells": [{"cell_type": kind, "source": source} for kind, source in cells], "metadata": {}}
    document = decode_document(json.dumps(notebook).encode(), "a.ipynb")
    assert document.parts == (Part("# One\ntwo", "markdown", "cell 1"), Part("x # Three", "code:python", "cell 3"))
    assert document.encoding is None


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        ("a.txt", b"One\r\ntwo\0", "line 2 has a zero byte"),
        ("a.pdf", b"%PDF-1.4", "cannot read .pdf"),
        ("a.ipynb", b"{", "not valid JSON"),
        ("a.ipynb", b'{"worksheets": []}', "format 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        decode_document(data, name)


def test_size_limits(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(files.MAX_TEXT_BYTES + 1)
    with pytest.raises(UnreadableDocument, match="limit of 20 MB"):
        read_document(path)
    with Path("/dev/zero").open("rb") as endless, pytest.raises(UnreadableDocument, match="limit of 20 MB"):
        read_limited(endless, "-")

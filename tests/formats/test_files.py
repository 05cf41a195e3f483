import codecs
import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.errors import UnreadableDocument
from eggcorn.formats import PLACEHOLDER, files, format_of
from eggcorn.formats.containers import docx
from eggcorn.formats.files import Part, decode_document, is_prose, is_unreadable_document, read_document
from eggcorn.source.decoding import decode

SAVED_AS = [
    ("utf-8", b""),
    ("utf-8", codecs.BOM_UTF8),
    ("utf-16-le", codecs.BOM_UTF16_LE),
    ("utf-16-be", codecs.BOM_UTF16_BE),
    ("windows-1252", b""),
]


def word_file(body, **others):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, xml in {"document": body, **others}.items():
            archive.writestr(f"word/{name}.xml", xml if "DOCTYPE" in xml else f"<w:root>{xml}</w:root>")
    return data.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(("encoding", "bom"), SAVED_AS)
@pytest.mark.parametrize("text", ["The café’s “menu”\r\nis new.\r", ""])
def test_text_survives_each_way_of_saving_it(encoding, bom, text):
    data = bom + text.encode(encoding)
    decoded = decode(data)
    assert decoded.text == text
    assert "more".encode(decoded.encoding) == "more".encode(encoding)
    assert decoded.bom + decoded.text.encode(decoded.encoding) == data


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
        "requirements.txt",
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


def test_a_word_file_reads_as_with_its_changes_accepted():
    body = (
        f"<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{run('Ra')}{run('pid')}<w:r><w:tab/></w:r>"
        f"<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins>{run('new ')}</w:ins>"
        "<w:r><w:instrText>PAGEREF</w:instrText></w:r><m:oMath><m:t>xy</m:t></m:oMath></w:p><w:p/>"
        f"<w:p>{run('Round ')}<mc:Choice><w:p>{run('Box')}</w:p></mc:Choice>"
        f"<mc:Fallback><w:p>{run('Box')}</w:p></mc:Fallback>{run('it')}</w:p>"
    )
    document = decode_document(word_file(body, footnotes=f"<w:p>{run('Note')}</w:p>"), "A.DOCX")
    assert document.parts == (Part(f"Rapid new {PLACEHOLDER}\n\nRound it\n\nBox\n\nNote", "text"),)
    assert (document.unit, document.encoding) == ("paragraph", None)


@given(st.data())
def test_damage_to_a_word_file_is_named_or_harmless(data):
    damaged = bytearray(word_file(f"<w:p>{run('One')}</w:p>"))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    try:
        assert docx.paragraphs(bytes(damaged)) == ["One"]
    except UnreadableDocument as error:
        assert str(error)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        ("a.pdf", b"%PDF-1.4", "cannot read .pdf"),
        ("a.docx", word_file("<w:p/>")[:40], "damaged"),
        ("a.docx", word_file("<w:p>"), "damaged"),
        ("a.docx", word_file('<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "document type"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "password"),
        ("a.ipynb", b"{", "not valid JSON"),
        ("a.ipynb", b'{"worksheets": []}', "format 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        decode_document(data, name)


def test_size_limits(tmp_path, monkeypatch):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(files.MAX_TEXT_BYTES + 1)
    with pytest.raises(UnreadableDocument, match="limit of 20 MB"):
        read_document(path)
    monkeypatch.setattr(docx, "MAX_UNPACKED_BYTES", 10_000)
    with pytest.raises(UnreadableDocument, match="unpacks"):
        decode_document(word_file(" " * 20_000), "a.docx")


def styled(style, text):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


RAISED = '<w:vertAlign w:val="superscript"/>'
UNENDED = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"<w:p>{UNENDED}{run('Joi')}</w:p><w:p>{run('ned')}</w:p><w:p>{run('Next')}</w:p>", ["Joined", "Next"]),
        (f"<w:tc><w:p>{UNENDED}{run('One')}</w:p></w:tc><w:tc><w:p>{run('Two')}</w:p></w:tc>", ["One", "Two"]),
        (f"<w:p>{run('Name')}<w:r><w:ptab/></w:r>{run('date')}</w:p>", ["Name date"]),
        (f"<w:p>{styled('<w:vanish/>', 'Hidden')}{run('Seen')}</w:p>", ["Seen"]),
        (f"<w:p>{styled('<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>', 'Seen')}</w:p>", ["Seen"]),
        (
            f"<w:p>{run('Known')}{styled(RAISED, 'a')}{run(' on the 4')}{styled(RAISED, 'th')}</w:p>",
            ["Known a on the 4th"],
        ),
    ],
    ids=["deleted end", "cells", "aligning tab", "hidden", "once hidden", "raised"],
)
def test_words_begin_and_end_where_word_shows_them(body, expected):
    assert docx.paragraphs(word_file(body)) == expected

from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.errors import UnreadableDocument
from eggcorn.formats import PLACEHOLDER
from eggcorn.formats.containers.docx import package, read_docx
from eggcorn.formats.files import decode_document
from eggcorn.settings import Settings
from tests.formats.word_files import W, paragraph, run, word_file

RAISED = '<w:vertAlign w:val="superscript"/>'
LOWERED = '<w:vertAlign w:val="subscript"/>'
UNENDED = "<w:rPr><w:del/></w:rPr>"
NO_PROOF = "<w:noProof/>"
TRACKED = (
    f"<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{run('Ra')}{run('pid', '<w:b/>')}<w:r><w:tab/></w:r>"
    f"<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins>{run('new ')}</w:ins>"
    "<w:r><w:instrText>PAGEREF</w:instrText></w:r><m:oMath><m:r><m:t>xy</m:t></m:r></m:oMath></w:p><w:p/>"
    f"<w:p><w:r><w:t>Round </w:t><mc:AlternateContent><mc:Choice>{paragraph(run('Box'))}</mc:Choice>"
    f"<mc:Fallback>{paragraph(run('Box'))}</mc:Fallback></mc:AlternateContent><w:t>it</w:t></w:r>{run('.')}</w:p>"
)


def shown(data):
    return read_docx(data).text.split("\n\n")


def checked(data):
    [part] = decode_document(data, "A.DOCX").parts
    assert len(part.checked_text()) == len(part.text)
    return part.checked_text().replace("\u2060", "").replace(PLACEHOLDER, "_")


def style(name, properties="", based_on=""):
    head = f'<w:name w:val="{name}"/><w:basedOn w:val="{based_on}"/>'
    return f'<w:style w:styleId="{name}">{head}<w:rPr>{properties}</w:rPr></w:style>'


def test_it_reads_as_with_its_changes_accepted():
    data = word_file(TRACKED, footnotes=paragraph(run("Note")))
    assert shown(data) == [f"Rapid new {PLACEHOLDER}", "Round it.", "Box", "Note"]


def test_each_segment_leads_to_its_text_in_the_xml():
    data = word_file(TRACKED, "document22.xml", footnotes=paragraph(run("Note")))
    word = read_docx(data)
    for start, end, member, number, child in word.segments:
        runs = list(ElementTree.fromstring(ZipFile(BytesIO(data)).read(member)).iter(f"{{{W}}}r"))
        assert (runs[number][child].text or " ") == word.text[start:end]
    assert (word.main_member, len(word.segments)) == ("word/document22.xml", 9)
    assert [word.text[segment.start : segment.end] for segment in word.segments_in(1, 5)] == ["Ra", "pid"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (paragraph(run("Joi"), properties=UNENDED) + paragraph(run("ned")) + paragraph(run("A")), ["Joined", "A"]),
        (f"<w:tc>{paragraph(run('One'), properties=UNENDED)}</w:tc>{paragraph(run('Two'))}", ["One", "Two"]),
        (paragraph(run("O"), properties='<w:framePr w:dropCap="drop"/>') + paragraph(run("nce")), ["Once"]),
        (paragraph(run("A"), properties='<w:framePr w:dropCap="none"/>') + paragraph(run("cat")), ["A", "cat"]),
        (paragraph(run("Name"), "<w:r><w:ptab/></w:r>", run("date")), ["Name date"]),
        (paragraph(run("Hidden", "<w:vanish/>"), run("Seen")), ["Seen"]),
        (paragraph(run("Seen", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>")), ["Seen"]),
        (paragraph(run("Known"), run("a", RAISED), run(" on the 4"), run("th", RAISED)), ["Known a on the 4th"]),
        (paragraph(run("The rate"), run("max", LOWERED), run(" of CO"), run("2", LOWERED)), ["The rate max of CO2"]),
    ],
    ids=["deleted end", "cells", "drop cap", "frame", "aligning tab", "hidden", "once hidden", "raised", "lowered"],
)
def test_words_begin_and_end_where_word_shows_them(body, expected):
    assert shown(word_file(body)) == expected


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        (NO_PROOF, "We saw _ there."),
        ('<w:noProof w:val="0"/>', "We saw teh one there."),
        ('<w:rStyle w:val="Inherits"/>', "We saw _ there."),
        ('<w:rStyle w:val="Exempt"/><w:noProof w:val="false"/>', "We saw teh one there."),
        ('<w:rStyle w:val="HTML Code"/>', "We saw _ there."),
        ('<w:rStyle w:val="Code Caption"/>', "We saw teh one there."),
        ('<w:lang w:val="fr-FR"/>', "We saw _ there."),
        ('<w:lang w:val="en-GB" w:eastAsia="ja-JP"/>', "We saw teh one there."),
        (LOWERED, "We saw _ there."),
    ],
)
def test_what_the_writer_marked_is_shown_but_not_checked(properties, expected):
    styles = '<w:docDefaults><w:rPr><w:lang w:val="en-US"/></w:rPr></w:docDefaults>' + style("Exempt", NO_PROOF)
    styles += style("Inherits", based_on="Exempt") + style("HTML Code") + style("Code Caption", based_on="Code Caption")
    data = word_file(paragraph(run("We saw"), run(" teh one ", properties), run("there.")), styles=styles)
    assert (shown(data), checked(data), read_docx(data).language) == (["We saw teh one there."], expected, "en")


@pytest.mark.parametrize(("main", "other"), [("en-US", "de-DE"), ("de-DE", "en-GB"), ("fr-FR", "es-ES")])
def test_a_language_that_word_guessed_wrongly_hides_no_slip(main, other, checker):
    first = run("We recieved a box from our friends in the north of the country.", f'<w:lang w:val="{main}"/>')
    second = run("It was definately a good day for all of us.", f'<w:lang w:val="{other}"/>')
    [part] = decode_document(word_file(paragraph(first) + paragraph(second)), "a.docx").parts
    [check] = checker.finish([checker.begin(part.checked_text(), part.format, Settings(), declared=part.language)])
    assert [finding.word for finding in check.findings()] == ["recieved", "definately"]


def test_a_word_that_is_partly_exempt_is_skipped_whole():
    assert checked(word_file(paragraph(run("We rec"), run("ei", NO_PROOF), run("ved it.")))) == "We _ it."


def test_a_paragraph_of_code_is_not_checked():
    body = paragraph(run("mkdir bakup"), properties='<w:pStyle w:val="Source Code"/>') + paragraph(run("Done."))
    assert checked(word_file(body, styles=style("Source Code"))) == "_\n\nDone."


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<html><head><style>p {}</style></head><p>Caf&eacute; one</p><p>Two</p>"),
        ("a.txt", "Café one\r\nTwo".encode("utf-16")),
        ("a.docx", word_file(paragraph(run("Café one")) + paragraph(run("Two")))),
        (
            "a.mht",
            'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
            'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: quoted-printable\n\n'
            "<p>Caf=C3=A9 o=\nne</p><p>Two</p>\n--b--\n",
        ),
    ],
    ids=["html", "text", "word", "web archive"],
)
def test_an_embedded_file_is_read_in_its_place(name, content):
    body = f'{paragraph(run("Before"))}<w:altChunk r:id="{name}"/>{paragraph(run("After"))}'
    data = word_file(body, embedded={name: content})
    assert shown(data) == ["Before", "Café one", "Two", "After"]
    assert len(read_docx(data).segments) == 2


@given(st.data())
def test_damage_is_named_or_harmless(data):
    damaged = bytearray(word_file(paragraph(run("One"))))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    try:
        assert shown(bytes(damaged)) == ["One"]
    except UnreadableDocument as error:
        assert str(error)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (word_file("<w:p/>")[:40], "damaged"),
        (word_file("<w:p>"), "damaged"),
        (word_file('<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "document type"),
        (b"\xd0\xcf\x11\xe0", "password"),
        (word_file('<w:altChunk r:id="a.rtf"/>', embedded={"a.rtf": r"{\rtf1 One}"}), "Save it again in Word"),
        (word_file(paragraph(run("All of it", NO_PROOF))), "Do not check spelling"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        read_docx(data)


def test_the_limit_counts_embedded_files_each_time(monkeypatch):
    monkeypatch.setattr(package, "MAX_UNPACKED_BYTES", 10_000)
    embedded = {"a.docx": word_file(paragraph(run("One " * 1000)))}
    assert shown(word_file('<w:altChunk r:id="a.docx"/>', embedded=embedded)) == ["One " * 1000]
    with pytest.raises(UnreadableDocument, match="unpacks"):
        read_docx(word_file('<w:altChunk r:id="a.docx"/>' * 3, embedded=embedded))

"""Word files that come back with comments."""

import io
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import docx as python_docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from eggcorn.cli.reports.classroom.docx.copies import commented_copy
from eggcorn.cli.reports.classroom.marks import KINDS, Mark
from eggcorn.formats.containers.docx import read_docx
from eggcorn.formats.files import decode_document
from tests.cli.classroom.support import NOTE, ONLY_SETS, SETS, THEN
from tests.cli.running import BOTH, CLEAN, TYPO, docx, write
from tests.formats.word_files import W, paragraph, run, word_file

SAVED_BY_LIBREOFFICE = Path(__file__).with_name("libreoffice.docx").read_bytes()
CHECK = ("--format", "docx", "--output", "out")


def members(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def comments(data):
    """What each comment stands on, and what it says, in the order of the text."""
    says = {str(each.comment_id): each.text for each in python_docx.Document(io.BytesIO(data)).comments}
    covered, open_ids = {}, set()
    for name, xml in sorted(members(data).items()):
        for element in etree.fromstring(xml).iter() if re.search("document.*xml$", name) else ():
            id, tag = element.get(f"{{{W}}}id"), etree.QName(element).localname
            if tag == "commentRangeStart":
                open_ids.add(id)
                covered[id] = ""
            elif tag == "commentRangeEnd":
                open_ids.remove(id)
            elif tag == "t":
                covered |= {id: covered[id] + element.text for id in open_ids}
    assert not open_ids and set(covered) == set(says)
    return [(text, says[id]) for id, text in covered.items()]


def content(xml):
    """Each letter, picture or the like in a run, with the run's properties and all the elements around it."""
    found = []
    for run_ in etree.fromstring(xml).iter(f"{{{W}}}r"):
        around = [(each.tag, dict(each.attrib)) for each in run_.iterancestors()]
        properties = [(each.tag, dict(each.attrib)) for each in run_.iterfind(f"{{{W}}}rPr//*")]
        for child in run_:
            if etree.QName(child).localname not in ("rPr", "commentReference"):
                found += [(child.tag, letter, properties, around) for letter in child.text or [None]]
    return found


def test_a_file_saved_by_libreoffice_keeps_all_that_it_had(eggcorn):
    write(SETS | {"essays/Anna.docx": SAVED_BY_LIBREOFFICE})
    assert eggcorn("check", "essays", *ONLY_SETS, *CHECK).status == 1
    assert Path("essays/Anna.docx").read_bytes() == SAVED_BY_LIBREOFFICE
    copy = Path("out/Anna.docx").read_bytes()
    assert [text for text, _ in comments(copy)] == ["recieved", "garden", "then", "", "definately", "seperate"]
    assert comments(copy)[3][1].startswith("“beleive” → “believe”")  # It stands on the footnote's number.
    assert comments(copy)[1:3] == [("garden", "A good start."), ("then", f"“then” → “than”\n{NOTE}")]
    before, after = members(SAVED_BY_LIBREOFFICE), members(copy)
    assert set(before) == set(after)
    for name, data in before.items():
        if name == "word/document.xml":
            assert content(after[name]) == content(data)
        elif name.endswith((".png", "footnotes.xml")):
            assert after[name] == data
        elif name in ("word/styles.xml", "word/settings.xml"):
            assert etree.canonicalize(after[name].decode()) == etree.canonicalize(data.decode())


@given(st.lists(st.lists(st.sampled_from(["a", "bc ", " é😀", None]), min_size=1, max_size=3), max_size=5), st.data())
def test_a_comment_covers_its_span_wherever_the_runs_are_cut(checker, runs, data):
    def children(texts):
        return "".join(f'<w:t xml:space="preserve">{text}</w:t>' if text else "<w:tab/>" for text in texts)

    body = "".join(f'<w:r><w:rPr><w:sz w:val="{n}"/></w:rPr>{children(texts)}</w:r>' for n, texts in enumerate(runs))
    original = word_file(paragraph(run("x"), f'<w:ins w:id="7" w:author="T">{body}</w:ins>'))
    letters = ["x", *(letter for texts in runs for text in texts for letter in text or [""])]
    cuts = sorted(data.draw(st.sets(st.integers(0, len(letters)))))
    spans = [span for span in pairwise(cuts) if data.draw(st.booleans())]
    finding = checker.check(TYPO)[0]
    marks = [Mark("", replace(finding, start=start, end=end)) for start, end in spans]
    essay = SimpleNamespace(marks=marks, file=SimpleNamespace(document=decode_document(original, "a.docx")))
    commented_copy(essay, original, False).save(copy := io.BytesIO())
    assert [text for text, _ in comments(copy.getvalue())] == ["".join(letters[start:end]) for start, end in spans]
    assert content(members(copy.getvalue())["word/document.xml"]) == content(members(original)["word/document.xml"])


def test_a_comment_stands_near_text_that_cannot_take_one(eggcorn):
    box = f"<w:r><w:pict><w:txbxContent>{paragraph(run(TYPO.strip()))}</w:txbxContent></w:pict></w:r>"
    embedded = word_file('<w:altChunk r:id="a.txt"/>', embedded={"a.txt": TYPO})
    embedded = rezipped(embedded, b"<Default ", b'<Default Extension="txt" ContentType="text/plain"/><Default ')
    write({"box.docx": word_file(paragraph(box), main="document22.xml"), "embedded.docx": embedded})
    assert "plain copy" not in eggcorn("check", ".", *CHECK).err
    for name, covered in (("box.docx", TYPO.strip()), ("embedded.docx", "")):
        [(text, says)] = comments(Path("out", name).read_bytes())
        assert text == covered and says.startswith("“recieved” → “received”")


def rezipped(data, old, new):
    with ZipFile(result := io.BytesIO(), "w") as archive:
        for name, member in members(data).items():
            archive.writestr(name, member.replace(old, new, 1))
    return result.getvalue()


@pytest.mark.parametrize("name", ["anna.docx", "anna.md"])
def test_hidden_corrections_are_nowhere_in_the_file(eggcorn, name):
    write(SETS | {f"essays/{name}": docx(BOTH) if name.endswith("docx") else BOTH})
    eggcorn("check", "essays", *ONLY_SETS, *CHECK, "--hide-corrections")
    copy = Path("out/anna.docx").read_bytes()
    assert comments(copy) == [
        ("recieved", f"“recieved”: {KINDS['non-word'].hint}"),
        ("then", f"“then”: {KINDS['real-word'].hint}"),
    ]
    assert not re.search(rb"received|\bthan\b", b"".join(members(copy).values()))


def test_other_formats_get_a_simple_file_and_a_word_file_keeps_its_name(eggcorn):
    write({"anna.docx": docx(CLEAN), "anna.MD": "# Title\n\nWe **recieved** a <box> & \x0b\uffff."})
    eggcorn("check", ".", *CHECK)
    assert comments(Path("out/anna.docx").read_bytes()) == []
    title, text = python_docx.Document("out/anna-2.docx").paragraphs
    assert (title.text, title.style.name) == ("Title", "Heading 2")
    assert text.text.startswith("We recieved a <box> & ") and text.runs[1].bold
    assert comments(Path("out/anna-2.docx").read_bytes())[0][0] == "recieved"


def test_a_file_that_cannot_be_read_or_copied_is_named_and_the_rest_are_done(eggcorn):
    strict = rezipped(docx(TYPO), W.encode(), b"http://purl.oclc.org/ooxml/wordprocessingml/main")
    locked = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
    write({"cut.docx": docx(TYPO)[:200], "locked.docx": locked, "strict.docx": strict, "whole.docx": docx(TYPO)})
    run_ = eggcorn("check", ".", *CHECK)
    assert run_.status == 2
    assert re.search("cut.docx.*damaged.*locked.docx.*password.*strict.docx.*plain copy", run_.err, re.DOTALL)
    assert {file.name: len(comments(file.read_bytes())) for file in Path("out").glob("*.docx")} == {
        "strict.docx": 1,
        "whole.docx": 1,
    }


def test_a_second_run_replaces_its_copies_but_not_one_that_the_teacher_edited(eggcorn):
    write({"anna.docx": docx(TYPO), "ben.docx": docx(TYPO)})
    eggcorn("check", ".", *CHECK)
    edited = python_docx.Document("out/anna.docx")
    edited.add_paragraph("Well done!")
    edited.save("out/anna.docx")
    run_ = eggcorn("check", ".", *CHECK, "--hide-corrections")
    assert run_.status == 2 and "anna.docx was changed" in run_.err
    assert "Well done!" in read_docx(Path("out/anna.docx").read_bytes()).text
    assert "received" not in comments(Path("out/ben.docx").read_bytes())[0][1]
    assert sorted(map(str, Path("out").rglob("*.docx"))) == ["out/anna.docx", "out/ben.docx"]
    assert eggcorn("check", "out", "--format", "csv").out.count('"out"') == 2


def test_the_originals_are_never_replaced(eggcorn):
    write({"essays/anna.docx": (data := docx(TYPO))})
    run_ = eggcorn("check", "essays", "--format", "docx", "--output", "essays")
    assert run_.status == 2 and "among the essays" in run_.err
    assert Path("essays/anna.docx").read_bytes() == data


def test_a_term_gets_a_folder_for_each_assignment(eggcorn):
    write({"week1/anna.docx": docx(TYPO), "week2/anna.txt": THEN})
    eggcorn("check", "week1", "week2", *CHECK)
    assert sorted(map(str, Path("out").rglob("*.docx"))) == ["out/week1/anna.docx", "out/week2/anna.docx"]

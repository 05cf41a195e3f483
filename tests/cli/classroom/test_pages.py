"""One assignment's pages, in a real browser."""

import io
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from pypdf import PdfReader

from tests.cli.classroom.support import NOTE, ONLY_SETS, SETS, THEN, download, rows, words
from tests.cli.running import BOTH, CLEAN, TYPO, docx, write

MARKUP = '<img src=x onerror="document.title=1"></p><script>document.title=1</script> {{ 7*7 }}'
CLASS = SETS | {
    "essays/anna.txt": f"{BOTH}\n{MARKUP}\n",
    "essays/ben.docx": docx("My dog", THEN),
    "essays/<i>cleo #1.md": f"{CLEAN}\n{MARKUP}\n",
    "essays/dan.pdf": "",
}


@pytest.fixture
def mark(eggcorn, folder):
    def run(*options, files=CLASS):
        write(files)
        return eggcorn("check", str(folder / "essays"), *ONLY_SETS, *options)

    return run


@pytest.fixture
def class_page(mark, visit):
    write({"feedback.html": mark("--format", "html").out})
    return visit("feedback.html")


@pytest.fixture
def worksheet(mark, visit):
    mark("--output", "out", "--hide-corrections")
    return visit("out/anna.html")


def give_an_origin(page):
    """On a busy machine, Chromium now and then opens a file: page with empty storage. No request leaves the browser."""
    file = url2pathname(urlparse(page.url).path)
    page.route("http://localhost/**", lambda route: route.fulfill(path=file))
    page.goto("http://localhost/page.html")


def printed(page, paper="A4"):
    return [words(sheet.extract_text()) for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def test_the_page_marks_corrects_explains_and_charts(class_page):
    assert class_page.locator("mark").all_inner_texts() == ["recieved", "then", "then"]
    assert class_page.locator("ins").all_inner_texts() == ["received", "than", "than"]
    assert class_page.get_by_text(NOTE).count() == 2
    assert rows(class_page, "#real-word-chart") == ["then → than 2 in 2 essays"]
    assert class_page.locator(".unchecked b").all_inner_texts() == ["dan.pdf"]


def test_text_and_file_names_stay_text(class_page, folder):
    assert class_page.inner_text("main").count(MARKUP) == 2
    assert class_page.locator(".writer h1").all_inner_texts() == ["<i>cleo #1", "anna", "ben"]
    assert class_page.locator("main script, img, i, link, [src]").count() == 0
    assert str(folder) not in class_page.content()


@pytest.mark.parametrize("media", ["screen", "print"])
def test_hiding_the_corrections_hides_every_answer_and_keeps_the_marks(class_page, media):
    class_page.get_by_label("Hide the corrections").check()
    class_page.emulate_media(media=media)
    assert not re.search(r"\bthan\b|received(?! a box\.)", class_page.inner_text("body"))
    assert class_page.locator("mark:visible").count() == class_page.locator(".try:visible").count() == 3


def test_the_kinds_of_mark_differ_without_colour(class_page):
    styles = class_page.eval_on_selector_all("mark", "marks => marks.map(m => getComputedStyle(m).textDecorationStyle)")
    assert styles == ["wavy", "double", "double"]


def test_nothing_scrolls_sideways_on_a_phone(mark, visit):
    name = "Maximiliana" * 6
    mark("--output", "out", files=CLASS | {f"essays/{name}.md": f"{BOTH}\n    {'x' * 200}\n\n{'-' * 90}{'7' * 90}"})
    for page in (visit(f"out/{name}.html"), visit("out/index.html")):
        for hidden in (True, False):
            page.set_checked("#hide", hidden)
            if hidden:
                page.locator(".try").first.fill("w" * 80)
            assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_dark_theme_is_for_screens_alone(class_page):
    def background(**media):
        class_page.emulate_media(color_scheme="dark", **media)
        return class_page.evaluate("getComputedStyle(document.body).backgroundColor")

    assert background() == "rgb(23, 25, 28)"
    assert background(media="print") == "rgb(255, 255, 255)"


def test_a_learner_answers_by_keyboard_and_sees_the_try_beside_the_correction(worksheet):
    give_an_origin(worksheet)
    for _ in range(3):
        worksheet.keyboard.press("Tab")
    worksheet.keyboard.type("received\nthan not\n\n")
    for _ in range(2):
        assert not worksheet.is_checked("#hide")
        assert [field.input_value() for field in worksheet.locator(".try:visible").all()] == ["received", "than not"]
        assert worksheet.locator(".verdict").all_inner_texts() == ["✓", ""]
        assert worksheet.locator("ins:visible").all_inner_texts() == ["received", "than"]
        worksheet.reload()


def test_the_browser_is_asked_not_to_help_with_an_answer(worksheet):
    field = worksheet.locator(".try").first
    names = ("spellcheck", "autocorrect", "autocapitalize", "autocomplete")
    assert [field.get_attribute(name) for name in names] == ["false", "off", "off", "off"]


def test_a_worksheet_needs_no_script_and_no_new_selector(mark, visit):
    mark("--output", "out", "--hide-corrections")
    assert ":has(" not in Path("out/anna.html").read_text("utf-8")
    page = visit("out/anna.html", java_script_enabled=False)
    assert page.locator("ins:visible, button:visible").count() == 0
    page.locator(".try").first.fill("recieved")
    page.uncheck("#hide")
    assert page.locator("ins:visible").count() == 2 and page.locator(".try:visible").count() == 1


def test_links_join_the_table_the_essay_the_mark_and_its_note(class_page):
    class_page.get_by_role("link", name="ben").click()
    class_page.click(":target .marked a")
    assert NOTE in class_page.inner_text(":target")
    class_page.click(":target a")
    assert class_page.inner_text(":target mark") == "then"
    class_page.get_by_role("link", name="Back to the table").last.click()
    assert words(class_page.inner_text(":target")) == "ben 10 1 0 1"
    positions = class_page.eval_on_selector_all("body *", "all => all.map(each => getComputedStyle(each).position)")
    assert not {"sticky", "fixed"} & set(positions)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_printed_page_has_its_name_and_no_sheet_has_two_writers(mark, visit, paper):
    lengths = {"Anna": 1, "Ben": 40, "Cleo": 75, "Dan": 1}
    mark("--output", "out", files=SETS | {f"essays/{name}.txt": f"{CLEAN}\n" * n + TYPO for name, n in lengths.items()})
    page = visit("out/index.html")

    def owners():
        """A letter for each page after the summary's, or a space if it is blank."""
        pages = printed(page, paper)[1:]
        return "".join(("".join(name[0] for name in lengths if name in text) or "?") if text else " " for text in pages)

    assert re.fullmatch(" A (BB)+(B )?(CC)+(C )?D", owners())
    page.get_by_label("both sides").uncheck()
    assert re.fullmatch("ABB+CCC+D", owners())


def test_a_struck_mark_leaves_the_figures_and_the_print_and_can_come_back(class_page):
    give_an_origin(class_page)
    button = class_page.get_by_role("button", name="Strike the mark on “recieved”")
    button.press("Enter")
    class_page.reload()
    assert class_page.locator("ins:visible").all_inner_texts() == ["than", "than"]
    assert class_page.locator(".notes a:visible").all_inner_texts() == ["1", "1"]
    assert rows(class_page, "#non-word-chart") == []
    assert rows(class_page, "#writers")[1].endswith(" 1 0 1")
    [anna] = [text for text in printed(class_page) if text.startswith("anna") or text.endswith("anna")]
    assert "recieved" in anna and "received" not in anna
    button.press("Space")
    assert rows(class_page, "#non-word-chart") == ["recieved → received 1 in 1 essay"]


def test_the_saved_class_page_lacks_the_struck_mark_and_still_works(class_page, visit, eggcorn):
    class_page.get_by_role("button", name="Strike the mark on “then”").last.click()
    saved = download(class_page, class_page.get_by_role("button", name="Save the class page"))
    page = visit(saved)
    assert page.locator("mark").all_inner_texts() == ["recieved", "then"]
    assert THEN in page.inner_text("main") and page.inner_text("main").count(MARKUP) == 2
    assert rows(page, "#real-word-chart") == ["then → than 1 in 1 essay"]
    page.get_by_role("button", name="Strike the mark on “then”").click()
    assert rows(page, "#real-word-chart") == []
    assert eggcorn("check", "saved")[:2] == (0, "")


def test_a_writers_page_saved_from_the_class_page_holds_nothing_else(mark, visit):
    mark("--output", "out")
    page = visit("out/index.html")
    anna = page.locator(".writer", has_text="anna")
    anna.get_by_role("button", name="Strike the mark on “recieved”").click()
    assert not anna.get_by_role("link", name="Open the page").is_visible()
    page.check("#hide")
    saved = download(page, anna.get_by_role("button", name="Save"))
    assert saved.name == "anna.html"
    assert not re.search(r"\bben\b|cleo|dan\.pdf|received|My dog", saved.read_text("utf-8"))
    own = visit(saved)
    assert own.is_checked("#hide") and own.locator(".strike-button").count() == 0
    own.get_by_role("button", name="Check my answers").click()
    assert own.locator("ins:visible").all_inner_texts() == ["than"]
    page.get_by_role("link", name="Open the page").first.click()
    assert page.title() == "Feedback for <i>cleo #1"


def test_markdown_is_shown_as_it_reads(mark, visit):
    essay = "# My *café*\n\nWe **rec**ieved a [box](http://a.example) &amp; `x`.\n\n3. One\n4. Two\n"
    mark("--output", "out", files=SETS | {"essays/anna.md": essay})
    page = visit("out/anna.html")
    page.add_style_tag(content="sup, ins, .verdict { display: none }")
    assert page.locator(".text p").all_inner_texts() == ["My café", "We recieved a box & x.", "3. One", "4. Two"]
    assert page.get_by_role("heading", level=3).inner_text() == "My café"
    assert "a.example" not in page.content()

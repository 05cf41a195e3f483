import re
import shutil
from pathlib import Path

import pytest

from tests.cli.running import BOTH, CLEAN, TYPO, docx, write

MARKUP = '<img src=x onerror="document.title=1"></p><script>document.title=1</script> &amp; {{ 7*7 }}'
NOTE = "Use <b>than</b> to compare."
CLASS = {
    "essays/anna.txt": f"{BOTH}\n{MARKUP}\n",
    "essays/ben.docx": docx("My dog", "My dog is much bigger then my cat."),
    "essays/<i>cleo #1.md": CLEAN,
    "essays/dan.pdf": "",
    "week3.csv": f"then,than,note={NOTE}",
}
MARK = ("check", "essays", "--sets", "week3.csv", "--only-sets", "--mu", "10", "--format", "html")


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    with browser.new_context(offline=True) as context:

        def open_page(path):
            page = context.new_page()
            page.goto(Path(path).absolute().as_uri())
            return page

        yield open_page


@pytest.fixture
def class_page(eggcorn, visit):
    write(CLASS)
    write({"feedback.html": eggcorn(*MARK).out})
    return visit("feedback.html")


def test_the_page_marks_corrects_explains_and_charts(class_page):
    assert class_page.locator("mark").all_inner_texts() == ["recieved", "then", "then"]
    assert class_page.locator("ins").all_inner_texts() == ["received", "than", "than"]
    assert class_page.get_by_text(NOTE).count() == 2
    assert " ".join(class_page.inner_text("#real-word-chart").split()) == "then → than 2 in 2 essays"
    assert "dan.pdf" in class_page.inner_text(".unchecked")


def test_text_and_file_names_stay_text(class_page):
    assert MARKUP in class_page.inner_text("main")
    assert class_page.locator("article h2").all_inner_texts() == ["<i>cleo #1.md", "anna.txt", "ben.docx"]
    assert class_page.locator("script, img, i, link, [src]").count() == 0


@pytest.mark.parametrize("media", ["screen", "print"])
def test_hiding_the_corrections_hides_every_answer_and_keeps_the_marks(class_page, media):
    class_page.get_by_label("Hide the corrections").check()
    class_page.emulate_media(media=media)
    assert not re.search(r"\bthan\b|received a box larger", class_page.inner_text("body"))
    assert "received" not in class_page.inner_text("#essay-2") + class_page.inner_text("#summary")
    assert class_page.locator("mark:visible").count() == class_page.locator(".blank input:visible").count() == 3


def test_the_kinds_of_mark_differ_without_colour(class_page):
    styles = class_page.eval_on_selector_all("mark", "marks => marks.map(m => getComputedStyle(m).textDecorationStyle)")
    assert styles == ["wavy", "double", "double"]


def test_each_essay_is_printed_on_a_sheet_of_its_own(class_page):
    assert len(re.findall(rb"/Type /Page\b", class_page.pdf())) == 4


def test_the_summary_leads_to_pages_that_can_start_hidden(eggcorn, visit):
    write(CLASS)
    eggcorn(*MARK, "--output", "out", "--hide-corrections")
    page = visit("out/index.html")
    page.get_by_role("link", name="cleo").click()
    assert page.inner_text("h1") == "<i>cleo #1.md"
    page = visit("out/ben.html")
    assert page.locator(".text p").count() == 2 and not page.is_visible("ins")
    page.get_by_label("Hide the corrections").uncheck()
    assert page.is_visible("ins")


def test_a_writers_page_shows_nothing_of_the_others(eggcorn, folder):
    write(CLASS)
    assert eggcorn("check", str(folder / "essays"), "--output", "out")[:2] == (1, "")
    page = Path("out/ben.html").read_text(encoding="utf-8")
    assert "My dog" in page
    assert not re.search(rf"anna|cleo|dan\.pdf|recieved|href|{re.escape(str(folder))}", page)


def test_essays_with_like_names_each_get_a_page(eggcorn):
    names = ["Anna.md", "anna.txt", "anna-2.txt", "index.txt", "b/c.txt", "b-c.txt"]
    write({f"essays/{name}": TYPO for name in names})
    eggcorn("check", "essays", "--output", "out")
    assert len({page.name.lower() for page in Path("out").iterdir()}) == len(names) + 1


def test_no_essay_vanishes_from_a_class(eggcorn):
    write({"class/anna.txt": TYPO, "class/carl": TYPO, "class/gil.jpg": "", "class/.DS_Store": "", "class/w.csv": ""})
    run = eggcorn("check", "class", "--format", "html")
    assert re.findall(r"class/(\S+): not checked", run.err) == ["carl", "gil.jpg"]
    assert "gil.jpg" in run.out
    assert not eggcorn("check", "class").err


def test_an_essay_is_never_overwritten(eggcorn):
    write({"anna.html": f"<p>{TYPO}</p>"})
    run = eggcorn("check", ".", "--output", ".")
    assert run.status == 2 and "anna.html" in run.err
    assert Path("anna.html").read_text() == f"<p>{TYPO}</p>"


def test_earlier_feedback_is_replaced_and_is_not_taken_for_an_essay(eggcorn):
    write({"anna.txt": TYPO})
    write({"feedback.html": eggcorn("check", ".", "--format", "html").out.encode("utf-16")})
    assert [eggcorn("check", ".", "--output", "out").status for _ in range(2)] == [1, 1]
    assert sorted(page.name for page in Path("out").iterdir()) == ["anna.html", "index.html"]


def test_output_is_for_html_alone(eggcorn):
    run = eggcorn("check", ".", "--format", "sarif", "--output", "out")
    assert run.status == 2 and "--output" in run.err


def test_output_must_be_a_folder(eggcorn):
    write({"anna.txt": TYPO})
    run = eggcorn("check", ".", "--output", "anna.txt")
    assert run.status == 2 and "takes a folder" in run.err

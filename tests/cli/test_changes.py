import pytest

from tests.cli.running import CLEAN, TYPO, commit, docx, git, notebook, write

NEW = "It came in a seperate van.\n"
OLD = f"# Post\n\n{TYPO}\nThe box was red, and it stood in the hall for a week.\n"


@pytest.fixture
def changed(eggcorn):
    def run(revision="HEAD", path="."):
        rows = eggcorn("check", path, "--changed", revision, "--format", "json").rows
        return [(row["path"], row["line"], row["word"]) for row in rows]

    return run


def test_only_added_and_altered_lines_are_reported(changed):
    commit({"é a.md": OLD, "b.md": OLD, "c.md": OLD, "gone.md": CLEAN})
    git("rm", "gone.md")
    write({"é a.md": f"{NEW}\n{OLD}", "b.md": OLD.replace("a box", "a crate"), "untracked.md": TYPO})
    assert changed() == [("b.md", 3, "recieved"), ("untracked.md", 1, "recieved"), ("é a.md", 1, "seperate")]


def test_no_change_is_clean(eggcorn):
    commit({"a.md": OLD})
    assert eggcorn("check", ".", "--changed", "HEAD") == (0, "", "")


def test_before_the_first_commit_everything_is_new(changed):
    git("init", "-q")
    write({"a.md": OLD})
    git("add", "a.md")
    assert changed() == [("a.md", 3, "recieved")]


def test_a_copy_of_an_old_line_is_new(changed):
    commit({"a.md": OLD})
    write({"a.md": f"{TYPO}\n{OLD}"})
    assert changed() == [("a.md", 1, "recieved")]


def test_a_renamed_file_keeps_its_old_lines(changed):
    commit({"a.md": OLD})
    git("mv", "a.md", "b.md")
    write({"b.md": OLD + NEW})
    assert changed() == [("b.md", 6, "seperate")]


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\r\n"), ("utf-8", "\r"), ("utf-16", "\r\n")])
def test_saving_another_way_changes_no_line(changed, encoding, line_end):
    commit({"a.md": OLD})
    write({"a.md": (OLD + NEW).replace("\n", line_end).encode(encoding)})
    assert changed() == [("a.md", 6, "seperate")]


def test_paragraphs_and_cells_are_compared(changed):
    commit({"a.docx": docx(TYPO), "b.ipynb": notebook(TYPO)})
    write({"a.docx": docx(CLEAN, TYPO, NEW), "b.ipynb": notebook(NEW, TYPO)})
    assert changed() == [("a.docx", 3, "seperate"), ("b.ipynb", 1, "seperate")]


def test_what_the_other_branch_did_since_is_not_counted(changed):
    commit({"a.md": OLD})
    git("branch", "work")
    commit({"a.md": OLD.replace("recieved", "received")})
    git("switch", "work")
    commit({"b.md": NEW})
    assert changed("main") == [("b.md", 1, "seperate")]


def test_it_works_from_below_and_from_outside_the_repository(changed, monkeypatch):
    commit({"docs/a.md": OLD})
    git("config", "diff.relative", "true")
    write({"docs/a.md": OLD + NEW})
    monkeypatch.chdir("docs")
    assert changed() == [("a.md", 6, "seperate")]
    monkeypatch.chdir("../..")
    assert changed(path="work/docs") == [("work/docs/a.md", 6, "seperate")]


@pytest.mark.parametrize("revision", ["nowhere", "--output=written", ""])
def test_an_unknown_revision_is_an_error(eggcorn, folder, revision):
    commit({"a.md": OLD})
    run = eggcorn("check", ".", f"--changed={revision}")
    assert run.status == 2 and "cannot find the revision" in run.err
    assert not (folder / "written").exists()


def test_a_folder_outside_git_is_an_error(eggcorn):
    write({"a.md": OLD})
    run = eggcorn("check", ".", "--changed", "HEAD")
    assert run.status == 2 and "git repository" in run.err

import os
from pathlib import Path

import pytest

from eggcorn.cli.files.walk import walk
from tests.cli.running import TYPO, git, write

pytestmark = pytest.mark.usefixtures("folder")


def walked(*paths, comments=False, excludes=lambda path: False):
    return [path.as_posix() for path in walk(map(Path, paths), excludes, comments).files]


def touch(names):
    write(dict.fromkeys(names.split(), ""))


def test_a_folder_gives_its_prose_in_natural_order():
    touch("essay10.md essay2.TXT b/é.docx b/n.ipynb logo.png main.py .github/notes.md")
    assert walked(".") == [".github/notes.md", "b/n.ipynb", "b/é.docx", "essay2.TXT", "essay10.md"]


def test_source_code_needs_comments_unless_it_is_named():
    touch("a.md main.py")
    assert walked(".", comments=True) == ["a.md", "main.py"]
    assert walked("main.py") == ["main.py"]


def test_what_tools_leave_behind_is_passed_over():
    touch("a.docx ~$a.docx ~$b.doc ._a.docx ._b.py .git/x.md node_modules/x.md env/pyvenv.cfg env/x.md")
    found = walk([Path()], lambda path: False, comments=True)
    assert (found.files, found.unsupported) == ([Path("a.docx")], [])


def test_the_walk_ignores_what_git_ignores():
    git("init", "-q")
    touch("a.md top.md x.tmp.md keep.tmp.md build/a.md build/keep.tmp.md local.md [.md")
    touch(
        "docs/top.md docs/a.md docs/x.tmp.md docs/build/a.md docs/old/a.md docs/old/b.md docs/local.md lib/build/a.md"
    )
    write(
        {
            ".gitignore": "\ufeff/top.md\r\n*.tmp.md\r\n!keep.tmp.md\r\nbuild/\r\n!\r\nbad\\\r\n",
            "docs/.gitignore": "!x.tmp.md\n!build/\nold/*\n!old/b.md\n",
            ".git/info/exclude": "local.md\n",
        }
    )
    seen_by_git = [name for name in git("ls-files", "--others", "--exclude-standard").split() if name.endswith(".md")]
    assert sorted(walked(".")) == sorted(seen_by_git)
    assert sorted(walked("docs")) == sorted(name for name in seen_by_git if name.startswith("docs/"))


def test_an_ignored_path_is_read_when_named():
    git("init", "-q")
    write({".gitignore": "build/\ndraft.md\n", "build/a.md": "", "draft.md": ""})
    assert walked("build", "draft.md") == ["build/a.md", "draft.md"]


def test_each_file_is_read_once_under_its_own_name_and_links_do_not_loop():
    git("init", "-q")
    touch("docs/z/essay.md elsewhere/late.md outside.md")
    links = {"docs/a": "z", "docs/b.md": "z/essay.md", "docs/z/up": "..", "docs/top": "..", "docs/c": "../elsewhere"}
    for link, target in (links | {"elsewhere/back": "../docs", "docs/self": "self"}).items():
        Path(link).symlink_to(target)
    assert walked("docs", "docs/z/essay.md") == ["docs/z/essay.md", "docs/c/late.md"]


@pytest.mark.parametrize("format", ["text", "html", "json"])
def test_no_report_quotes_a_file_outside_the_repository(format, eggcorn):
    git("init", "-q")
    secret = "The pasword is swordfish.\n"
    write({"../diary.md": secret, "../private/a.md": secret, ".git/notes": secret, "docs/a.md": TYPO})
    for link, target in {"b.md": "../../diary.md", "c": "../../private", "d.md": "../.git/notes"}.items():
        Path("docs", link).symlink_to(target)
    run = eggcorn("check", "--format", format, "docs")
    assert (run.status, "recieved" in run.out, "pasword" in run.out) == (1, True, False)
    assert run.err.count("not checked: it is a link to outside the project") == 3
    assert "pasword" in eggcorn("check", "--format", format, "docs/b.md").out
    assert "pasword" in eggcorn("check", "--format", format, "docs/c").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_essay_is_told_from_a_tools_file_by_what_it_holds(encoding):
    essays = ["Constraints on freedom.txt", "requirements-analysis.txt", "Robots.txt"]
    write(dict.fromkeys(essays, "My essay\n\nNobody is wholly free.\n".encode(encoding)))
    pins = '# These are the pinned versions\nnumpy>=2; os_name == "nt" and python_version < "4"\n'.encode(encoding)
    write(dict.fromkeys(["requirements.txt", "dev-requirements.txt", "constraints_py3.txt"], pins))
    write({"site/robots.txt": "User-agent: *\nDisallow: /tmp\n"})
    assert walked(".") == essays


def test_a_broken_link_is_named():
    Path("gone.md").symlink_to("nowhere.md")
    assert [path for path, _ in walk([Path()], lambda path: False).errors] == [Path("gone.md")]


def test_a_named_pipe_does_not_hang_the_walk():
    touch("a.md")
    os.mkfifo("pipe.md")
    assert walked(".") == ["a.md"]

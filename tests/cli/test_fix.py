import os
import subprocess
import time
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

import pytest

from eggcorn.cli import main
from tests.cli.running import CLEAN, COMMAND, TYPO, commit, docx, write
from tests.config.support import posix_only

FILE = Path("a.md")
UNSURE = "It was the xqzvvkj day.\n"
THREE = "We recieved a box.\n\nIt is *definately* ours.\n\nThey recieved one too.\n"


@pytest.fixture
def typed(eggcorn, monkeypatch, capsys, tmp_path):
    """Runs `fix` as if at a terminal. `keys` yields each key that is pressed."""
    monkeypatch.setenv("EGGCORN_CONFIG_DIR", str(tmp_path / "own"))

    def run(keys, *arguments):
        monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
        monkeypatch.setattr("click.getchar", chain(keys, "q").__next__)
        return main.run(["fix", *(arguments or ["."])]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("mode", ["--write", "--diff"])
def test_sure_fixes_change_nothing_else(mode, encoding, eggcorn, monkeypatch):
    text = "# Café\r\n\r\nWe **recieved** a “box”.  \nIt is ours."
    write({"my essay.md": text.encode(encoding)})
    with Path("../out").open("w") as out, monkeypatch.context() as patched:
        patched.setattr("sys.stdout", out)
        assert eggcorn("fix", mode, ".").status == (1 if mode == "--diff" else 0)
    if mode == "--diff":
        assert Path("my essay.md").read_bytes() == text.encode(encoding)
        subprocess.run(["git", "apply", "--whitespace=nowarn", "../out"], check=True)
    fixed = text.replace("recieved", "received")
    assert Path("my essay.md").read_bytes() == fixed.encode(encoding)


def test_what_is_not_sure_is_left_and_counted(eggcorn):
    write({FILE: TYPO + UNSURE, "clean.md": CLEAN})
    untouched = Path("clean.md").stat()
    run = eggcorn("fix", "--write", "--flag-unknown", ".")
    assert (run.status, FILE.read_text()) == (1, CLEAN + UNSURE)
    assert "fixed 1 of 2 findings" in run.err
    assert Path("clean.md").stat().st_mtime_ns == untouched.st_mtime_ns
    assert eggcorn("fix", "--diff", "--flag-unknown", ".")[:2] == (0, "")


@pytest.mark.parametrize(("path", "apply_in"), [("a.md", "."), ("..", ".."), ("../top.md", "..")])
def test_a_patch_made_in_a_subfolder_applies_where_it_says(path, apply_in, eggcorn, monkeypatch):
    commit({"docs/a.md": TYPO, "top.md": TYPO})
    monkeypatch.chdir("docs")
    run = eggcorn("fix", "--diff", path)
    assert (f"start at {Path('..').resolve()}" in run.err) == (apply_in == "..")
    subprocess.run(["git", "apply"], input=run.out, text=True, cwd=apply_in, check=True)
    assert eggcorn("check", path).status == 0


@pytest.mark.parametrize("text", [TYPO, CLEAN])
def test_standard_input_comes_out_fixed(text, eggcorn):
    assert eggcorn("fix", "--write", "-", stdin=text.encode())[:2] == (0, CLEAN)


@pytest.mark.parametrize(
    "data",
    ["é\n".encode() + b"We recieved \x92", b"Nous avons pris le train pour aller chez nos amis ce matin.\n" * 5],
    ids=["a stray byte", "another language"],
)
def test_standard_input_that_cannot_be_checked_comes_out_unchanged(data, eggcorn, monkeypatch):
    with Path("../out").open("w") as out, monkeypatch.context() as patched:
        patched.setattr("sys.stdout", out)
        assert "not checked" in eggcorn("fix", "--write", "-", stdin=data).err
    assert Path("../out").read_bytes() == data


def test_a_word_file_is_named_and_left(eggcorn):
    write({"a.docx": (data := docx(TYPO))})
    run = eggcorn("fix", "--write", ".")
    assert (run.status, Path("a.docx").read_bytes()) == (1, data)
    assert "a.docx: not fixed" in run.err


def test_in_a_word_file_findings_are_dismissed_and_words_added_but_nothing_is_changed(eggcorn, typed):
    write({"a.docx": (data := docx(*THREE.replace("*", "").split("\n\n")))})
    status, out, _ = typed("1das")
    assert (status, Path("a.docx").read_bytes()) == (1, data)
    assert "[d] dismiss" in out and "[1]" not in out
    assert eggcorn("check", "--format", "json", ".").column("line") == [3]


def test_a_file_of_unknown_format_is_reported_but_never_written(eggcorn, typed):
    write({"a.conf": TYPO})
    assert eggcorn("check", "--format", "json", "a.conf").column("word") == ["recieved"]
    run = eggcorn("fix", "--write", "a.conf")
    assert (run.status, "does not know its format" in run.err) == (1, True)
    assert eggcorn("fix", "--write", "--stdin-filename", "a.conf", "-", stdin=TYPO.encode())[:2] == (1, TYPO)
    assert typed("1", "a.conf")[0] == 1
    assert Path("a.conf").read_text() == TYPO


def test_a_file_with_a_stray_byte_is_named_and_left(eggcorn):
    write({FILE: (data := "Our coöperation\n".encode() + b"We recieved Jo\x92s box.\n")})
    run = eggcorn("fix", "--write", ".")
    assert (run.status, "byte 0x92 on line 2" in run.err, FILE.read_bytes()) == (2, True, data)


def test_a_file_that_cannot_be_written_costs_only_itself(eggcorn):
    write({FILE: TYPO, "b.md": TYPO})
    FILE.chmod(0o444)
    run = eggcorn("fix", "--write", ".")
    assert (run.status, FILE.read_text(), Path("b.md").read_text()) == (2, TYPO, CLEAN)
    assert "a.md: not fixed: it is read-only" in run.err


@posix_only
def test_a_link_out_of_the_project_is_followed_only_when_it_is_named(eggcorn):
    write({"../diary.md": TYPO, "b.md": CLEAN})
    FILE.symlink_to("../diary.md")
    assert "link to outside the project" in eggcorn("fix", "--write", ".").err
    assert FILE.read_text() == TYPO
    assert eggcorn("fix", "--write", "a.md").status == 0
    assert (FILE.is_symlink(), FILE.read_text()) == (True, CLEAN)


def test_without_a_terminal_it_says_what_to_use(eggcorn):
    write({FILE: TYPO})
    run = eggcorn("fix", ".", stdin=b"1")
    assert (run.status, FILE.read_text()) == (2, TYPO)
    assert "--write or --diff" in run.err


@posix_only
def test_choose_skip_and_quit_with_stray_keys_ignored(typed):
    write({FILE: THREE, "b.md": TYPO})
    status, out, _ = typed(["x", "\x1b[A", "\x1b[1;5D", "\x1b[15~", "s", "1"])
    assert (status, FILE.read_text()) == (1, THREE.replace("definately", "definitely"))
    assert Path("b.md").read_text() == TYPO
    assert "[1] received" in out


@posix_only
@pytest.mark.parametrize(("key", "word_list"), [("a", ".eggcorn/words.txt"), ("m", "../own/words.txt")])
def test_an_added_word_is_not_asked_about_again(key, word_list, typed, eggcorn):
    write({FILE: THREE, "b.md": TYPO})
    status, out, _ = typed(f"{key}d")
    assert (status, out.count("[q] quit"), FILE.read_text()) == (0, 2, THREE)
    assert Path(word_list).read_text() == "recieved\n"
    assert eggcorn("check", ".").status == 0


@posix_only
def test_ctrl_c_keeps_the_answers_so_far(typed):
    def keys():
        yield "1"
        raise KeyboardInterrupt

    write({FILE: THREE})
    with pytest.raises(KeyboardInterrupt):
        typed(keys())
    assert FILE.read_text() == THREE.replace("recieved", "received", 1)


@posix_only
def test_a_file_saved_during_the_questions_is_not_overwritten(typed):
    def keys():
        write({FILE: "Rewritten."})
        yield "1"

    write({FILE: TYPO})
    status, _, err = typed(keys())
    assert (status, FILE.read_text()) == (2, "Rewritten.")
    assert "changed after it was checked" in err


@posix_only
def test_keys_come_from_a_real_terminal_without_enter(folder):
    import termios

    write({FILE: THREE})
    ours, theirs = os.openpty()
    with subprocess.Popen([*COMMAND, "fix", "."], stdin=theirs, stdout=subprocess.PIPE, text=True) as process:
        for key in (b"1", b"\x04"):
            next(line for line in process.stdout if "[q] quit" in line)
            while termios.tcgetattr(theirs)[3] & termios.ICANON:
                time.sleep(0.01)
            os.write(ours, key)
        assert "Stopped." in process.stdout.read()
    assert FILE.read_text() == THREE.replace("recieved", "received", 1)
    assert termios.tcgetattr(theirs)[3] & termios.ECHO


def test_a_fix_that_would_break_markup_is_not_made_unseen(eggcorn):
    source = "The defintion of it.\n====================\n\nWe recieved a box.\n"
    write({"a.rst": source})
    write({"plain.rst": source.replace("=", "")})
    assert eggcorn("fix", "--write", ".").status == 1
    assert Path("a.rst").read_text() == source.replace("recieved", "received")
    assert "definition" in Path("plain.rst").read_text()


@posix_only
def test_a_chosen_fix_that_breaks_markup_is_named(typed):
    write({"a.rst": "It occured to us\n================\n"})
    assert "a.rst:1: “occurred” changes the underline of a title" in typed("1")[2]
    assert Path("a.rst").read_text().startswith("It occurred")

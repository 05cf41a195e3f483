"""Edits, patches and writes, apart from the model."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from eggcorn.cli.files.fixing.edits import ByteEdit, apply, edits_for, original_bytes
from eggcorn.cli.files.fixing.patch import patch
from eggcorn.cli.files.fixing.writing import replace_content
from eggcorn.errors import EggcornError
from eggcorn.formats.files import decode_document
from tests.cli.running import write
from tests.config.support import finding, full_disk_at, killed_at, posix_only, run_python

pytestmark = pytest.mark.usefixtures("folder")

FILE = Path("a.md")
REPLACE = (
    "from pathlib import Path; from eggcorn.cli.files.fixing.writing import replace_content",
    "replace_content(Path('a.md'), b'old', b'a longer text')",
)


def git_apply(diff):
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=diff, check=True)


def names():
    return sorted(path.name for path in Path().iterdir())


# Each piece is text that stays, or a pair of old and new.
pieces = st.lists(
    st.sampled_from(["é ", "\n", "\r\n", "\r", "\x0c", "-- a\n", "\\ x", "\n" * 5, "+\n" * 8])
    | st.sampled_from([("teh", "the"), ("a\npart", "apart"), ("a\r\nb", "ä\r\nc"), ("alot", "a lot")]),
    max_size=14,
).map(lambda pieces: [piece if isinstance(piece, tuple) else (piece, piece) for piece in pieces])


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(pieces, st.sampled_from(["utf-8", "utf-8-sig", "windows-1252", "utf-16"]))
def test_edits_and_their_patch_change_the_chosen_words_and_no_other_byte(pieces, encoding):
    old, new = ("".join(piece[side] for piece in pieces).encode(encoding) for side in (0, 1))
    choices, at = [], 0
    for written, replacement in pieces:
        choices += [(finding(written, at), replacement)] if written != replacement else []
        at += len(written)
    document = decode_document(old, "a.md")
    if encoding == "windows-1252" and old.isascii():
        new = new.decode(encoding).encode()  # Nothing in the file says that it is not UTF-8.
    edits = edits_for(document, choices)
    assert original_bytes(document) == old
    assert apply(old, edits) == new
    if edits:
        write({FILE: old})
        git_apply(patch(FILE, old, edits))
        assert FILE.read_bytes() == new


@posix_only
@pytest.mark.parametrize("name", ["my essay.md", "é/ü.md", 'a"b\\c.md', "a\tb\nc.md", "-a.md", "end .md ", "b/a.md"])
def test_git_takes_a_patch_for_any_name(name):
    write({name: "teh\n"})
    git_apply(patch(Path(name), b"teh\n", [ByteEdit(0, 3, b"the")]))
    assert Path(name).read_text() == "the\n"


def test_of_two_overlapping_choices_the_first_is_made():
    edits = edits_for(decode_document(b"a part", "a.md"), [(finding("a part"), "apart"), (finding("part", 2), "port")])
    assert apply(b"a part", edits) == b"apart"


@posix_only
def test_permissions_owner_and_symbolic_links_are_kept():
    write({FILE: "old"})
    FILE.chmod(0o751)
    if os.geteuid() == 0:
        os.chown(FILE, 1234, 5678)
    os.utime(FILE, (0, 0))
    Path("link.md").symlink_to(FILE)
    before = FILE.stat()
    replace_content(Path("link.md"), b"old", b"new")
    after = FILE.stat()
    assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, before.st_uid, before.st_gid)
    assert after.st_mtime > 0
    assert (Path("link.md").is_symlink(), FILE.read_text(), names()) == (True, "new", ["a.md", "link.md"])


@pytest.mark.parametrize("new", [b"n", b"a longer text"])
def test_hard_links_are_kept(new):
    write({FILE: "old"})
    os.link(FILE, "twin.md")
    replace_content(FILE, b"old", new)
    assert (Path("twin.md").read_bytes(), FILE.samefile("twin.md"), names()) == (new, True, ["a.md", "twin.md"])


def test_a_file_that_changes_even_during_the_write_is_refused(monkeypatch):
    write({FILE: "old"})
    monkeypatch.setattr(os, "fsync", lambda _: FILE.write_text("odd"))
    with pytest.raises(EggcornError, match="changed after it was checked"):
        replace_content(FILE, b"old", b"new")
    assert (FILE.read_text(), names()) == ("odd", ["a.md"])


@posix_only
@pytest.mark.parametrize("links", [[], ["twin.md"]])
def test_a_full_disk_leaves_the_old_text_and_no_litter(links):
    write({FILE: "old"})
    for link in links:
        os.link(FILE, link)
    assert "OSError" in run_python(REPLACE[0], full_disk_at(5), REPLACE[1]).stderr
    assert (FILE.read_text(), names()) == ("old", ["a.md", *links])


@posix_only
def test_a_kill_in_mid_write_leaves_the_old_text_and_the_next_run_tidies_up():
    write({FILE: "old"})
    assert run_python(REPLACE[0], killed_at(5), REPLACE[1]).returncode == -signal.SIGXFSZ
    assert (FILE.read_text(), len(names())) == ("old", 2)
    replace_content(FILE, b"old", b"new")
    assert (FILE.read_text(), names()) == ("new", ["a.md"])


@posix_only
def test_a_kill_while_a_hard_linked_file_is_written_leaves_a_backup_that_the_next_run_names():
    write({FILE: "old"})
    os.link(FILE, "twin.md")
    assert run_python(REPLACE[0], killed_at(5), REPLACE[1]).returncode == -signal.SIGXFSZ
    assert Path("a.md.eggcorn-backup").read_text() == "old"
    with pytest.raises(EggcornError, match=r"cut short.*a\.md\.eggcorn-backup"):
        replace_content(FILE, FILE.read_bytes(), b"new")


@posix_only
@pytest.mark.parametrize(("locked", "cause"), [(FILE, "it is read-only"), (Path(), "Permission denied")])
def test_a_read_only_file_or_folder_is_left_alone(locked, cause):
    write({FILE: "old"})
    locked.chmod(0o555)
    assert cause in run_python(*REPLACE).stderr
    assert (FILE.read_text(), names()) == ("old", ["a.md"])

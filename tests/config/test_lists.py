import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eggcorn.config import Resolver
from eggcorn.config.lists import parse_words
from eggcorn.errors import EggcornError
from tests.cli.running import commit, git, write
from tests.config.support import finding, full_disk_at, killed_at, posix_only, resolve, run_python

WORDS = Path(".eggcorn/words.txt")
RESOLVE = "from pathlib import Path; from eggcorn.config import Resolver; c = Resolver().resolve(Path('a.md'))"
ADD = "c.add_word('Oyelaran', 'project')"


def test_a_cspell_list_reads_as_it_is():
    text = "# Terms\n\nkubectl\n!teh\n~Zesch\n*config*\n+ify\nNew Yrok  # a city\nC#\nTCP/IP\n"
    assert set(parse_words(text)) == {"kubectl", "Zesch", "config", "ify", "New Yrok", "C#", "TCP"}


def test_a_vim_add_file_reads_as_it_is():
    text = "/encoding=utf-8\n/regions=usgb\nneovim\n#ndone\nteh/!\nrarish/?\niPhone/=\nCampbell/12\nwrong/=!1\n"
    assert set(parse_words(text)) == {"neovim", "rarish", "iPhone", "Campbell"}


def test_a_hunspell_list_reads_as_it_is():
    assert list(parse_words("kubelet/MS\nZesch/M\ndplyr/tidyr\n")) == ["kubelet", "kubelets", "Zesch", "dplyr tidyr"]


def test_a_line_may_hold_several_entries():
    assert list(parse_words("recieved,kubectl; Now  and Then\tgeom")) == ["recieved", "kubectl", "Now and Then", "geom"]


def test_words_typed_by_hand_or_saved_from_a_spreadsheet():
    assert list(parse_words('  O’Neil \r\ncafe\u0301;\r"quoted",\n\n')) == ["O'Neil", "café", "quoted"]


@given(st.text("ab#/!~* \r\n\x0c"))
def test_a_parsed_entry_is_never_empty_and_has_single_spaces(text):
    assert all(word and " ".join(word.split()) == word for word in parse_words(text))


def test_what_is_stored_is_found_from_any_working_folder_with_no_configuration(tmp_path, monkeypatch):
    workspace = tmp_path / "essays"
    document = workspace / "week1/a.md"
    in_editor = Resolver().resolve(document, workspace)
    in_editor.add_word("O’Neil-Zesch", "project")
    in_editor.add_word("mine", "user")
    in_editor.dismiss(finding())
    in_editor.ignore_pair("Then", "than")
    assert {path.name: path.read_text() for path in (workspace / ".eggcorn").glob("*.txt")} == {
        "words.txt": "O'Neil-Zesch\n",
        "dismissed.txt": "0a1b2c then\n",
        "ignored-pairs.txt": "than/then\n",
    }
    monkeypatch.chdir("/")
    settings = resolve(document).settings
    assert settings.words == {"O'Neil-Zesch", "mine"}
    assert settings.dismissed == {"0a1b2c"}
    assert settings.ignored_pairs == {frozenset({"then", "than"})}


def test_with_no_workspace_and_no_config_folder_everything_goes_to_the_user(tmp_path):
    configuration = Resolver().resolve(tmp_path / "loose/a.md")
    assert not configuration.has_project
    assert configuration.add_word("mine", "user") == tmp_path / "own/words.txt"
    configuration.dismiss(finding())
    assert Resolver().resolve(None).settings.dismissed == {"0a1b2c"}


def test_the_project_is_the_repository_not_the_working_folder_nor_the_home_folder(project, tmp_path):
    (tmp_path / ".git").mkdir()
    assert Resolver().resolve(project / "docs/a.md", project / "docs").project == project
    assert Resolver().resolve(tmp_path / "essays/a.md", tmp_path / "essays").project == tmp_path / "essays"


def test_a_nearer_configuration_loses_no_stored_word():
    write({WORDS: "top", "docs/eggcorn.toml": "mu = 2"})
    resolve("docs/a.md").add_word("near", "project")
    assert resolve("docs/a.md").settings.words == {"top", "near"}


def test_new_words_go_to_the_first_named_list_which_need_not_exist(project, tmp_path):
    write({"eggcorn.toml": 'word-lists = ["cspell.txt"]', "../own/eggcorn.toml": 'word-lists = "~/spell/en.add"'})
    assert [notice.endswith("does not exist yet.") for notice in resolve().notices] == [True, True]
    assert resolve().add_word("ours", "project") == project / "cspell.txt"
    assert resolve().add_word("mine", "user") == tmp_path / "spell/en.add"
    assert (resolve().settings.words, resolve().notices) == ({"ours", "mine"}, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("old", ["zoë\nb\n", "zoë\r\nb\r\n", "zoë\r\nb", "zoë\rb\r"])
def test_a_word_is_appended_once_in_the_lists_own_form(encoding, old):
    write({WORDS: old.encode(encoding)})
    for _ in range(2):
        resolve().add_word("café", "project")
    line_end = old[3 : old.index("b")]
    assert WORDS.read_bytes() == f"{old.rstrip()}{line_end}café{line_end}".encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_word_is_appended_to_an_empty_list_in_its_encoding(encoding):
    write({WORDS: "".encode(encoding)})
    resolve().add_word("café", "project")
    assert WORDS.read_bytes() == "café\n".encode(encoding)


@pytest.mark.parametrize(
    ("old", "word", "cause"),
    [
        (b"\0\1\2", "new", "not text"),
        (b"zo\xeb\n", "Łódź", "Save the file as UTF-8"),
        (b"", "two\nlines", "not a word"),
        (b"", "#tag", "not a word"),
    ],
)
def test_a_word_that_cannot_be_added_leaves_the_list_alone(old, word, cause):
    configuration = resolve()
    write({WORDS: old})
    with pytest.raises(EggcornError, match=rf"words\.txt: .*{cause}"):
        configuration.add_word(word, "project")
    assert WORDS.read_bytes() == old


def test_two_branches_that_each_add_a_word_merge_cleanly():
    resolve().add_word("first", "project")
    commit({})
    for branch in ("left", "right"):
        git("switch", "-qc", branch, "main")
        resolve().add_word(branch, "project")
        git("commit", "-qam", branch)
    git("merge", "left")
    assert sorted(WORDS.read_text().split()) == ["first", "left", "right"]


@posix_only
def test_processes_that_add_at_once_keep_every_word():
    def add(name):
        return run_python(RESOLVE, f"for n in range(30): c.add_word(f'{name}{{n}}', 'project')").returncode

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(add, "abc")) == [0, 0, 0]
    assert sorted(WORDS.read_text().splitlines()) == sorted(f"{name}{n}" for name in "abc" for n in range(30))


@posix_only
def test_a_full_disk_leaves_no_half_word():
    write({WORDS: "old\n"})
    assert f"{WORDS}: Cannot write to it: File too large" in run_python(RESOLVE, full_disk_at(7), ADD).stderr
    assert WORDS.read_text() == "old\n"


@posix_only
def test_a_kill_in_mid_write_loses_no_word_and_blocks_no_later_write():
    write({WORDS: "old\n"})
    assert run_python(RESOLVE, killed_at(7), ADD).returncode == -signal.SIGXFSZ
    resolve().add_word("Oyelaran", "project")
    assert resolve().settings.words >= {"old", "Oyelaran"}


@posix_only
@pytest.mark.parametrize(("mode", "cause"), [(0o444, "Cannot write to it"), (0o200, "Cannot read it")])
def test_a_list_without_permission_is_named_and_left_alone(mode, cause):
    write({WORDS: "old\n"})
    run = run_python(RESOLVE, f"Path('{WORDS}').chmod({mode})", ADD)
    assert f"{WORDS}: {cause}: Permission denied" in run.stderr
    WORDS.chmod(0o644)
    assert WORDS.read_text() == "old\n"


@posix_only
def test_a_read_only_project_is_named_and_a_read_only_cache_is_no_obstacle(project, tmp_path):
    (tmp_path / "cache").mkdir(0o555)
    project.chmod(0o555)
    assert f"{WORDS}: Cannot write to it: Permission denied" in run_python(RESOLVE, ADD).stderr
    project.chmod(0o755)
    assert run_python(RESOLVE, ADD).returncode == 0
    assert WORDS.read_text() == "Oyelaran\n"

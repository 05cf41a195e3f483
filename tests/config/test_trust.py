"""A cloned repository's configuration: everything here is written by a stranger, except `../own`."""

import os
from pathlib import Path

import pytest

from eggcorn.config import Resolver, storage
from eggcorn.errors import EggcornError
from eggcorn.language.language import default_model
from eggcorn.model.store import model_folder
from eggcorn.settings import Settings
from tests.cli.running import write
from tests.config.support import complaint, finding, posix_only, resolve

OTHER_MODEL = 'model = "example/other"'


def test_a_project_cannot_choose_a_download():
    write({"eggcorn.toml": f"\n{OTHER_MODEL}"})
    assert complaint().startswith("eggcorn.toml:2: model: A project cannot")


def test_a_project_cannot_have_its_own_folder_loaded_as_a_model():
    write({"eggcorn.toml": OTHER_MODEL, "example/other/config.json": "{}"})
    assert "A project cannot" in complaint()


def test_a_default_model_is_allowed_and_stays_a_hub_name():
    name = default_model("de")
    write({"eggcorn.toml": f'model = "{name}"', f"{name}/config.json": "{}"})
    assert resolve().settings.model == name


@pytest.mark.parametrize("own", [OTHER_MODEL, 'trusted-projects = ["~/project"]'])
def test_the_user_can_consent_to_a_model(own):
    write({"eggcorn.toml": OTHER_MODEL, "../own/eggcorn.toml": own})
    assert resolve().settings.model == "example/other"


def test_a_model_that_the_user_has_fetched_or_gives_by_flag_is_allowed():
    write({"eggcorn.toml": OTHER_MODEL})
    assert resolve(model="example/other").settings.model == "example/other"
    write({model_folder("example/other") / "snapshot.txt": "snapshots/abc"})
    assert resolve().settings.model == "example/other"


def test_a_project_cannot_trust_itself():
    write({"eggcorn.toml": f'trusted-projects = ["."]\n{OTHER_MODEL}'})
    assert complaint().startswith("eggcorn.toml:1: trusted-projects: Only your own")


@posix_only
@pytest.mark.parametrize("path", ["../secret.csv", "~/secret.csv", "link.csv", "up/secret.csv", ".git/config"])
def test_sets_from_outside_are_refused_unread(path):
    write({"eggcorn.toml": f'sets = ["{path}"]', "../secret.csv": "hunter2\n", ".git/config": "hunter2\n"})
    Path("link.csv").symlink_to("../secret.csv")
    Path("up").symlink_to("..")
    assert "outside the project" in complaint()
    assert "hunter2" not in complaint()


@posix_only
@pytest.mark.parametrize("name", ["eggcorn.toml", ".eggcorn/ignored-pairs.txt"])
def test_no_message_quotes_the_target_of_a_link(name, tmp_path):
    write({"../secret": "hunter2 = 1", ".eggcorn/words.txt": ""})
    Path(name).symlink_to(tmp_path / "secret")
    assert name in complaint()
    assert "hunter2" not in complaint()


@posix_only
@pytest.mark.parametrize("name", ["x.dic", "x.other", "x", "/"])
def test_a_dictionary_must_be_one(name):
    write({"eggcorn.toml": f'dictionary = "{name}"', "x.aff": "", "../secret": "1\nhunter2"})
    Path("x.dic").symlink_to("../secret")
    assert "not a file of a Hunspell dictionary" in complaint()


@posix_only
@pytest.mark.parametrize(
    ("setting", "pipe"),
    [('sets = "p"', "p"), ('word-lists = "p"', "p"), ("", ".eggcorn/words.txt"), ("", "docs/eggcorn.toml")],
)
def test_a_pipe_is_never_opened(setting, pipe):
    write({"eggcorn.toml": setting, ".eggcorn/dismissed.txt": "", "docs/a.md": ""})
    os.mkfifo(pipe)
    assert complaint("docs/a.md") == f"{pipe}: Cannot read it: it is not a regular file."


@posix_only
def test_a_device_a_loop_of_links_and_a_huge_file_are_refused():
    Path("loop").symlink_to("loop")
    with Path("huge").open("wb") as file:
        file.truncate(storage.SIZE_LIMIT + 1)
    for name, cause in {os.devnull: "not a regular file", "loop": "symbolic links", "huge": "20 MB"}.items():
        write({"eggcorn.toml": f'word-lists = "{name}"'})
        assert cause in complaint()


@posix_only
@pytest.mark.parametrize("path", ["../outside.txt", "~/outside.txt", "link.txt", ".git/hooks/pre-commit"])
def test_a_word_list_outside_is_read_but_never_written(path, project):
    write({"eggcorn.toml": f'word-lists = ["{path}"]', "../outside.txt": "old\n", ".git/hooks/pre-commit": "old\n"})
    Path("link.txt").symlink_to("../outside.txt")
    assert resolve().add_word("new", "project") == project / ".eggcorn/words.txt"
    assert resolve().settings.words == {"old", "new"}
    assert Path(path).expanduser().read_text() == "old\n"


@posix_only
@pytest.mark.parametrize("linked", ["folder", "files"])
def test_a_linked_store_is_never_written(linked, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    if linked == "folder":
        Path(".eggcorn").symlink_to(outside)
    else:
        Path(".eggcorn").mkdir()
        for name in ("words.txt", "dismissed.txt", "ignored-pairs.txt"):
            Path(".eggcorn", name).symlink_to(outside / name)
    configuration = resolve()
    for writer in (
        lambda: configuration.add_word("new", "project"),
        lambda: configuration.dismiss(finding()),
        lambda: configuration.ignore_pair("a", "b"),
    ):
        with pytest.raises(EggcornError, match="leads outside the project"):
            writer()
    assert not list(outside.iterdir())


def test_an_untrusted_workspace_is_neither_read_nor_written(project, tmp_path):
    write({"eggcorn.toml": "broken [", ".eggcorn/words.txt": "theirs", "../own/words.txt": "mine"})
    configuration = Resolver({"mu": 3}, trusted=False).resolve(project / "a.md", project)
    assert configuration.settings == Settings(mu=3, words=frozenset({"mine"}))
    assert not configuration.has_project
    assert configuration.dismiss(finding()) == tmp_path / "own/dismissed.txt"
    with pytest.raises(EggcornError, match="no project"):
        configuration.add_word("new", "project")

"""The command as a process: terminals, signals, pipes, start-up and the network."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from eggcorn import __version__
from eggcorn.cli.files.batch import _GROUP_CHARACTERS
from eggcorn.cli.progress import Progress
from eggcorn.locations import cache_folder
from tests.cli.running import BOTH, CLEAN, COMMAND, TYPO, commit, git, run_process, write

pytestmark = pytest.mark.usefixtures("folder", "fetched_model")


@pytest.fixture(scope="module")
def fetched_model(checker):
    checker.load_model()


def test_the_version():
    assert run_process("--version") == (0, f"eggcorn {__version__}\n", "")


def test_messages_are_utf_8_under_a_windows_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Zoë Łuk.md" in run_process("check", "Zoë Łuk.md")[2]


def test_a_closed_pipe_ends_quietly():
    write({"a.md": TYPO})
    with subprocess.Popen([*COMMAND, "check", "a.md"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_ends_quietly():
    lines = [f"We recieved {number} boxes larger then ours.\n\n" for number in range(20_000)]
    write({"a.txt": TYPO + "\n" * _GROUP_CHARACTERS, "b.txt": "".join(lines)})
    with subprocess.Popen(
        [*COMMAND, "check", "."],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it ignored.
    ) as process:
        assert process.stdout.readline().startswith(b"a.txt:1:4:")
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


def test_a_terminal_gets_colour_a_bar_and_a_total(monkeypatch):
    import pty
    import termios

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    write({"a.md": TYPO})
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    shown = b""
    with (
        subprocess.Popen([*COMMAND, "check", "."], stdout=terminal, stderr=terminal),
        os.fdopen(screen, "rb", 0) as reader,
    ):
        os.close(terminal)
        with suppress(OSError):
            while chunk := reader.read(4096):
                shown += chunk
    assert b"Checking 1 file" in shown
    assert b"\x1b[1;31mrecieved\x1b[0m" in shown
    assert shown.endswith(b"1 finding in 1 file\r\n")


def test_a_log_gets_one_line_for_each_stage_of_a_fetch(capsys):
    progress = Progress()
    for step in [("Fetching", None), ("Fetching", 0.2), ("Fetching", 0.9), ("Converting", None), ("Ready", 1.0)]:
        progress.of_model(*step)
    assert capsys.readouterr() == ("", "eggcorn: Fetching\neggcorn: Converting\n")


def test_the_findings_are_the_same_with_no_network(eggcorn):
    isolated = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or subprocess.run([*isolated, "true"], capture_output=True).returncode:
        pytest.skip("a network namespace cannot be made here")
    write({"a.md": BOTH})
    run = run_process("check", "a.md", "--format", "json", prefix=isolated)
    assert (run.status, run.err) == (1, "")
    assert run.column("word") == ["recieved", "then"]
    assert run == eggcorn("check", "a.md", "--format", "json")


def test_a_cached_run_over_a_thousand_files_is_quick_and_imports_nothing_heavy(tmp_path):
    write({f"docs/{number % 20}/{number}.md": TYPO + "\n" * number for number in range(1000)})
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/models").symlink_to(cache_folder() / "models")
    environment = {"EGGCORN_NO_CACHE": "", "EGGCORN_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPROFILEIMPORTTIME": "1"}
    first = run_process("check", ".", "--format", "json", **environment)
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    second = run_process("check", ".", "--format", "json", **environment)
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before

    def imported(run):
        return {line.split("|")[-1].strip().partition(".")[0] for line in run.err.splitlines()}

    assert len(first.rows) == 1000 and second.out == first.out
    assert "spacy" in imported(first) and "transformers" not in imported(first)
    assert not imported(second) & {"spacy", "numpy", "onnxruntime", "torch", "huggingface_hub"}
    assert seconds < 2  # The promise is one second. Slow machines get some slack.


def test_the_pre_commit_hook_checks_what_is_not_excluded(folder, tmp_path, monkeypatch):
    pytest.importorskip("pre_commit")
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    commit({".pre-commit-hooks.yaml": (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes()})
    config = f"repos: [{{repo: '{folder}', rev: '{git('rev-parse', 'HEAD').strip()}', hooks: [{{id: eggcorn}}]}}]"
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    commit({".pre-commit-config.yaml": config, "eggcorn.toml": 'exclude = ["vendor/"]', "vendor/a.md": TYPO})
    commit({"docs/B.MD": TYPO, "docs/c.md": CLEAN, "main.py": f"# {TYPO}", "requirements.txt": "seperate\n"})

    def hook(*arguments):
        return subprocess.run([sys.executable, "-m", "pre_commit", "run", *arguments], capture_output=True, text=True)

    everything = hook("--all-files")
    assert everything.returncode == 1
    assert "docs/B.MD:1:4:" in everything.stdout and everything.stdout.count("[non-word]") == 1
    assert hook("--files", "vendor/a.md").returncode == 0

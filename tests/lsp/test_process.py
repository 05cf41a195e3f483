"""The server as a process: a slow or missing model, bad messages, the log, rest and the end."""

import subprocess
import sys
import time

import psutil
import pytest

from tests.lsp.client import SERVE, Client, serve_after

BOTH = "We recieved a box larger then ours.\n"
# A model run that never ends, and a child such as the one that converts a model.
ENDLESS_MODEL = """
import subprocess, sys, time
from eggcorn.pipeline.engine import Engine
def detect(self, inputs):
    print("a stray print", flush=True)
    subprocess.run([sys.executable, "-c", "import time; time.sleep(60)"])
    time.sleep(60)
Engine.detect = detect
"""


def test_non_words_and_code_actions_do_not_wait_for_the_model():
    with Client(command=serve_after(ENDLESS_MODEL)) as editor:
        uri = editor.open("untitled:1", BOTH)
        editor.wait(
            lambda: editor.sent("eggcorn/status")[-1:] == [{"state": "loading", "message": "Loading the model"}]
        )
        editor.append(uri, "A mistkae.\n")
        editor.expect(uri, "recieved", "mistkae")
        editor.choose(uri, "recieved")
        editor.expect(uri, "mistkae")
        editor.notify("exit", None)
        assert editor.process.wait(10) == 1
    assert b"a stray print" in editor.log


@pytest.mark.parametrize("ending", ["exit", "stdin", "editor"])
def test_the_server_ends_within_two_seconds_in_the_middle_of_a_model_run(ending):
    with (
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner,
        Client(command=serve_after(ENDLESS_MODEL), pid=owner.pid) as editor,
    ):
        editor.expect(editor.open("untitled:1", BOTH), "recieved")
        while not (children := psutil.Process(editor.process.pid).children()):
            time.sleep(0.01)
        if ending == "exit":
            editor.request("shutdown", None)
            editor.notify("exit", None)
        elif ending == "stdin":
            editor.process.stdin.close()
        else:
            owner.kill()
        assert editor.process.wait(2) == (0 if ending == "exit" else 1)
        _, alive = psutil.wait_procs(children, timeout=0.3)
        assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


def test_without_a_model_the_server_says_so_once_and_goes_on(tmp_path):
    env = {"EGGCORN_CACHE_DIR": str(tmp_path), "HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    with Client(capabilities={"window": {"workDoneProgress": True}}, env=env) as editor:
        uri = editor.open("untitled:1", BOTH)
        editor.wait(lambda: editor.state() == "failed")
        editor.append(uri, "A mistkae.\n")
        editor.expect(uri, "recieved", "mistkae")
        editor.notify("workspace/didChangeConfiguration", {"settings": {"eggcorn": {"sensitivity": "high"}}})
        editor.expect(editor.open("untitled:2", BOTH), "recieved")
        editor.wait(lambda: [status["state"] for status in editor.sent("eggcorn/status")].count("failed") > 1)
        (message,) = editor.messages()
        assert "distilroberta-base" in message
        begin, report, *_, end = (params["value"] for params in editor.sent("$/progress"))
        assert (begin["kind"], end["kind"]) == ("begin", "end")
        assert report["message"].startswith("Fetching")


def test_a_fetch_shows_its_progress_as_a_message_where_there_is_no_bar():
    fetch = """
from eggcorn.model import store
converted = store.converted
store.converted = lambda name, report: [report("Fetching it", f) for f in (None, 0.5)] and converted(name, report)
"""
    with Client(command=serve_after(fetch)) as editor:
        editor.expect(editor.open("untitled:1", BOTH), "recieved", "then")
        editor.wait(lambda: editor.state() == "ready")
        assert editor.messages() == ["Eggcorn: Fetching it. Real words will be checked once that is done."]
        assert {"state": "loading", "message": "Fetching it"} in editor.sent("eggcorn/status")


def test_a_long_check_shows_its_state_and_takes_the_edited_place_first(editor):
    lines = [f"In the year {year} our harvest was much larger then theirs.\n\n" for year in range(1000, 1400)]
    uri = editor.open("untitled:1", "".join(lines))
    editor.wait(lambda: editor.state() == "checking")
    editor.append(uri, "The last box is heavier then mine.\n")
    editor.wait(lambda: any(d["range"]["start"]["line"] == 800 for d in editor.diagnostics(uri) or ()))
    assert len(editor.diagnostics(uri)) < len(lines)


def test_at_rest_it_uses_no_cpu_and_few_threads(editor, project):
    editor.expect(editor.open(project / "a.md", BOTH), "recieved", "then")
    server = psutil.Process(editor.process.pid)

    def rests():
        before = sum(server.cpu_times()[:2])
        time.sleep(1.5)
        return sum(server.cpu_times()[:2]) - before <= 0.02

    # The model may have a little work left after its last finding.
    assert any(rests() for _ in range(10))
    assert server.num_threads() <= 20


def test_bad_messages_get_an_error_or_are_ignored_and_no_text_is_logged():
    secret = "Swordfish"
    far = {"line": 2**31 - 1, "character": 2**31 - 1}
    unknown = {"textDocument": {"uri": "untitled:never-opened", "version": 2}}
    with Client(command=[*SERVE, "--stdio"]) as editor:
        uri = editor.open("untitled:1", f"{secret} \ud800 was a mistkae.\n")
        editor.expect(uri, "mistkae")
        for body in (f"{{{secret}", f'["{secret}"]', "null", "{}", '{"jsonrpc": "2.0"}', f'{{"jsonrpc": "{secret}"}}'):
            editor.send_body(body.encode())
        editor.send_bytes(f"Content-Length: 2\r\n\r\n{{}} {secret} runs past its length".encode())
        editor.send({"id": "unasked", "result": secret})
        editor.notify("textDocument/didOpen", {"textDocument": {"uri": "untitled:2", "version": secret}})
        editor.notify("textDocument/didChange", {"textDocument": {"uri": uri}, "contentChanges": secret})
        editor.notify("textDocument/didChange", unknown | {"contentChanges": [{"text": secret}]})
        editor.notify("textDocument/didClose", unknown)
        editor.notify("no/such", {"text": secret})
        editor.notify("$/cancelRequest", {"id": 999})

        assert editor.ask("no/such", {"text": secret})["error"]["code"] == -32601
        assert editor.ask("textDocument/hover", {"position": secret})["error"]["code"] == -32602
        for arguments in (None, [uri], [uri, secret, "everywhere"]):
            assert "error" in editor.ask(
                "workspace/executeCommand", {"command": "eggcorn.addWord", "arguments": arguments}
            )
        assert editor.request("textDocument/hover", unknown | {"position": far}) is None
        assert editor.request("textDocument/hover", {"textDocument": {"uri": uri}, "position": far}) is None

        more = "We recieved it.\n"
        editor.change(uri, editor.texts[uri] + more, [{"range": {"start": far, "end": far}, "text": more}])
        editor.expect(uri, "mistkae", "recieved")
        assert editor.messages() == []
    assert b"Unable to handle" in editor.log
    assert secret.encode() not in editor.log


def test_bytes_that_are_not_utf_8_cost_nothing_else(editor):
    editor.texts["untitled:1"], editor.versions["untitled:1"] = "? A mistkae.", 1
    item = b'{"uri": "untitled:1", "languageId": "text", "version": 1, "text": "\xa3 A mistkae."}'
    editor.send_body(b'{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": %s}}' % item)
    editor.expect("untitled:1", "mistkae")

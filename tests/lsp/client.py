"""A small editor that drives the real server process over its pipes.

It counts positions in its own plain way, so that it checks the server's, and it can send what no library client would.
"""

import contextlib
import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

SERVE = [sys.executable, "-m", "eggcorn", "serve"]
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
# Generous, since the first run of all also fetches the model.
PATIENCE = 300


def serve_after(code):
    """The command for a server that first runs `code`, to plant a fault or a delay."""
    start = "import sys; from eggcorn.__main__ import main; sys.argv[1:] = ['serve']; main()"
    torchless = "from eggcorn.model.torchless import import_spacy_without_torch; import_spacy_without_torch()"
    return [sys.executable, "-c", "\n".join([torchless, code, start])]


class Client:
    def __init__(
        self, folders=(), options=None, capabilities=None, encoding="utf-16", command=SERVE, env=None, pid=None
    ):
        self.encoding = encoding
        self.settings = {}
        """What workspace/configuration answers, by scope."""
        self.texts, self.versions, self.published = {}, {}, {}
        self.received, self.log = [], b""
        self._responses, self._last_id, self._ended = {}, 0, False
        self._arrived, self._writing = threading.Condition(), threading.Lock()
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | (env or {}))
        self._readers = [threading.Thread(target=read, daemon=True) for read in (self._read, self._read_log)]
        for reader in self._readers:
            reader.start()
        self.capabilities = self.request(
            "initialize",
            {
                "processId": pid or os.getpid(),
                "rootUri": None,
                "workspaceFolders": [{"uri": folder.as_uri(), "name": folder.name} for folder in folders],
                "capabilities": {"general": {"positionEncodings": [encoding]}, **(capabilities or {})},
                "initializationOptions": {"statusNotifications": True, **(options or {})},
            },
        )["capabilities"]
        self.notify("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join()
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            with contextlib.suppress(OSError):
                stream.close()

    # Messages

    def send_bytes(self, data):
        with self._writing:
            self.process.stdin.write(data)
            self.process.stdin.flush()

    def send_body(self, body):
        self.send_bytes(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def send(self, message):
        self.send_body(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def notify(self, method, params):
        self.send({"method": method, "params": params})

    def ask(self, method, params):
        """The whole response, whether result or error."""
        self._last_id += 1
        self.send({"id": self._last_id, "method": method, "params": params})
        return self.wait(lambda: self._responses.pop(self._last_id, None))

    def request(self, method, params):
        return self.ask(method, params)["result"]

    def wait(self, condition, seconds=PATIENCE):
        with self._arrived:
            result = self._arrived.wait_for(lambda: condition() or self._ended, seconds)
        assert result and not self._ended, self._account()
        return result

    def _account(self):
        documents = [f"{uri} {text[:200]!r}: {str(self.flagged(uri))[:200]}" for uri, text in self.texts.items()]
        return "\n".join([*documents[-3:], f"{self.state()} {self.messages()}", self.log.decode()[-600:]])

    def sent(self, method, since=0):
        """The parameters of each message of that kind that the server has sent."""
        return [message["params"] for message in self.received[since:] if message["method"] == method]

    def messages(self, since=0):
        return [params["message"] for params in self.sent("window/showMessage", since)]

    def _read(self):
        while header := self.process.stdout.readline():
            length = int(re.fullmatch(rb"Content-Length: (\d+)\r\n", header)[1])
            while self.process.stdout.readline().strip():
                pass
            if len(body := self.process.stdout.read(length)) == length:
                self._take(json.loads(body))
        with self._arrived:
            self._ended = True
            self._arrived.notify_all()

    def _take(self, message):
        method, params = message.get("method"), message.get("params")
        if method == "workspace/configuration":
            self.send({"id": message["id"], "result": [self.settings.get(i.get("scopeUri")) for i in params["items"]]})
        elif method and "id" in message:
            self.send({"id": message["id"], "result": None})
        with self._arrived:
            if method:
                self.received.append(message)
            else:
                self._responses[message["id"]] = message
            if method == "textDocument/publishDiagnostics":
                self.published[params["uri"]] = params
            self._arrived.notify_all()

    def _read_log(self):
        for line in self.process.stderr:
            self.log += line

    # Positions

    def position(self, text, offset):
        codec, size = CODECS[self.encoding]
        lines = re.split("\r\n|\r|\n", text[:offset])
        return {"line": len(lines) - 1, "character": len(lines[-1].encode(codec, "surrogatepass")) // size}

    def range(self, text, start, end):
        return {"start": self.position(text, start), "end": self.position(text, end)}

    def span(self, text, where):
        codec, size = CODECS[self.encoding]
        starts = [0, *(end.end() for end in re.finditer("\r\n|\r|\n", text))]

        def offset(line, character):
            head = text[starts[line] : starts[line] + character].encode(codec, "surrogatepass")[: character * size]
            return starts[line] + len(head.decode(codec, "surrogatepass"))

        return offset(**where["start"]), offset(**where["end"])

    # Documents

    def open(self, uri, text, language="markdown"):
        uri = uri.as_uri() if isinstance(uri, Path) else uri
        self.texts[uri], self.versions[uri] = text, 1
        self.published.pop(uri, None)
        item = {"uri": uri, "languageId": language, "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})
        return uri

    def edit(self, uri, start, end, new):
        old = self.texts[uri]
        self.change(uri, old[:start] + new + old[end:], [{"range": self.range(old, start, end), "text": new}])

    def change(self, uri, text, changes):
        self.texts[uri] = text
        self.versions[uri] += 1
        document = {"uri": uri, "version": self.versions[uri]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def append(self, uri, new):
        self.edit(uri, len(self.texts[uri]), len(self.texts[uri]), new)

    def close(self, uri):
        del self.texts[uri]
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def diagnostics(self, uri):
        """Those published for the document's present version, or None if there are none yet."""
        latest = self.published.get(uri, {})
        return latest["diagnostics"] if latest.get("version") == self.versions[uri] else None

    def flagged(self, uri):
        """The text under each squiggle."""
        text, diagnostics = self.texts[uri], self.diagnostics(uri)
        return None if diagnostics is None else [text[slice(*self.span(text, d["range"]))] for d in diagnostics]

    def expect(self, uri, *words, seconds=PATIENCE):
        self.wait(lambda: self.flagged(uri) == list(words), seconds)
        return self.diagnostics(uri)

    def state(self):
        return [None, *(status["state"] for status in self.sent("eggcorn/status"))][-1]

    def _at(self, uri, word, where=0):
        offset = self.texts[uri].index(word) + where
        return self.position(self.texts[uri], offset)

    def actions(self, uri, word, where=0, **context):
        """The code actions for a bare cursor, `where` characters into the word."""
        cursor = self._at(uri, word, where)
        params = {"range": {"start": cursor, "end": cursor}, "context": {"diagnostics": [], **context}}
        return self.request("textDocument/codeAction", {"textDocument": {"uri": uri}, **params})

    def hover(self, uri, word):
        return self.request("textDocument/hover", {"textDocument": {"uri": uri}, "position": self._at(uri, word)})

    def choose(self, uri, word, title="Change to"):
        """Carry out the first code action on the word whose title holds the given text."""
        action = next(action for action in self.actions(uri, word) if title in action["title"])
        if "command" in action:
            self.request("workspace/executeCommand", {k: action["command"][k] for k in ("command", "arguments")})
            return
        edit, text = action["edit"], self.texts[uri]
        edits = edit["changes"][uri] if "changes" in edit else edit["documentChanges"][0]["edits"]
        for each in reversed(edits):
            self.edit(uri, *self.span(text, each["range"]), each["newText"])

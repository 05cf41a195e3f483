"""Time edits and code actions in one long document while the model's first check of it is still running.

    python -m benchmarks.long_document chapters/*.md

The files are joined into one document, whose format is that of the first.
"""

import argparse
import json
import statistics
import time
from collections import defaultdict
from pathlib import Path

from tests.lsp.client import Client

SENTENCES = {
    "non-word": "We recieved {} new boxes from the supplier early on Monday morning.",
    "real-word": "The new road number {} is much larger then the one we had last year.",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    files = parser.parse_args().files
    texts = [file.read_text(encoding="utf-8") for file in files]
    head = "\n\n".join(texts[: len(texts) // 2]) + "\n\n"
    text = head + "\n\n\n" + "\n\n".join(texts[len(texts) // 2 :])
    line, times = head.count("\n"), defaultdict(list)
    whole_line = {"start": {"line": line, "character": 0}, "end": {"line": line, "character": 999}}
    with Client() as editor:
        editor.expect(editor.open("untitled:warm-up", SENTENCES["real-word"]), "then")
        began = time.monotonic()
        uri = editor.open(f"untitled:{files[0].name}", text, language="")
        editor.wait(lambda: editor.diagnostics(uri) is not None)
        figures = {"words": len(text.split()), "open to non-words s": round(time.monotonic() - began, 2)}

        def shows(code: str) -> bool:
            return any(d["code"] == code and d["range"]["start"]["line"] == line for d in editor.diagnostics(uri) or ())

        for number in range(10):
            for code, sentence in SENTENCES.items():
                time.sleep(0.2)
                began = time.monotonic()
                # The client's copy of the text is left as it was: keeping it would take longer than the server does.
                editor.change(uri, text, [{"range": whole_line, "text": sentence.format(number + 2)}])
                editor.wait(lambda code=code: shows(code))
                times[f"{code} edit"].append(time.monotonic() - began)
                began = time.monotonic()
                params = {"textDocument": {"uri": uri}, "range": whole_line, "context": {"diagnostics": []}}
                assert editor.request("textDocument/codeAction", params)
                times["code action"].append(time.monotonic() - began)
        figures |= {"diagnostics so far": len(editor.diagnostics(uri))}
    for name, each in times.items():
        figures[f"{name} ms (median, worst)"] = [round(1000 * pick(each)) for pick in (statistics.median, max)]
    print(json.dumps(figures))


if __name__ == "__main__":
    main()

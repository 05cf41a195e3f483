"""Make 10,000 rapid edits over 50 open documents, then check the server's diagnostics, memory and CPU at rest.

    python -m benchmarks.soak

The diagnostics must equal those of a second server that only opens the final texts. Exit 1 if anything is amiss.
"""

import argparse
import json
import random
import sys
import time

import psutil

from tests.lsp.client import Client

SUBJECTS = ["The clerk", "Our neighbour", "A young pilot", "The old farmer", "My sister", "The committee"]
DEEDS = ["recieved a", "definately saw a", "painted a", "could of sold a", "found there own", "borrowed the"]
THINGS = ["box", "ladder", "boat larger then ours", "lamp", "gardden chair", "map", "kettle", "bicycle"]
ROUNDS = 5
LONGEST = 1_200
# The caches fill in the first rounds. After them, memory may differ by no more than this.
FLAT_MEGABYTES = 30
IDLE_CPU_SHARE = 0.01


def sentence(chance: random.Random) -> str:
    words = " ".join(chance.choice(part) for part in (SUBJECTS, DEEDS, THINGS))
    return f"{words} in {chance.randrange(1000, 3000)}." + chance.choice([" ", " ", "\n\n"])


def edit(editor: Client, chance: random.Random) -> None:
    uri = chance.choice(list(editor.texts))
    length = len(editor.texts[uri])
    start = chance.randrange(length + 1)
    if length > LONGEST:
        editor.edit(uri, start, min(start + 200, length), "")
    else:
        new = chance.choice([sentence(chance), "e", " ", "", "😀"])
        editor.edit(uri, start, min(start + chance.randrange(3), length), new)


def cpu_seconds(editor: Client, over: float) -> float:
    server = psutil.Process(editor.process.pid)
    before = sum(server.cpu_times()[:2])
    time.sleep(over)
    return sum(server.cpu_times()[:2]) - before


def await_rest(editor: Client) -> None:
    editor.wait(lambda: all(editor.diagnostics(uri) is not None for uri in editor.texts))
    # Longer than the pause for which a word that is being typed is held back.
    while cpu_seconds(editor, over=2) > 0.04 or editor.state() in ("loading", "checking"):
        pass


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--edits", type=int, default=10_000)
    parser.add_argument("--documents", type=int, default=50)
    args = parser.parse_args()
    chance, megabytes = random.Random(0), []
    with Client() as editor, Client() as fresh:
        for number in range(args.documents):
            editor.open(f"untitled:{number}", "".join(sentence(chance) for _ in range(10)))
        for _ in range(ROUNDS):
            for _ in range(args.edits // ROUNDS):
                edit(editor, chance)
                time.sleep(0.002)  # With no gap at all, the server would skip nearly every version.
            await_rest(editor)
            megabytes.append(round(psutil.Process(editor.process.pid).memory_info().rss / 2**20))
            print(f"round {len(megabytes)} of {ROUNDS}: {megabytes[-1]} MB", file=sys.stderr)
        for uri, text in editor.texts.items():
            fresh.open(uri, text)
        await_rest(fresh)
        wrong = sum(editor.diagnostics(uri) != fresh.diagnostics(uri) for uri in editor.texts)
        idle = cpu_seconds(editor, over=10) / 10
        figures = {
            "diagnostics": sum(len(editor.diagnostics(uri)) for uri in editor.texts),
            "documents unlike a fresh open": wrong,
            "MB after each round": megabytes,
            "CPU share at rest": round(idle, 4),
            "lines logged": editor.log.count(b"\n"),
        }
    print(json.dumps(figures))
    return bool(wrong or editor.log or megabytes[-1] - megabytes[-3] > FLAT_MEGABYTES or idle > IDLE_CPU_SHARE)


if __name__ == "__main__":
    sys.exit(main())

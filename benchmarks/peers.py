"""Time Eggcorn beside LTeX+ and beside the paper's own way, in one run: `make bench`. See docs/speed.md."""

import argparse
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

from benchmarks.long_document import SENTENCES
from eggcorn.confusion.sets import shipped_sets
from tests.lsp.client import SERVE, Client

LONG_WORDS = 11_000
EDITS = 11
PAPERS_WORDS = 1_500
PAPERS_SETS = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="edited English prose, with 11,000 words or more in Markdown")
    parser.add_argument("--ltex", type=Path, help="the folder that holds ltex-ls-plus and ltex-cli-plus")
    args = parser.parse_args()
    os.environ["EGGCORN_NO_CACHE"] = "1"
    files = sorted(file for file in args.folder.iterdir() if file.is_file())
    markdown = "\n\n".join(file.read_text(encoding="utf-8") for file in files if file.suffix == ".md")
    long = "".join(re.findall(r"\S+\s*", markdown)[:LONG_WORDS])
    columns = {"Eggcorn": serving(SERVE, long) | checking([sys.executable, "-m", "eggcorn", "check"], files)}
    if args.ltex:
        columns["LTeX+"] = serving([args.ltex / "ltex-ls-plus"], long) | checking([args.ltex / "ltex-cli-plus"], files)
    columns["The paper's way"] = papers_way(markdown)
    print("| |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for row in columns["Eggcorn"]:
        print(
            f"| {row} |", " | ".join(f"{column[row]:,g}" if row in column else "" for column in columns.values()), "|"
        )


def serving(command: list, long: str) -> dict[str, float]:
    figures, began = {}, time.monotonic()
    with Client(command=command) as editor:
        server = psutil.Process(editor.process.pid)
        short = editor.open(
            "file:///short.md", "\n\n".join(text.format("two") for text in SENTENCES.values()) + "\n\n\n"
        )
        for number, code in enumerate(SENTENCES):
            await_squiggle(editor, short, 2 * number)
            figures[f"Start to first {code} squiggle, s"] = round(time.monotonic() - began, 2)
        await_rest(server)
        figures |= edit_times(editor, short, 4, "short file")
        began = time.monotonic()
        uri = editor.open("file:///long.md", "\n\n" + long)
        figures["Opening 11,000 words, s"] = round(await_rest(server) - began, 1)
        figures |= edit_times(editor, uri, 0, "11,000 words")
        figures["Server memory, MB"] = round(sum(p.memory_info().rss for p in family(server)) / 2**20)
    return figures


def edit_times(editor: Client, uri: str, line: int, label: str) -> dict[str, float]:
    """Write sentences that the server has not seen on an empty line, and take the median wait."""
    figures = {}
    whole_line = {"start": {"line": line, "character": 0}, "end": {"line": line, "character": 0}}
    for code, sentence in SENTENCES.items():
        times = []
        for number in range(EDITS):
            editor.change(uri, "", [{"range": whole_line, "text": ""}])
            time.sleep(0.7)
            whole_line["end"]["character"] = 0
            text = sentence.format(number + 10 * line + 2)
            editor.published.pop(uri, None)
            began = time.monotonic()
            editor.change(uri, "", [{"range": whole_line, "text": text}])
            await_squiggle(editor, uri, line)
            times.append(time.monotonic() - began)
            whole_line["end"]["character"] = len(text)
        figures[f"Edit to {code} squiggle, {label}, ms"] = round(1000 * statistics.median(times))
    return figures


def await_squiggle(editor: Client, uri: str, line: int) -> None:
    def shown() -> bool:
        return any(d["range"]["start"]["line"] == line for d in editor.published.get(uri, {}).get("diagnostics", ()))

    editor.wait(shown, seconds=180)


def await_rest(server: psutil.Process) -> float:
    """Wait for a second in which the server uses under 5% of a core, and return when that second began."""
    samples: list[tuple[float, float]] = []
    while len(samples) <= 20 or samples[-1][1] - samples[-21][1] >= 0.05:
        samples.append((time.monotonic(), sum(sum(p.cpu_times()[:2]) for p in family(server))))
        time.sleep(0.05)
    return samples[-21][0]


def family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def checking(command: list, files: list[Path]) -> dict[str, float]:
    began = time.monotonic()
    run = subprocess.run([*command, *files], capture_output=True, check=False)
    seconds = time.monotonic() - began
    if not run.stdout:
        raise SystemExit(f"{command[0]} found nothing: {run.stderr.decode()}")
    return {"Whole command, words/s": round(sum(len(file.read_bytes().split()) for file in files) / seconds)}


def papers_way(text: str) -> dict[str, float]:
    """The fill-mask pipeline with the paper's sets, one mask at a time. Loading the model is not counted."""
    from transformers import pipeline

    fill = pipeline("fill-mask", "google-bert/bert-base-cased", device="cpu")
    sets = {word.lower(): own.members for own in shipped_sets("en")[:PAPERS_SETS] for word in own.members}
    sample = " ".join(text.split()[:PAPERS_WORDS])
    began = time.monotonic()
    for sentence in re.split(r"(?<=[.!?]) ", sample):
        for word in re.finditer(r"\w+", sentence):
            if members := sets.get(word[0].lower()):
                fill(
                    sentence[: word.start()] + fill.tokenizer.mask_token + sentence[word.end() :], targets=list(members)
                )
    return {"Whole command, words/s": round(PAPERS_WORDS / (time.monotonic() - began))}


if __name__ == "__main__":
    main()

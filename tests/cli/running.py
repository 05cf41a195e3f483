"""Ways to run the command, and to make the files that it reads."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from tests.formats.word_files import word_file

COMMAND = [sys.executable, "-m", "eggcorn"]
TYPO = "We recieved a box.\n"
BOTH = "We recieved a box larger then ours.\n"
CLEAN = "We received a box.\n"


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return json.loads(self.out)

    def column(self, key):
        return [row[key] for row in self.rows]


def run_process(*arguments, prefix=(), **environment):
    done = subprocess.run(
        [*prefix, *COMMAND, *arguments], capture_output=True, encoding="utf-8", env=os.environ | environment
    )
    return Run(done.returncode, done.stdout, done.stderr)


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def docx(*paragraphs):
    return word_file("".join(f"<w:p><w:r><w:t>{escape(text)}</w:t></w:r></w:p>" for text in paragraphs))


def notebook(*cells, kind="markdown"):
    cells = [{"cell_type": kind, "metadata": {}, "source": text} for text in cells]
    return json.dumps(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": {"language_info": {"name": "python"}}, "cells": cells}
    )


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *arguments], check=True, capture_output=True, text=True).stdout


def commit(files):
    write(files)
    git("init", "-q", "-b", "main")
    git("add", "-A")
    git("commit", "-qm", "Write")

"""Cuts the data folder's text into sentences, just as the model will be given them, and holds some out.

It writes `train/NAME.txt` and `held-out/NAME.txt`, with a sentence on each line and an empty line after each paragraph,
and `edits.json`, the real errors that the tagger may see.
"""

import json
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from tqdm import tqdm

from eggcorn.formats import PLACEHOLDER, format_of, passages
from eggcorn.text.segmenter import Segmenter
from training.data import Row, read_lines, read_rows
from training.tagger.recipe import Recipe

HELD_OUT_SHARE = 0.04
_KEY_WORDS = 7
_LETTERS = re.compile(r"[^\W\d_]{2,}")


def is_held_out(row: Row) -> bool:
    """Whether the row's repository is one of those whose real errors the tagger never sees."""
    return zlib.crc32(row.source.encode()) % 4 == 0


def write_corpus(recipe: Recipe, data: Path, work: Path) -> None:
    segmenter = Segmenter(recipe.language)

    def sentences(paragraph: str) -> list[str]:
        return [sentence.text for sentence in segmenter.sentences(paragraph.replace("`code`", PLACEHOLDER))]

    rows = list(read_rows(data / recipe.edits))
    unseen = [text for row in filter(is_held_out, rows) for text in (row.text, row.corrected)]
    unseen += [text for file in _files(data, recipe.never_trained_on) for text in _paragraphs(file)]
    barred = {key for text in unseen for sentence in sentences(text) for key in _keys(sentence)}
    for file in tqdm(_files(data, recipe.clean), "Cutting sentences", unit="file"):
        paragraphs = [sentences(paragraph) for paragraph in _paragraphs(file)]
        cut = round(len(paragraphs) * (1 - HELD_OUT_SHARE))
        kept = ([one for one in paragraph if barred.isdisjoint(_keys(one))] for paragraph in paragraphs[:cut])
        _write(work / "train", file, kept)
        _write(work / "held-out", file, paragraphs[cut:])
    for file in _files(data, recipe.held_out):
        _write(work / "held-out", file, map(sentences, _paragraphs(file)))
    edits = [
        [" ".join(sentences(row.text)), " ".join(sentences(row.corrected)), [error._asdict() for error in row.errors]]
        for row in rows
        if not is_held_out(row)
    ]
    (work / "edits.json").write_text(json.dumps(edits, ensure_ascii=False), encoding="utf-8")


def _keys(sentence: str) -> list[str]:
    """Both ends of a sentence, so that it is still known after an edit at one of them."""
    words = _LETTERS.findall(sentence.lower())
    return [" ".join(words[:_KEY_WORDS]), " ".join(words[-_KEY_WORDS:])] if len(words) >= _KEY_WORDS else []


def _files(data: Path, patterns: Iterable[str]) -> list[Path]:
    return [file for pattern in patterns for file in sorted(data.glob(pattern)) if file.suffix != ".docx"]


def _paragraphs(file: Path) -> Iterator[str]:
    if file.suffix == ".jsonl":
        yield from (text for row in read_rows(file) for text in (row.text, row.corrected))
    elif file.suffix in (".xz", ".tsv"):
        yield from (line.rpartition("\t")[2] for line in read_lines(file))
    else:
        source = file.read_text(encoding="utf-8")
        yield from (passage.text for _, passage in passages(source, format_of(file.name) or "text"))


def _write(folder: Path, source: Path, paragraphs: Iterable[list[str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    text = "\n\n".join("\n".join(paragraph) for paragraph in paragraphs if paragraph)
    (folder / f"{source.name.partition('.')[0]}.txt").write_text(text, encoding="utf-8")

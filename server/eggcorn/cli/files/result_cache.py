"""Findings kept between runs, in one SQLite file. `result_key.py` says what they are kept under.

A value holds the flagged words and their suggestions, never the text round them. The cache is only ever a saving:
one that is damaged is rebuilt, and one that is locked, full or read-only is done without.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, replace
from pathlib import Path
from typing import NamedTuple

from eggcorn.finding import Alternative, Finding
from eggcorn.pipeline.coverage import Coverage


class Result(NamedTuple):
    findings: list[Finding]
    coverage: Coverage = Coverage()


_MAX_BYTES = 64 * 2**20
_LOCK_SECONDS = 1


class ResultCache:
    def __init__(self, folder: Path, max_bytes: int = _MAX_BYTES) -> None:
        self._file = folder / "results.sqlite"
        self._max_bytes = max_bytes

    def read(self, keys: Sequence[bytes]) -> dict[bytes, Result]:
        """The results for those keys that have one stored."""
        found = {}
        with self._survived(), self._opened() as database:
            for key in keys:
                for (value,) in database.execute("SELECT value FROM results WHERE key = ?", (key,)):
                    with suppress(zlib.error, TypeError):
                        found[key] = _unpack(key, value)
        return found

    def write(self, results: Mapping[bytes, Result]) -> None:
        rows = [(key, _pack(key, result)) for key, result in results.items()]
        with self._survived(), self._opened() as database:
            database.executemany("REPLACE INTO results VALUES (?, ?)", rows)
            while _size(database) > self._max_bytes and _drop_older_half(database):
                pass

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._file, timeout=_LOCK_SECONDS)) as database, database:
            # Every value has a checksum, so a power cut can lose results but cannot falsify them.
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS results (key BLOB UNIQUE, value BLOB)")
            yield database

    @contextmanager
    def _survived(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                with suppress(OSError):
                    self._file.unlink()
        except OSError:
            pass


def _size(database: sqlite3.Connection) -> int:
    pages, free, page_size = (
        int(database.execute(f"PRAGMA {name}").fetchone()[0]) for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * page_size


def _drop_older_half(database: sqlite3.Connection) -> int:
    return database.execute("DELETE FROM results WHERE rowid <= (SELECT avg(rowid) FROM results)").rowcount


def _pack(key: bytes, result: Result) -> bytes:
    # With the key as its dictionary, zlib's checksums also refuse a value that has slipped under another key.
    packer = zlib.compressobj(zdict=key)
    rows = [result.coverage, *map(astuple, result.findings)]
    return packer.compress(json.dumps(rows).encode()) + packer.flush()


def _unpack(key: bytes, value: bytes) -> Result:
    unpacker = zlib.decompressobj(zdict=key)
    text = unpacker.decompress(value)
    if not unpacker.eof:
        raise zlib.error("cut short")
    coverage, *rows = json.loads(text)
    findings = [
        replace(
            finding,
            suggestions=tuple(finding.suggestions),
            alternatives=tuple(map(Alternative._make, finding.alternatives)),
        )
        for finding in (Finding(*row) for row in rows)
    ]
    return Result(findings, Coverage(*coverage))

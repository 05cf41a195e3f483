"""Write a language's frequency trie and candidate list from wordfreq.

    python -m training.non_word.word_lists de

No Hunspell dictionary is read, since its licence may not allow shipping what is derived from it. For English,
`english_lexicon` runs this step with the words of the shipped dictionary.
"""

import argparse
import gzip
import math
import re
from collections.abc import Iterable
from pathlib import Path

import marisa_trie
import wordfreq

from eggcorn.language.language import data_folder
from eggcorn.language.lexicon import CANDIDATES, FREQUENCIES, ZIPF_STEP
from eggcorn.language.orthography import read_orthography

WORD = re.compile(r"[a-zß-öø-ž]+(?:'[a-z]+)*")


def zipf_frequencies(code: str, limit: int) -> dict[str, float]:
    """The commonest case-folded words, commonest first."""
    words = [(word, share) for word, share in wordfreq.get_frequency_dict(code).items() if WORD.fullmatch(word)]
    return {word: math.log10(share) + 9 for word, share in words[:limit]}


def write_compressed(path: Path, text: str) -> None:
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def write_word_lists(code: str, zipf: dict[str, float], candidates: Iterable[str]) -> None:
    folder = data_folder(code)
    records = ((word, bytes([round(value / ZIPF_STEP)])) for word, value in zipf.items())
    marisa_trie.BytesTrie(records).save(str(folder / FREQUENCIES))
    sound = read_orthography(folder).sound
    write_compressed(folder / CANDIDATES, "".join(f"{word}\t{sound(word) or word}\n" for word in candidates))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language")
    code = parser.parse_args().language
    zipf = zipf_frequencies(code, 300_000)
    write_word_lists(code, zipf, list(zipf)[:150_000])


if __name__ == "__main__":
    main()

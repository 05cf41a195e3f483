"""Fit a channel to misspelling pairs, as Brill and Moore do: count each edit with the letters around it."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz.distance import OSA, Levenshtein

from eggcorn.language import channel
from eggcorn.language.channel import WINDOW, Replacements, marked
from eggcorn.language.language import data_folder
from training.non_word.examples import Pair
from training.non_word.word_lists import write_compressed

SMOOTHING = 30
"""Added to the count of each intended piece, so that a rare one is not trusted on a few slips."""


def apostrophe_slips(words: Sequence[str]) -> list[Pair]:
    """Lists of misspellings leave these out, though they are among the commonest in running text."""
    contractions = [word.lower() for word in words if "'" in word]
    dropped = [(word.replace("'", ""), word) for word in contractions]
    misplaced = [(word.replace("n't", "'nt"), word) for word in contractions if "n't" in word]
    plurals = [word for word in words[:3000] if word.endswith("s") and word.islower() and "'" not in word]
    added = [(word[:-1] + "'s", word) for word in plurals]
    return 8 * dropped + misplaced + added + [(right, left) for left, right in added]


def columns(written: str, intended: str) -> list[Pair]:
    """The two words side by side, a letter or nothing from each in each column."""
    aligned: list[Pair] = []
    for tag, start, end, other_start, other_end in Levenshtein.opcodes(written, intended):
        left, right = written[start:end], intended[other_start:other_end]
        if tag in ("equal", "replace"):
            aligned += zip(left, right, strict=True)
        else:
            aligned += [(letter, "") for letter in left] + [("", letter) for letter in right]
    return aligned


def replacements_in(written: str, intended: str, window: int) -> Iterator[Pair]:
    aligned = columns(written, intended)
    for start in range(len(aligned)):
        left = right = ""
        for letter, other in aligned[start:]:
            left, right = left + letter, right + other
            if max(len(left), len(right)) > window:
                break
            if left != right:
                yield left, right


def fit_channel(pairs: Iterable[Pair], window: int = WINDOW, positions: bool = True) -> Replacements:
    slips: Counter[Pair] = Counter()
    meant: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for written, intended in pairs:
        # A pair that is further apart is another word, not a misspelling.
        if OSA.distance(written, intended) <= max(2, len(intended) // 2):
            slips.update(set(replacements_in(marked(written), marked(intended), window)))
            words[marked(intended)] += 1
    for word, count in words.items():
        for start in range(len(word)):
            for end in range(start, min(start + window, len(word)) + 1):
                meant[word[start:end]] += count
    replacements: dict[str, dict[str, float]] = defaultdict(dict)
    for (left, right), count in sorted(slips.items()):
        if count >= max(len(left), len(right), 2) - 1 and (positions or not {"^", "$"} & set(right)):
            score = math.log((count - 0.5) / (meant[right] + SMOOTHING))
            if score > -11:
                replacements[left][right] = round(score, 1)
    return dict(replacements)


def write_channel(code: str, replacements: Replacements) -> None:
    text = json.dumps(replacements, ensure_ascii=False, separators=(",", ":"))
    write_compressed(data_folder(code) / channel.FILE, text)

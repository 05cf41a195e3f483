"""Fit a channel to misspelling pairs, as Brill and Moore do: count each edit with the letters around it."""

import json
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import OSA

from eggcorn.language import channel
from eggcorn.language.channel import WINDOW, Channel, Replacements, cuts, marked
from eggcorn.language.language import data_folder, load_language
from training.data import read_pairs
from training.non_word.corpus import Pair, on_disk
from training.non_word.examples import real_pairs
from training.non_word.word_lists import write_compressed

SMOOTHING = 30
"""Added to the count of each intended piece, so that a rare one is not trusted on a few slips."""
SHARE_OF_TYPING = 0.3
FOLDS = 4


class CrossFittedChannel(Channel):
    """Scores each misspelling by a channel that never saw it, as the shipped one will score a user's."""

    def __init__(self, data: Path, code: str) -> None:
        self._channels = [Channel(language_channel(data, code, fold)) for fold in range(FOLDS)]

    def log_probability(self, written: str, intended: str) -> float:
        return self._channels[_fold(written)].log_probability(written, intended)


@on_disk
def language_channel(data: Path, code: str, without_fold: int | None) -> Replacements:
    listed, real = (
        [pair for pair in pairs if _fold(pair[0]) != without_fold]
        for pairs in (read_pairs(data / "pairs/train.tsv"), real_pairs(data, code))
    )
    if code == "en":
        # A list has each slip once, so common words count for more.
        lexicon = load_language(code).lexicon
        common = [pair for pair in listed if lexicon.zipf(pair[1]) > 3.8]
        return fit_channel(listed + 2 * common + 3 * real + 2 * apostrophe_slips(lexicon.common_words()))
    # Other languages have few errors. The short edits of the English list stand for slips of the finger.
    return _mixed(fit_channel(real, window=3), fit_channel(listed[::3], window=2))


def _fold(written: str) -> int:
    return zlib.crc32(written.lower().encode()) % FOLDS


def _mixed(own: Replacements, typing: Replacements) -> Replacements:
    mixed: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for table, share in ((own, 1 - SHARE_OF_TYPING), (typing, SHARE_OF_TYPING)):
        for left, rights in table.items():
            for right, score in rights.items():
                mixed[left][right] += share * math.exp(score)
    return {left: {right: round(math.log(p), 1) for right, p in rights.items()} for left, rights in mixed.items()}


def apostrophe_slips(words: Sequence[str]) -> list[Pair]:
    """Lists of misspellings leave these out, though they are among the commonest in running text."""
    contractions = [word.lower() for word in words if "'" in word]
    dropped = [(word.replace("'", ""), word) for word in contractions]
    misplaced = [(word.replace("n't", "'nt"), word) for word in contractions if "n't" in word]
    plurals = [word for word in words[:3000] if word.endswith("s") and word.islower() and "'" not in word]
    added = [(word[:-1] + "'s", word) for word in plurals]
    return 8 * dropped + misplaced + added + [(right, left) for left, right in added]


def replacements_in(written: str, intended: str, window: int) -> Iterator[Pair]:
    path = cuts(written, intended)
    for step, (start, other_start) in enumerate(path, 1):
        for end, other_end in path[step:]:
            left, right = written[start:end], intended[other_start:other_end]
            if max(len(left), len(right)) > window:
                break
            if left != right:
                yield left, right


def fit_channel(pairs: Iterable[Pair], window: int = WINDOW) -> Replacements:
    slips: Counter[Pair] = Counter()
    meant: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for (written, intended), times in Counter(pairs).items():
        # A pair that is further apart is another word, not a misspelling.
        if OSA.distance(written, intended) <= max(2, len(intended) // 2):
            slips.update(dict.fromkeys(replacements_in(marked(written), marked(intended), window), times))
            words[marked(intended)] += times
    for word, count in words.items():
        for start in range(len(word)):
            for end in range(start, min(start + window, len(word)) + 1):
                meant[word[start:end]] += count
    replacements: dict[str, dict[str, float]] = defaultdict(dict)
    for (left, right), count in sorted(slips.items()):
        if count >= max(len(left), len(right), 2) - 1:
            score = math.log((count - 0.5) / (meant[right] + SMOOTHING))
            if score > -11:
                replacements[left][right] = round(score, 1)
    return dict(replacements)


def write_channel(code: str, replacements: Replacements) -> None:
    text = json.dumps(replacements, ensure_ascii=False, separators=(",", ":"))
    write_compressed(data_folder(code) / channel.FILE, text)

"""How often a document has each word, kept up to date from one version to the next."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Generic, TypeVar

Part = TypeVar("Part", bound=Hashable)


class WordCounts(Generic[Part]):
    """Only the parts that came or went since `previous` are counted again."""

    def __init__(
        self,
        parts: Iterable[Part],
        words_of: Callable[[Part], Mapping[str, int] | Iterable[str]],
        previous: "WordCounts[Part] | None",
    ) -> None:
        self._parts: Counter[Part] = Counter(parts)
        before: Counter[Part] = previous._parts if previous else Counter()
        changes: Counter[str] = Counter()
        for part in {part for part, _ in self._parts.items() ^ before.items()}:
            times = self._parts[part] - before[part]
            changes.update({word: times * count for word, count in Counter(words_of(part)).items()})
        self.counts: dict[str, int] = previous.counts.copy() if previous else {}
        for word, change in changes.items():
            if count := self.counts.pop(word, 0) + change:
                self.counts[word] = count
        self.total: int = (previous.total if previous else 0) + changes.total()
        self.changed = {word for word, change in changes.items() if change}


class NotedCounts(Mapping[str, int]):
    """Counts that note each word looked up in them, so that a result can be kept until one of those changes."""

    def __init__(self, counts: Mapping[str, int], noted: set[str]) -> None:
        self._counts = counts
        self._noted = noted

    def __getitem__(self, word: str) -> int:
        self._noted.add(word)
        return self._counts[word]

    def __contains__(self, word: object) -> bool:
        self._noted.add(str(word))
        return word in self._counts

    def get(self, word: str, default: int = 0) -> int:  # type: ignore[override]
        self._noted.add(word)
        return self._counts.get(word, default)

    def __iter__(self) -> Iterator[str]:
        raise TypeError("a result that read every word could never be kept")

    def __len__(self) -> int:
        raise TypeError("a result that read the number of words could never be kept")

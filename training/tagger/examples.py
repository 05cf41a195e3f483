"""A sentence with its errors labelled, as the tagger learns from it."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher

from eggcorn.model.tags import UNIT, Tag


@dataclass
class Example:
    text: str
    tags: dict[int, tuple[Tag, str]] = field(default_factory=dict)
    """By a unit's offset: its tag if that is not KEEP, and the right words."""
    missing: dict[int, str] = field(default_factory=dict)
    """By a unit's offset: the word that is missing before it."""

    def label(self, start: int, wrong: str, right: str) -> None:
        """Note that `wrong`, of one or two words, stands at `start` in place of `right`."""
        first, _, second = wrong.partition(" ")
        if not right:
            self.tags[start] = Tag.DELETE, ""
        elif not second:
            self.tags[start] = Tag.REPLACE, right
        elif first == right:
            self.tags[start + len(first) + 1] = Tag.DELETE, ""
        else:
            self.tags[start] = (Tag.DELETE if second.lower() == right.lower() else Tag.JOIN), ""


def aligned(wrong: str, right: str) -> Example | None:
    """Label a real sentence by its corrected form. None if an edit is more than the tags can say."""
    units, meant = list(UNIT.finditer(wrong)), UNIT.findall(right)
    example = Example(wrong)
    matcher = SequenceMatcher(None, [unit[0].lower() for unit in units], [word.lower() for word in meant], False)
    for change, first, last, new_first, new_last in matcher.get_opcodes():
        old, new = units[first:last], meant[new_first:new_last]
        if change == "equal":
            continue
        if change == "insert" and len(new) == 1 and first < len(units):
            example.missing[units[first].start()] = new[0]
        elif (len(old) == 1 and len(new) <= 2) or (len(old) == 2 and [old[0][0] + old[1][0]] == new):
            example.label(old[0].start(), " ".join(unit[0] for unit in old), " ".join(new))
        else:
            return None
    return example

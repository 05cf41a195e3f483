"""Confusion sets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ConfusionSet:
    members: tuple[str, ...]
    mu: float | None = None
    note: str | None = None

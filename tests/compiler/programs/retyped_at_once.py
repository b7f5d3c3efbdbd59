"""Annotated values whose type is not the one that mypy has at that place."""

from __future__ import annotations

import math
from dataclasses import dataclass


class Link:
    def __init__(self, weight: float | None, after: Link | None = None) -> None:
        self.weight = weight
        self.after = after


@dataclass
class Amount:
    size: float

    def halve(self) -> None:
        self.size /= 2


@dataclass
class Count(Amount):
    size: int


@dataclass
class Holder:
    held: object


def detach(link: Link) -> Link | None:
    link.after, old = None, link.after
    return old


def continued_fraction(number: float) -> list[int]:
    terms = []
    above, below = number, 1
    for _ in range(4):
        terms.append(int(above // below))
        above, below = below, above % below
    return terms


def flags(limit: int, either: bool | int) -> None:
    flag: int = 0
    flag = limit < 2 or 3
    kept: int = either
    joined = flag | False
    print(flag, kept, joined, flag & kept, flag ^ 1, flag + kept)


def spoil(items: list[object]) -> None:
    items[0] = "spoilt"


def narrowed_items(items: list[object], holder: Holder) -> None:
    if isinstance(items[0], int) and isinstance(holder.held, int):
        first, held = items[0], holder.held
        spoil(items)
        second = items[0]
        print(first, second, held)


def main() -> None:
    narrowed_items([True], Holder(True))
    link = Link(1, Link(2))
    old = detach(link)
    print(old.weight if old else None, link.after is None)
    link.weight = None
    link.weight, before = 2.5, link.weight
    print(before, link.weight, continued_fraction(math.pi))
    count = Count(3)
    count.halve()
    size = count.size
    print(size, size * 2, count)
    one: object = 2.0
    other: object = None
    one, other = True, one
    print(one, other)
    flags(1, True)
    flags(2, 5)

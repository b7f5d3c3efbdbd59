"""Dicts and sets, and tuples, enums and dataclasses as their keys."""

from dataclasses import dataclass
from enum import Enum
from typing import TypedDict


class Suit(Enum):
    RED = "r"
    BLACK = "b"


@dataclass(frozen=True, order=True)
class Cell:
    x: int
    y: int


@dataclass(frozen=True)
class Other:
    x: int
    y: int


@dataclass(frozen=True)
class Move:
    cells: tuple[Cell, ...]
    suit: Suit | None = None


@dataclass(frozen=True)
class Weight:
    grams: float


class Row(TypedDict):
    name: str
    size: int


class Thing:
    pass


def dicts() -> None:
    ages = {"b": 1, "a": 2, "b": 3}  # noqa: F601
    ages["c"] = ages.get("c", 0) + 1
    ages["a"] += 5
    print(ages, ages.get("z"), ages.setdefault("d", 4), ages.setdefault("d", 5), len(ages))
    print(ages.pop("b"), ages.pop("b", None), "a" in ages, 7 in ages.values(), "q" not in ages)
    ages["b"] = 0
    ages.update({"a": 1, "e": 2})
    ages.update([("f", 3)])
    ages |= {"g": 1}
    del ages["c"]
    print(list(ages), list(ages.values()), list(ages.items()), ages.popitem(), ages | {"a": 9})
    for name, age in ages.items():
        ages[name] = age * 2
    print({**ages, "a": 0}, dict(ages, z=1), dict(zip("ab", [1, 2])), dict.fromkeys("aba", 0))
    print(ages == dict(reversed(ages.items())), ages.copy() is ages, sorted(ages.keys()))
    groups: dict[int, list[str]] = {}
    for word in ["a", "bb", "c"]:
        groups.setdefault(len(word), []).append(word)
    row = Row(name="n", size=2)
    mixed: dict[int | str | None, int] = {1: 1, "1": 2, None: 3}
    print(groups, row, row["size"] + 1, mixed, mixed[None], {0.5: 1}[0.5])


def sets() -> None:
    left, right = {1, 2, 3, 3}, set(range(3, 6))
    print(sorted(left | right), sorted(left & right), sorted(left - right), sorted(left ^ right))
    print(left <= left, left < left, left > {1}, left == {3, 2, 1}, left.isdisjoint([9]))
    alias = left
    left |= {7}
    left -= {1}
    left &= {2, 3, 7}
    left ^= {3, 8}
    left.add(4)
    left.discard(99)
    left.remove(2)
    left.update([0, 1])
    print(sorted(alias), len(left), min(left), max(left), sum(left), left.issubset(range(9)))
    print(sorted({n % 3 for n in left}), any(n > 7 for n in left), sorted(left.union([20])))
    frozen = frozenset("abca")
    print(sorted(frozen), "a" in frozen, sorted({*frozen, "z"}), sorted(frozen.difference("a")))


def main() -> None:
    dicts()
    sets()
    grid = {(0, 1): "a"}
    grid[0, 1] += "b"
    grid[1, 0] = "c"
    print(grid, (1, 0) in grid, [(x, y) for x, y in grid])
    cells = {Cell(1, 2): "a", Cell(1, 2): "b"}
    cells[Cell(3, 4)] = "c"
    print(cells, cells[Cell(1, 2)], Cell(3, 4) in cells, cells.get(Cell(0, 0)))
    print(cells == {Cell(3, 4): "c", Cell(1, 2): "b"}, sorted({Cell(2, 1), Cell(1, 5), Cell(2, 1)}))
    both: set[Cell | Other] = {Cell(1, 1), Other(1, 1), Cell(1, 1)}
    moves = {Move((Cell(0, 0),), Suit.RED), Move((Cell(0, 0),), Suit.RED), Move(())}
    print(len(both), len(moves), Move(()) in moves, {(Cell(1, 1), 2): 3}[Cell(1, 1), 2])
    path = [Cell(0, 0), Cell(0, 1), Cell(0, 0)]
    path.remove(Cell(0, 1))
    print(Cell(0, 0) in path, path.count(Cell(0, 0)), path == [Cell(0, 0)] * 2, path[0] is path[1])
    seen = {Cell(n, n) for n in range(3000)}
    for n in range(6000):
        seen.discard(Cell(n * 2, n * 2))
    print(Weight(2) in {Weight(2.0)}, Weight(2.5) in {Weight(2)})
    thing = Thing()
    print(len(seen), Cell(1, 1) in seen, {thing: 1}[thing], Thing() in {thing}, {Suit.RED: 1})

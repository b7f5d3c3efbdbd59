"""Keys that are equal and yet differ: 1, 1.0 and True, enums' members, and objects."""

from collections import namedtuple
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

Pair = namedtuple("Pair", "x y")


class Level(IntEnum):
    LOW = 1


class Name(StrEnum):
    ANN = "ann"


@dataclass(frozen=True)
class Spot:
    x: float
    note: str = field(default="", compare=False)


class Room:
    def __init__(self, number, visits=0):
        self.number = number
        self.visits = visits

    def __eq__(self, other):
        return isinstance(other, Room) and self.number == other.number

    def __hash__(self):
        return self.number % 2

    def __repr__(self):
        return f"Room({self.number}, {self.visits})"


def holds(table, key):
    return key in table


def put(table, key):
    table[key] = "put"


def typed_tables() -> None:
    floats: set[float] = {1.0, 2.5}
    flags: dict[bool, str] = {True: "yes"}
    levels: dict[Level, str] = {Level.LOW: "low"}
    names: dict[Name, int] = {Name.ANN: 1}
    pairs: dict[tuple[int, bool], int] = {(2, False): 1}
    print(holds(floats, 1), holds(floats, True), holds(floats, 2), holds(flags, 1.0))
    print(holds(levels, 1), holds(names, "ann"), holds(pairs, (2.0, 0)), holds(pairs, Pair(2, 0)))
    numbers: dict[int, str] = {}
    put(numbers, True)
    numbers[1] = "one"
    print(1 in numbers, numbers[1], numbers.get(1), len(numbers), numbers)


def combined(left, right):
    print(left == right, left <= right, left > right, left.isdisjoint(right))
    for result in (left | right, left & right, left - right, left ^ right):
        print(sorted(result))
    print(sorted(left.intersection(sorted(right))), sorted(left.union([2.0, 9, 9.0])))
    left |= right
    left -= {2.0}
    print(sorted(left))


def mappings(left, right):
    print(left == right, left | right, {**right, **left}, dict.fromkeys([1, 1.0, True, 2]))
    left.update(right)
    print(left, left.keys() == right.keys())
    match left:
        case {1.0: found}:
            print(found)


def objects():
    first, second = Spot(1, "first"), Spot(1.0, "second")
    here, there = {first: 1}, {second: 2}
    print(here, there, here | there, next(iter(there)) is second, there[first], here == {second: 1})
    nested = {(first, 0): "a"}, {(second, False): "b"}
    print(nested, nested[0][second, 0.0], nested[0] | nested[1])
    old, new = {Room(1): 0, Room(3): 0}, {Room(1, 5): 0}
    for room in new:
        room.visits += 1
    new[Room(1, 9)] = 1
    print(old, new, Room(3) in old, Room(3) in new, len(set(old) & set(new)))
    for number in range(3000):
        passing = {Spot(number): number}
        assert passing[Spot(number)] == number
    print(here[Spot(True)])


def main():
    typed_tables()
    combined({1, 2}, {1.0, 2.0})
    combined({True, 2}, {1, 2.0, 3})
    combined({1.0, 2.0, 3.0}, {1})
    mappings({1: "a", 2: "b"}, {True: "a", 2.0: "b"})
    objects()

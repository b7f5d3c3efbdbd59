"""Values that are not what mypy concludes from a test, an override or an annotation."""

import operator
from collections.abc import Callable
from enum import IntEnum
from typing import Protocol


class Level(IntEnum):
    LOW = 1


class Door:
    def __init__(self) -> None:
        self.is_open = False

    def swing(self) -> None:
        self.is_open = True

    def knock(self) -> str:
        return self.creak() if isinstance(self, OldDoor) else "knock"


class OldDoor(Door):
    def creak(self) -> str:
        return "creak"


class Shape:
    def area(self) -> float:
        return 1.5


class Square(Shape):
    def area(self) -> int:
        return 2


class Sized(Protocol):
    def size(self) -> float: ...


class Crate:
    def size(self) -> int:
        return 3


def after_a_call() -> None:
    door = Door()
    if not door.is_open:
        door.swing()
        width = door.is_open and 2.5
        word = (door.is_open and "open") or 0
        print(width, word, sorted([2, 1]) if door.is_open else 0)
    best = None

    def visit(name: str) -> None:
        nonlocal best
        best = name

    visit("a")
    result = best or 0
    print(result)


def narrowed(value: object) -> None:
    if isinstance(value, int):
        print(value + 0, -value, abs(value))
    if isinstance(value, int | float):
        number = value
        print(number)


def matched(value: object) -> None:
    match value:
        case 1:
            one = value
            print(one)


def measures(shape: Shape, thing: Sized) -> None:
    print(shape.area(), thing.size())


def main() -> None:
    after_a_call()
    for value in (Level.LOW, True, 1.0):
        narrowed(value)
        matched(value)
    measures(Square(), Crate())
    print(Door().knock(), OldDoor().knock())
    seen: dict[float, int] = {}
    for key in [1.5, 2, 2.0, 3]:
        seen[key] = seen.get(key, 0) + 1
    operations: dict[str, Callable[[float, float], float]] = {"+": operator.add, "^": pow}
    print(seen, {key: 1 for key in [1, 2.5]}, operations["^"](5, 2))
    short = [1]
    print(short[:-2], short[3:], short[-4:], "ab"[:-3], "ab"[-5:], "abc"[2:1], "abc"[1:9])
    counted = [3, 1, 2, 1, 1, 3]
    counted.sort(key=lambda each: counted.count(each))
    distinct = list(set(counted))
    distinct.sort()
    print(counted, distinct, sorted(list(set(counted))), len([each for each in set(counted)]))

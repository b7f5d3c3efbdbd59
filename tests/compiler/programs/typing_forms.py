"""The many ways to annotate, and idioms that lean on them."""

from __future__ import annotations

import dataclasses
import typing
from collections.abc import Collection, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import Enum, auto, unique
from math import floor, pi
from typing import Any, Final, Literal, NoReturn, Optional, TypeGuard, TypeVar, Union, overload

__all__ = ["main"]

Number = TypeVar("Number", bound=float)
Either = TypeVar("Either", int, str)
Grid = typing.List[typing.List[int]]
Json: typing.TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
SIZE: Final = 3
LOW = HIGH = 2


@unique
class Key(Enum):
    A = auto()
    B = auto()

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def parse(cls, text: str) -> Key:
        for each in cls:
            if each.name == text:
                return each
        return cls.A


@dataclasses.dataclass
class Tree:
    value: int
    left: Optional[Tree] = None
    branches: list[Tree] = dataclasses.field(default_factory=list)

    def total(self) -> int:
        own = self.value + (self.left.total() if self.left else 0)
        return own + sum(each.total() for each in self.branches)


class Shape:
    __slots__ = ("size",)

    def __init__(self, size: int) -> None:
        self.size = size

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}({self.size})"

    def __iadd__(self, more: int) -> Shape:
        self.size += more
        return self

    def area(self) -> float:
        raise NotImplementedError


class Square(Shape):
    def __init__(self, size: int) -> None:
        Shape.__init__(self, size + 1)

    def area(self) -> float:
        return self.size**2


class Lazy:
    def __init__(self) -> None:
        self.value: int | None = None

    def load(self) -> None:
        self.value = 3

    def reload(self) -> str:
        self.value = None
        self.load()  # mypy goes on believing that the value is None.
        return f"{self.value} {self.value is None} {[self.value]}"


def clamp(value: Number, low: Number, high: Number) -> Number:
    return max(low, min(high, value))


def larger(left: Either, right: Either) -> Either:
    return left if left > right else right


@overload
def doubled(value: int) -> int: ...
@overload
def doubled(value: str) -> str: ...
def doubled(value: int | str) -> int | str:
    return value * 2 if isinstance(value, int) else value + value


def refuse(reason: str) -> NoReturn:
    raise RuntimeError(reason)


def is_int(value: object) -> TypeGuard[int]:
    return isinstance(value, int)


def holds(items: Collection[int], names: Mapping[str, int], unique: AbstractSet[int]) -> bool:
    return 1 in items and "a" in names and 2 in unique


def ends(items: Sequence[int], more: Iterable[int]) -> list[int]:
    return [items[0], *items[-1:], items.count(1), *sorted(more)]


def pick(mode: Literal["x", "y", "z"]) -> Union[int, str]:
    if mode == "x":
        return 1
    if mode == "y":
        return "s"
    refuse("no")


def weigh(data: Json) -> int:
    if isinstance(data, int):
        return data + len(str(data))
    if isinstance(data, list):
        return sum(weigh(each) for each in data)
    return sum(map(weigh, data.values())) if isinstance(data, dict) else 0


def unannotated(first, second=2):
    return [first, second] if first else []


def relay(action: typing.Callable[[], Any]) -> None:
    return action()


def main() -> None:
    grid: Grid = [[0] * SIZE for _ in range(SIZE)]
    grid[1][2] = 5
    grid[0][0] += 1
    print(grid, LOW, HIGH, floor(pi), Key.A, Key.parse("B"), repr(Key.A), Key.A in Key)
    print(Tree(1, Tree(2), [Tree(3)]).total(), Tree(1), Square(1), Square(1).area())
    shape = alias = Shape(1)
    shape += 2
    print(alias, Lazy().reload(), clamp(5, 1, 3), clamp(0.5, 1.0, 2.0), larger("a", "b"))
    print(doubled(2), doubled("a"), is_int(3), unannotated(1), pick("x"), pick("y"))
    print(holds({1: 0}, {"a": 1}, {2}), ends(range(1, 4), b"ba"), ends(b"\1\2", (3,)))
    print(weigh({"a": [True, 10, None]}), sum([[1], [2]], [0]), type(1) is int, type("") != str)
    relay(lambda: print("relayed", unannotated("")))
    anything: Any = 5
    known: int = anything
    print(known + 1, str(anything), anything == 5, divmod(7.5, 2), round(-0.5), 10**-2, abs(True))
    numbers = range(2, 10, 3)
    lists: dict[int, list[int]] = {key: [] for key in range(2)}
    lists[0] += [1]
    print(list(numbers), numbers[1], 5 in numbers, lists, list(reversed(lists)), len(lists.keys()))

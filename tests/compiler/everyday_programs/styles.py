"""Small pieces in the styles of textbooks and of answers on the web."""

from __future__ import annotations

import math
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, Optional, TypeVar

T = TypeVar("T")
MORSE = {"A": ".-", "B": "-...", " ": "/"}
REVERSED = {code: letter for letter, code in MORSE.items()}
WIDTH, HEIGHT = 3, 2
Matrix = list[list[float]]


class Mode(Enum):
    ON = auto()
    OFF = auto()


class Stack(Generic[T]):
    def __init__(self, limit: int = 10):
        self.items: list[T] = []
        self.limit = limit

    def __bool__(self) -> bool:
        return bool(self.items)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def push(self, item: T) -> None:
        if len(self.items) >= self.limit:
            raise OverflowError
        self.items.append(item)


@dataclass
class Cell:
    value: Any
    following: Optional[Cell] = None
    tags: dict = field(default_factory=dict)

    def __iter__(self) -> Iterator[Any]:
        cell: Cell | None = self
        while cell:
            yield cell.value
            cell = cell.following


def validate(number: int) -> int:
    if not isinstance(number, int):
        raise TypeError(f"Input value of [number={number}] must be an integer")
    if number < 0:
        raise ValueError("negative")
    return number


def mean(numbers: Sequence[float]) -> float:
    if not isinstance(numbers, (list, tuple)) or not all(
        isinstance(n, (int, float)) for n in numbers
    ):
        raise ValueError("not numbers")
    return sum(numbers) / len(numbers)


def bubble(items: list) -> list:
    for last in reversed(range(len(items))):
        for at in range(last):
            if items[at] > items[at + 1]:
                items[at], items[at + 1] = items[at + 1], items[at]
    return items


def flatten(nested: Iterable) -> Iterator:
    for each in nested:
        if isinstance(each, Iterable) and not isinstance(each, str):
            yield from flatten(each)
        else:
            yield each


def bisection(function: Callable[[float], float], low: float, high: float) -> float:
    while high - low > 10**-7:
        middle = (low + high) / 2
        low, high = (middle, high) if function(middle) < 0 else (low, middle)
    return low


def degrees(graph: dict[int, set[int]]) -> int:
    total = 0
    for node in graph:
        for other in graph[node]:
            if other > node:
                total += 1
    return total


def caesar(text: str, shift: int) -> str:
    letters = "abcdefghijklmnopqrstuvwxyz"
    return text.translate(str.maketrans(letters, letters[shift:] + letters[:shift], "!"))


def distances(graph: dict, start: str) -> dict:
    found, waiting = dict.fromkeys(graph, float("inf")), deque([start])
    found[start] = 0
    while waiting:
        node = waiting.popleft()
        for other in graph[node]:
            if found[other] == math.inf:
                found[other] = found[node] + 1
                waiting.append(other)
    del waiting
    return found


def attempt(function: Callable[..., object], *arguments: object) -> None:
    try:
        print(function(*arguments))
    except (TypeError, ValueError, OverflowError) as error:
        print(repr(error))


def main() -> None:
    for wrong in (3, 2.5, "x", -1, True):
        attempt(validate, wrong)
    for numbers in ([1, 2.5], (1,), "ab", None):
        attempt(mean, numbers)
    print(bubble([3, 1.5, 2]), bubble(list("cab")), list(flatten([1, [2, ("ab", range(2))]])))
    print(round(bisection(lambda x: x * x - 2, 0, 2), 5), degrees({1: {2, 3}, 2: {1}, 3: set()}))
    print(caesar("hello!", 3), distances({"a": ["b"], "b": [], "c": []}, "a"), sys.maxsize)
    stack: Stack[bool] = Stack(1)
    stack.push(True)
    attempt(stack.push, False)
    print(stack != stack, list(Cell(1, Cell("b"))), Cell(1))
    print([each.name for each in Mode], REVERSED["/"])
    matrix: Matrix = [[1, 2], [3, 4]]
    print([list(row) for row in zip(*matrix)], sum(True for row in matrix), WIDTH * HEIGHT)
    counts: dict[str, int] = {}
    counts.update(a=1)
    print(counts, "{} {} {a}".format(*"ab", **counts), max(*counts.values(), 0))


def ask() -> None:
    from timeit import timeit

    print(validate(int(input())), timeit("1"))


if __name__ == "__main__":
    ask()
    import doctest

    doctest.testmod()

"""Built-ins, classes and methods passed as functions, and spread arguments."""

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Box:
    size: int = 1

    def grown(self) -> int:
        return self.size + 1

    @classmethod
    def twice(cls, size: int) -> "Box":
        return cls(size * 2)

    @staticmethod
    def third(size: int) -> int:
        return size // 3

    def __call__(self, factor: int) -> int:
        return self.size * factor


def make(factory: Callable[[], Box], resize: Callable[[int], Box] | None = None) -> list[Box]:
    return [factory(), resize(4)] if resize else [factory()]


def main() -> None:
    on_ints: list[Callable[[int], int]] = [abs, Box.third, Box(5), math.isqrt, lambda n: n + 1]
    on_pairs: dict[str, Callable[[int, int], int]] = {"max": max, "gcd": math.gcd}
    print([each(9) for each in on_ints], [each(4, 6) for each in on_pairs.values()])
    print(make(Box), make(Box, Box), make(Box, Box.twice), list(map(Box, [1, 2])))
    found: list[int] = []
    kept, add = found, found.append
    found = [7]
    add(1)
    show: Callable[[object], str] = repr
    scores = {"a": 2, "b": 1}
    print(
        kept, found, show("a"), min(scores, key=scores.__getitem__), max(make(Box), key=Box.grown)
    )
    rows = [[1, 2, 3], [4, 5, 6]]
    print([list(column) for column in zip(*rows, strict=True)], list(zip(*rows[:0])))
    print("row", *rows[0], 2.0, *"ab", sep="-")
    print(*rows[:0])
    with_default = lambda factor=3: factor * len(found)
    print(with_default(), (lambda: 5)(), max(*(1, 5)))

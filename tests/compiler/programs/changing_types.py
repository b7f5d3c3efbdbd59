"""A variable with no annotation may hold one type after another."""

from dataclasses import dataclass

LATEST = 1
LATEST = "text"


@dataclass
class Point:
    x: int


def average(numbers: list[float]) -> float:
    total = 0
    for number in numbers:
        total += number
    print(total)
    return total / max(len(numbers), 1)


def parsed(value: str) -> int:
    value = int(value)
    return value // 2


def main() -> None:
    for each in [1, 2]:
        print(each / 2)
    for each in ["a"]:
        print(each * 2)
    for each in [True]:
        print(each)
    for each in [Point(1), (2,), 0.5]:
        print(each)
    best = None
    for number in [3, 9, 4]:
        if best is None or number > best:
            best = number
    size = 7
    size /= 2
    items = [1]
    items = ["a", *map(str, items)]
    nothing = []
    print(best, size, items, nothing, len(nothing), LATEST, parsed("9"))
    print(average([]), average([0.5, 2.0]))
    half = 1
    for _ in range(3):
        print(half, [half], half // 1)
        half = half / 2
    whole = 2.5
    whole = 3
    print(whole, whole // 2)

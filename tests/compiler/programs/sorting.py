"""Sorts are stable, also in reverse, and of equal items min and max give the first."""

from dataclasses import dataclass


@dataclass(order=True)
class Card:
    rank: int
    suit: str


class Version:
    def __init__(self, number: int, label: str) -> None:
        self.number = number
        self.label = label

    def __lt__(self, other: "Version") -> bool:
        return self.number < other.number

    def __repr__(self) -> str:
        return self.label


def last_digit(number: int) -> int:
    return number % 10


def main() -> None:
    numbers = [n * 37 % 101 - 50 for n in range(60)]
    print(sorted(numbers), sorted(numbers, key=last_digit), sorted(numbers, key=abs, reverse=True))
    print(sorted(numbers, key=lambda n: (n % 2 == 0, -n // 10)), sorted(numbers, key=str))
    numbers.sort(key=lambda n: n % 3, reverse=True)
    print(numbers, min(numbers, key=last_digit), max(numbers, key=last_digit))
    words = ["b", "B", "a", "ab", "A", "", "é", "Z", "10", "9"]
    print(sorted(words), sorted(words, key=str.lower), sorted(words, key=len), max(words))
    scores = {"x": 2, "y": 1, "z": 2}
    print(max(scores, key=lambda k: scores[k]), sorted(scores.items(), key=lambda p: -p[1]))
    cards = [Card(n % 4, "hs"[n % 2]) for n in range(9, 0, -1)]
    print(sorted(cards), max(cards), cards[0] <= cards[4], cards[0] > cards[1])
    versions = [Version(n % 3, f"v{n}") for n in range(20)]
    print(sorted(versions), sorted(versions, reverse=True), min(versions), max(versions))
    print(min(numbers[:0], default=None), max(3, 9, 4), min("b", "a"), max((1, 2), (1, 3)))
    print(sorted([2.5, 1, 2, 0.5]), sorted([True, False]), sorted([[2], [1, 5], []]))
    print(min(-3, 2, key=abs), sorted([(2, "b"), (1, "z"), (2, "a")]), sorted("hello"))

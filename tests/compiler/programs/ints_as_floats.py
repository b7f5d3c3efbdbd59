"""An int that stands where a float is declared stays an int."""

from collections.abc import Callable
from dataclasses import dataclass

RATE: float = 3


@dataclass
class Timing:
    delay: float
    scale: float = 1


class Tank:
    def __init__(self, level: float) -> None:
        self.level = level

    @property
    def spare(self) -> float:
        return 10 - self.level


def double(amount: float) -> float:
    return amount * 2


def nothing() -> float:
    return 0


def half_of(source: Callable[[], float]) -> float:
    return source() / 2


def main() -> None:
    total: float = 0
    print(total, RATE, RATE / 2, RATE // 2, double(2), double(2.0), nothing())
    total += 1
    print(total, isinstance(total, int), isinstance(total, float))
    total += 0.5
    print(total, Timing(2), Timing(2.0) == Timing(2), Tank(4).spare, Tank(4.5).spare)
    mixed = [1, 2.5, 3]
    print(mixed, [each * 2 for each in mixed], max(mixed), mixed[0] / 2, mixed[2] // 2)
    levels: list[float] = []
    levels.append(7)
    for level in levels:
        print(level, level / 2, f"{level} {level:.1f}")
    prices: dict[str, float] = {"tea": 2}
    print(prices, prices["tea"] / 4, prices.get("cake", 0), half_of(lambda: 3))
    print(max(1, 0.5), min(2.0, 2), 1 if total else 2.0, 3.0 in [3], 3 in [3.0], [1] == [1.0])
    print(3.0 in {3: 1}, 3.5 in {3}, 2 in {2.0}, (1, 2) == (1.0, 2.0), True in [1], 1 in {1: 0})

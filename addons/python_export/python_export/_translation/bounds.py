"""The least and the greatest value that an int can have. They let checks be left out."""

import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple

SMALLEST_INT = -(2**63)
LARGEST_INT = 2**63 - 1


class Bounds(NamedTuple):
    low: int
    high: int

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high

    def within(self, other: "Bounds") -> bool:
        return other.low <= self.low and self.high <= other.high

    @property
    def magnitude(self) -> int:
        return max(abs(self.low), abs(self.high))

    @property
    def clipped(self) -> "Bounds":
        """What is left once a check has ruled out an overflow."""
        return Bounds(*(min(max(end, SMALLEST_INT), LARGEST_INT) for end in self))


EVERY_INT = Bounds(SMALLEST_INT, LARGEST_INT)
EXACT_AS_FLOAT = Bounds(-(2**53), 2**53)
SIZE = Bounds(0, 2**48)  # No machine addresses more.
_AT_THE_CORNERS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<<": lambda number, count: number << min(max(count, 0), 64),
    ">>": lambda number, count: number >> min(max(count, 0), 64),
}


def spanning(parts: Iterable[Bounds]) -> Bounds:
    lows, highs = zip(*parts, strict=True)
    return Bounds(min(lows), max(highs))


def of_operation(left: Bounds, symbol: str, right: Bounds) -> Bounds:
    """The bounds of Python's result, which may go beyond 64 bits."""
    if operation := _AT_THE_CORNERS.get(symbol):
        corners = [operation(first, second) for first in left for second in right]
        return Bounds(min(corners), max(corners))
    naturals = [each.high for each in (left, right) if each.low >= 0]
    match symbol:
        case "%":
            return Bounds(min(right.low + 1, 0), max(right.high - 1, 0))
        case "//" if right.low >= 0:
            least = max(right.low, 1)
            return Bounds(min(left.low // least, 0), max(left.high // least, 0))
        case "//":
            return Bounds(-left.magnitude, left.magnitude)
        case "&" if naturals:
            return Bounds(0, min(naturals))
        case "&" | "|" | "^":
            limit = 1 << max(left.magnitude, right.magnitude).bit_length()
            return Bounds(0 if len(naturals) == 2 else -limit, limit - 1).clipped
    return EVERY_INT


def safe_operand(symbol: str, other: Bounds, *, is_left: bool) -> Bounds:
    """The operands for which `+`, `-` or `*` cannot overflow, whatever the other one is."""
    if symbol == "*":
        limit = LARGEST_INT // max(other.magnitude, 1)
        return Bounds(-limit, limit)
    if symbol == "+":
        return Bounds(SMALLEST_INT - other.low, LARGEST_INT - other.high).clipped
    if is_left:
        return Bounds(SMALLEST_INT + other.high, LARGEST_INT + other.low).clipped
    return Bounds(other.high - LARGEST_INT, other.low - SMALLEST_INT).clipped

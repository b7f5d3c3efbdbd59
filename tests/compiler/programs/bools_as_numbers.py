"""A bool stays a bool where an int or a float is declared."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    x: int
    y: int


class Piece:
    def __init__(self, x: int) -> None:
        self.x = x


def whole(x: int) -> int:
    return x


def real(x: float) -> float:
    return x


def main() -> None:
    print(Cell(True, 0), Piece(True).x, whole(True), Cell(1, 2).x + 1, real(True), real(2.5))
    n: int = False
    xs: list[int] = [True, 2]
    xs.append(False)
    d: dict[str, int] = {"a": True}
    print(n, xs, d, sum(xs), n + 1, [1, 2][True], max(True, 0), {1: 2}[True], [0, True])

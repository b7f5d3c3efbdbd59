"""Cells, directions and rooms. x runs right and y down."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]

MAX_SIDE = 200


class Direction(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def offset(self) -> Cell:
        if self is Direction.UP:
            return (0, -1)
        if self is Direction.DOWN:
            return (0, 1)
        return (-1, 0) if self is Direction.LEFT else (1, 0)


@dataclass(frozen=True)
class Room:
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Cell:
        return (self.x + self.width // 2, self.y + self.height // 2)


def neighbour(cell: Cell, direction: Direction) -> Cell:
    dx, dy = direction.offset
    return (cell[0] + dx, cell[1] + dy)


def distance(first: Cell, second: Cell) -> int:
    """Manhattan distance."""
    return abs(first[0] - second[0]) + abs(first[1] - second[1])

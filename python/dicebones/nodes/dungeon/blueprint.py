"""Chooses the piece of the castle kit for every cell of a map.

The choices depend on the map alone, so a resumed run looks as it did and no rule is touched.
"""

from dataclasses import dataclass

from dicebones.dungeon.grid import Cell
from dicebones.dungeon.level import FLOOR, NOTHING, WALL, Level

# A name is listed as often as it should turn up.
_PAVINGS = ["slab", "slab", "slab", "slab", "split", "split", "bond", "bond", "cracked", "mossy"]
_SCENERY = ["pines", "pines", "pines", "rocks", "rocks", "ruin"]
_SCENERY_COUNT = 56
_SCENERY_REACH = 9
_HANGING_SPACING = 3
# One step east, north, west and south: quarter turns anticlockwise, like the pieces' own.
_STEPS = [(1, 0), (0, -1), (-1, 0), (0, 1)]
# The sides on which each unturned piece joins another wall, as indices into _STEPS.
_JOINTS: dict[str, list[int]] = {
    "wall_post": [],
    "wall_end": [0],
    "wall_straight": [0, 2],
    "wall_corner": [0, 1],
    "wall_tee": [0, 1, 2],
    "wall_cross": [0, 1, 2, 3],
}


@dataclass(frozen=True)
class Piece:
    name: str
    x: int
    y: int
    quarter_turns: int = 0


class Blueprint:
    """What to build, and where, for one level."""

    def __init__(self, level: Level) -> None:
        self._level = level
        floor = level.cells(FLOOR)
        self._salt = sum(x * 31 + y for x, y in floor)
        self.floors = [self._paving(x, y) for x, y in floor]
        self.walls = [self._wall(x, y) for x, y in level.cells(WALL)]
        hooks = self._hooks()
        self.torches = [Piece("torch", x, y) for x, y in hooks[::2]]
        self.decor = [Piece("banner", x, y) for x, y in hooks[1::2]] + self._scenery()

    def _paving(self, x: int, y: int) -> Piece:
        noise = self._noise(x, y)
        return Piece("floor_" + _PAVINGS[noise % len(_PAVINGS)], x, y, noise // 64 % 4)

    def _wall(self, x: int, y: int) -> Piece:
        sides = [side for side, (dx, dy) in enumerate(_STEPS) if self._joins(x, y, dx, dy)]
        name, quarter_turns = _WALL_FOR_SIDES[_side_bits(sides, 0)]
        return Piece(name, x, y, quarter_turns)

    def _joins(self, x: int, y: int, dx: int, dy: int) -> bool:
        """Walls join where they line the same floor, so two rooms' walls never form a ladder."""
        if self._at(x + dx, y + dy) != WALL:
            return False
        return FLOOR in (
            self._at(x + dy, y + dx),
            self._at(x - dy, y - dx),
            self._at(x + dx + dy, y + dy + dx),
            self._at(x + dx - dy, y + dy - dx),
        )

    def _hooks(self) -> list[Cell]:
        """Well spaced stretches of wall whose inner face the camera sees."""
        hooks: list[Cell] = []
        for wall in self.walls:
            if wall.name != "wall_straight" or self._at(wall.x, wall.y + 1) != FLOOR:
                continue
            if not hooks or hooks[-1][1] != wall.y or wall.x - hooks[-1][0] >= _HANGING_SPACING:
                hooks.append((wall.x, wall.y))
        return hooks

    def _scenery(self) -> list[Piece]:
        pieces: list[Piece] = []
        for index in range(_SCENERY_COUNT):
            x = self._noise(index, -1) % (self._level.width + 2 * _SCENERY_REACH) - _SCENERY_REACH
            y = self._noise(index, -2) % (self._level.height + 2 * _SCENERY_REACH) - _SCENERY_REACH
            if self._is_out_in_the_open(x, y):
                pieces.append(Piece(_SCENERY[index % len(_SCENERY)], x, y, index % 4))
        return pieces

    def _is_out_in_the_open(self, x: int, y: int) -> bool:
        """A tree stands in front of what is north of it, so it needs more room on that side."""
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-2, -1, 0, 1)]
        return all(self._at(near_x, near_y) == NOTHING for near_x, near_y in around)

    def _at(self, x: int, y: int) -> str:
        if 0 <= y < self._level.height and 0 <= x < self._level.width:
            return self._level.rows[y][x]
        return NOTHING

    def _noise(self, x: int, y: int) -> int:
        mixed = (x * 374761393 + y * 668265263 + self._salt) & 0x7FFFFFFF
        mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0x7FFFFFFF
        return mixed ^ (mixed >> 16)


def _side_bits(sides: list[int], quarter_turns: int) -> int:
    return sum(1 << (side + quarter_turns) % 4 for side in sides)


_WALL_FOR_SIDES = {
    _side_bits(sides, quarter_turns): (name, quarter_turns)
    for name, sides in _JOINTS.items()
    for quarter_turns in range(4)
}

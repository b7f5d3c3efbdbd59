"""Chooses the piece of the castle kit for every cell of a map.

The choices depend on the map alone, so a resumed run looks as it did and no rule is touched.
"""

from dataclasses import dataclass

from dicebones.dungeon.grid import Cell, Room
from dicebones.dungeon.level import FLOOR, NOTHING, WALL, Level

# Rooms take these pavings in turn, and then the chequer. A name is listed as often as it turns up.
_PAVINGS = [
    ["slab", "slab", "slab", "slab", "split", "split", "cracked"],
    ["green", "green", "green", "green", "bond", "bond", "mossy"],
]
_CHEQUER = ["light_tile", "dark_tile"]
_SCENERY = ["pines", "pines", "pines", "rocks", "rocks", "ruin"]
_SCENERY_COUNT = 56
_SCENERY_REACH = 9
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
        floor, walls = level.cells(FLOOR), level.cells(WALL)
        self._salt = sum(x * 31 + y for x, y in floor)
        self._room_numbers = _number_rooms(level)
        self.floors = [self._paving(x, y) for x, y in floor]
        self.walls = [self._wall(x, y) for x, y in walls]
        self.torches: list[Piece] = []
        # Several of these may share a cell.
        self.decor = [Piece("wall_shade", x, y) for x, y in [*walls, level.exit]]
        self.decor += self._wall_tops(walls) + self._scenery()
        for room in level.rooms or [Room(0, 1, level.width, level.height - 1)]:
            self._furnish(room)

    def _paving(self, x: int, y: int) -> Piece:
        noise = self._noise(x, y)
        if self._is_in_a_room(x, y):
            style = max(self._room_numbers[y][x], 0) % (len(_PAVINGS) + 1)
            if style == len(_PAVINGS):
                return Piece("floor_" + _CHEQUER[(x + y) % 2], x, y)
            names = _PAVINGS[style]
            return Piece("floor_" + names[noise % len(names)], x, y, noise // 64 % 4)
        for dx, dy in (0, 1), (1, 0):
            is_narrow = self._at(x + dy, y + dx) == WALL and self._at(x - dy, y - dx) == WALL
            is_open = self._at(x + dx, y + dy) == FLOOR and self._at(x - dx, y - dy) == FLOOR
            meets_a_room = self._is_in_a_room(x + dx, y + dy) or self._is_in_a_room(x - dx, y - dy)
            if is_narrow and is_open and meets_a_room:
                return Piece("floor_doorway", x, y, dx)
        return Piece("floor_cobbles", x, y, noise % 2 * 2)

    def _is_in_a_room(self, x: int, y: int) -> bool:
        """On a map that lists no rooms, any floor that is two cells wide both ways is one."""
        if self._at(x, y) != FLOOR:
            return False
        if self._level.rooms:
            return self._room_numbers[y][x] >= 0
        return any(self._is_square(FLOOR, x - dx, y - dy) for dx in (0, 1) for dy in (0, 1))

    def _is_square(self, mark: str, x: int, y: int) -> bool:
        """Whether the four cells that have this one at their top left are all of a kind."""
        return all(self._at(x + dx, y + dy) == mark for dx in (0, 1) for dy in (0, 1))

    def _sides(self, mark: str, x: int, y: int) -> list[int]:
        return [side for side, (dx, dy) in enumerate(_STEPS) if self._at(x + dx, y + dy) == mark]

    def _wall(self, x: int, y: int) -> Piece:
        name, quarter_turns = _WALL_FOR_SIDES[_side_bits(self._sides(WALL, x, y), 0)]
        return Piece(name, x, y, quarter_turns)

    def _wall_tops(self, walls: list[Cell]) -> list[Piece]:
        """Thick walls are roofed as one. Only what faces the outside has battlements or a tower."""
        towers = self._towers(walls)
        pieces = [Piece("tower", x, y) for x, y in towers]
        for x, y in walls:
            if self._is_square(WALL, x, y):
                pieces.append(Piece("infill", x, y))
            if (x, y) not in towers:
                pieces += [Piece("battlement", x, y, side) for side in self._sides(NOTHING, x, y)]
        return pieces

    def _towers(self, walls: list[Cell]) -> list[Cell]:
        """Of the outer corners that point each of the four ways, the one that is furthest out."""
        towers: list[Cell] = []
        for dx, dy in (-1, -1), (1, -1), (-1, 1), (1, 1):
            corners = [
                (x * dx + y * dy, x, y)
                for x, y in walls
                if self._at(x + dx, y) == NOTHING
                and self._at(x, y + dy) == NOTHING
                and self._at(x - dx, y - dy) == FLOOR
            ]
            if corners:
                _, tower_x, tower_y = max(corners)
                towers.append((tower_x, tower_y))
        return towers

    def _furnish(self, room: Room) -> None:
        """A torch near the middle of the wall that faces the camera, and banners if they fit."""
        y, middle = room.y - 1, room.centre[0]
        hooks = [
            x
            for x in range(room.x, room.x + room.width)
            if self._at(x, y) == WALL and self._at(x, room.y) == FLOOR
        ]
        if not hooks:
            return
        torch = min(hooks, key=lambda x: abs(x - middle))
        self.torches.append(Piece("torch", torch, y))
        if torch - 1 in hooks and torch + 1 in hooks:
            self.decor += [Piece("banner", torch - 1, y), Piece("banner", torch + 1, y)]

    def _scenery(self) -> list[Piece]:
        pieces: dict[Cell, Piece] = {}
        for index in range(_SCENERY_COUNT):
            x = self._noise(index, -1) % (self._level.width + 2 * _SCENERY_REACH) - _SCENERY_REACH
            y = self._noise(index, -2) % (self._level.height + 2 * _SCENERY_REACH) - _SCENERY_REACH
            if self._is_out_in_the_open(x, y):
                pieces[x, y] = Piece(_SCENERY[index % len(_SCENERY)], x, y, index % 4)
        return list(pieces.values())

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


def _number_rooms(level: Level) -> list[list[int]]:
    """For each row, the index of the room that each cell is in, or -1."""
    rows = [[-1] * level.width for _ in range(level.height)]
    for number, room in enumerate(level.rooms):
        for row in rows[room.y : room.y + room.height]:
            row[room.x : room.x + room.width] = [number] * room.width
    return rows


def _side_bits(sides: list[int], quarter_turns: int) -> int:
    return sum(1 << (side + quarter_turns) % 4 for side in sides)


_WALL_FOR_SIDES = {
    _side_bits(sides, quarter_turns): (name, quarter_turns)
    for name, sides in _JOINTS.items()
    for quarter_turns in range(4)
}

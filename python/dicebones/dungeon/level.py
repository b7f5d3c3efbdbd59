"""The part of a dungeon that never changes during a run."""

from dicebones.dungeon.grid import Cell, Room

FLOOR = "."
WALL = "#"
NOTHING = " "


class Level:
    """`rows` is the map as game files spell it. `rooms` is empty for a hand-written one."""

    def __init__(self, rows: list[str], stairs: Cell, rooms: list[Room]) -> None:
        self.rows = rows
        self.exit = stairs
        self.rooms = rooms
        self.width = len(rows[0])
        self.height = len(rows)

    def is_floor(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] == FLOOR

    def cells(self, mark: str) -> list[Cell]:
        """Every FLOOR or every WALL cell, in reading order."""
        return [
            (x, y) for y in range(self.height) for x in range(self.width) if self.rows[y][x] == mark
        ]


def build_level(width: int, height: int, rooms: list[Room]) -> Level:
    """Dig the rooms, join each to the next, and put the stairs in the last."""
    marks = [NOTHING] * (width * height)
    areas = list(rooms)
    for index in range(1, len(rooms)):
        areas.extend(_corridor(rooms[index - 1].centre, rooms[index].centre))
    # Every wall goes up before any floor is dug, so that corridors open the rooms they cross.
    for area in areas:
        _fill(marks, width, Room(area.x - 1, area.y - 1, area.width + 2, area.height + 2), WALL)
    for area in areas:
        _fill(marks, width, area, FLOOR)
    rows = ["".join(marks[y * width : (y + 1) * width]) for y in range(height)]
    return Level(rows, rooms[-1].centre, rooms)


def _corridor(start: Cell, end: Cell) -> list[Room]:
    """The two legs of an L: horizontal first, then vertical."""
    start_x, start_y = start
    end_x, end_y = end
    return [
        Room(min(start_x, end_x), start_y, abs(end_x - start_x) + 1, 1),
        Room(end_x, min(start_y, end_y), 1, abs(end_y - start_y) + 1),
    ]


def _fill(marks: list[str], width: int, area: Room, mark: str) -> None:
    for y in range(area.y, area.y + area.height):
        for x in range(area.x, area.x + area.width):
            marks[y * width + x] = mark

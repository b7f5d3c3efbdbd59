"""Places rooms in a way that cannot fail.

Trying random places rarely fits nine rooms on the standard grid. So the rooms start at their
smallest on a lattice, where they are known to fit, and then slide and grow by valid steps only.
"""

from dicebones.core.rng import Rng
from dicebones.dungeon.grid import Direction, Room, distance
from dicebones.dungeon.tuning import GridTuning, RoomTuning

_STEPS_PER_SIZE = 10
_MAX_STEPS_PER_ROOM = 200


def room_capacity(grid: GridTuning, size: int) -> int:
    """How many square rooms fit, one cell apart and off the border."""
    return len(_lattice_line(grid.width, size)) * len(_lattice_line(grid.height, size))


def lattice_rooms(grid: GridTuning, size: int) -> list[Room]:
    """As many square rooms as fit, evenly spread, in reading order."""
    columns = _lattice_line(grid.width, size)
    return [Room(x, y, size, size) for y in _lattice_line(grid.height, size) for x in columns]


def place_rooms(rng: Rng, grid: GridTuning, tuning: RoomTuning) -> list[Room]:
    """Random rooms, of which the last is the furthest from the first."""
    low = tuning.min_size
    high = tuning.max_size
    lattice = lattice_rooms(grid, low)
    count = rng.between(tuning.min_count, tuning.max_count)
    plan = _Plan(grid, [lattice[index] for index in rng.sample(len(lattice), count)])
    sizes = [(rng.between(low, high), rng.between(low, high)) for _ in range(count)]
    directions = list(Direction)
    for _ in range(count * min(_STEPS_PER_SIZE * (high - low + 1), _MAX_STEPS_PER_ROOM)):
        index = rng.below(count)
        direction = directions[rng.below(len(directions))]
        if rng.below(2) == 0:
            plan.slide(index, direction)
        else:
            plan.grow(index, direction, sizes[index])
    return _furthest_last(plan.rooms)


def _lattice_line(length: int, size: int) -> list[int]:
    count = (length - 1) // (size + 1)
    span = length - 2 - size
    return [1 + span * index // max(count - 1, 1) for index in range(count)]


def _furthest_last(rooms: list[Room]) -> list[Room]:
    distances = [distance(room.centre, rooms[0].centre) for room in rooms]
    rooms.append(rooms.pop(distances.index(max(distances))))
    return rooms


class _Plan:
    """Rooms, and a map of who owns each cell, so that a step costs the same among many rooms."""

    def __init__(self, grid: GridTuning, rooms: list[Room]) -> None:
        self.rooms = rooms
        self._grid = grid
        self._taken = [False] * (grid.width * grid.height)
        for room in rooms:
            self._mark(room, True)

    def slide(self, index: int, direction: Direction) -> None:
        room = self.rooms[index]
        dx, dy = direction.offset
        if self._claim(_edge(room, dx, dy, 1), dx, dy):
            self._mark(_edge(room, -dx, -dy, 0), False)
            self.rooms[index] = Room(room.x + dx, room.y + dy, room.width, room.height)

    def grow(self, index: int, direction: Direction, size: tuple[int, int]) -> None:
        room = self.rooms[index]
        dx, dy = direction.offset
        width = room.width + abs(dx)
        height = room.height + abs(dy)
        if width <= size[0] and height <= size[1] and self._claim(_edge(room, dx, dy, 1), dx, dy):
            self.rooms[index] = Room(room.x + min(dx, 0), room.y + min(dy, 0), width, height)

    def _claim(self, strip: Room, dx: int, dy: int) -> bool:
        """Take a strip beside a room, if the cells beyond it, corners included, are free."""
        width = self._grid.width
        if not (0 < strip.x < width - 1 and 0 < strip.y < self._grid.height - 1):
            return False
        for y in range(strip.y + dy - abs(dx), strip.y + dy + strip.height + abs(dx)):
            for x in range(strip.x + dx - abs(dy), strip.x + dx + strip.width + abs(dy)):
                if self._taken[y * width + x]:
                    return False
        self._mark(strip, True)
        return True

    def _mark(self, area: Room, taken: bool) -> None:
        for y in range(area.y, area.y + area.height):
            for x in range(area.x, area.x + area.width):
                self._taken[y * self._grid.width + x] = taken


def _edge(room: Room, dx: int, dy: int, beyond: int) -> Room:
    """The room's outermost row or column on one side, moved `beyond` cells outwards."""
    x = room.x + (room.width - 1 if dx > 0 else 0) + dx * beyond
    y = room.y + (room.height - 1 if dy > 0 else 0) + dy * beyond
    return Room(x, y, room.width if dx == 0 else 1, room.height if dy == 0 else 1)

"""Reads dungeon tuning, and accepts only what the generator is sure to satisfy."""

from dicebones.core._schema import read_fields
from dicebones.core.field import Field, reject_combination
from dicebones.dungeon.generator import fallback_level, spawn_cells
from dicebones.dungeon.rooms import room_capacity
from dicebones.dungeon.tuning import MAX_ACTORS as MAX_ACTORS
from dicebones.dungeon.tuning import MAX_POINTS as MAX_POINTS
from dicebones.dungeon.tuning import MAX_ROOMS as MAX_ROOMS
from dicebones.dungeon.tuning import DungeonTuning

# The start and the stairs are the centres of different rooms.
_MIN_ROOMS = 2


def read_dungeon_tuning(data: Field, base: DungeonTuning) -> DungeonTuning:
    """Lay `data` over `base`. Mistakes, other than unknown keys, go to `data.problems`."""
    data.lenient = True
    tuning = read_fields(data, base)
    rooms = tuning.rooms
    _check_range(data.get("rooms"), "count", rooms.min_count, rooms.max_count)
    _check_range(data.get("rooms"), "size", rooms.min_size, rooms.max_size)
    capacity = room_capacity(tuning.grid, rooms.min_size)
    _check_rooms_fit(data, tuning, capacity)
    if capacity >= _MIN_ROOMS:
        _check_actors_fit(data, tuning)
    return tuning


def _check_range(rooms: Field, name: str, low: int, high: int) -> None:
    if low > high:
        cause = f"min_{name} ({low}) must not be above max_{name} ({high})"
        reject_combination([rooms.get(f"min_{name}"), rooms.get(f"max_{name}")], cause)


def _check_rooms_fit(data: Field, tuning: DungeonTuning, capacity: int) -> None:
    grid = tuning.grid
    rooms = tuning.rooms
    if rooms.max_count > capacity:
        cause = (
            f"a {grid.width}x{grid.height} grid fits at most {capacity} rooms"
            f" of min_size {rooms.min_size}, but max_count is {rooms.max_count}"
        )
        reject_combination(_layout_fields(data), cause)


def _check_actors_fit(data: Field, tuning: DungeonTuning) -> None:
    level = fallback_level(tuning)
    enemies = tuning.enemies
    enemy_count = data.get("enemies").get("count")
    free = len(spawn_cells(level, 0))
    far = len(spawn_cells(level, enemies.min_spawn_distance))
    if enemies.count + tuning.potions.count > free:
        counts = [enemy_count, data.get("potions").get("count")]
        if tuning.potions.count > enemies.count:
            counts.reverse()
        cause = (
            f"enemies.count is {enemies.count} and potions.count is {tuning.potions.count},"
            f" but at most {free} in all are sure to fit in these rooms"
        )
        reject_combination(counts + _layout_fields(data), cause)
    elif enemies.count > far:
        culprits = [data.get("enemies").get("min_spawn_distance"), enemy_count]
        cause = (
            f"enemies.count is {enemies.count}, but at most {far} are sure to fit"
            f" at a min_spawn_distance of {enemies.min_spawn_distance}"
        )
        reject_combination(culprits + _layout_fields(data), cause)


def _layout_fields(data: Field) -> list[Field]:
    rooms = data.get("rooms")
    grid = data.get("grid")
    return [rooms.get("max_count"), rooms.get("min_size"), grid.get("width"), grid.get("height")]

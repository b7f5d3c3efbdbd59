"""Reads dungeon tuning, and accepts only what the generator is sure to satisfy."""

from dicebones.core.field import Field, reject_combination
from dicebones.dungeon.generator import fallback_level, spawn_cells
from dicebones.dungeon.grid import MAX_SIDE
from dicebones.dungeon.rooms import room_capacity
from dicebones.dungeon.tuning import (
    DungeonTiming,
    DungeonTuning,
    EnemyTuning,
    GridTuning,
    PlayerTuning,
    PotionTuning,
    RoomTuning,
)

MAX_ROOMS = 500
MAX_ACTORS = 2000
MAX_POINTS = 1_000_000

_MIN_SIDE = 3
# The start and the stairs are the centres of different rooms.
_MIN_ROOMS = 2


def read_dungeon_tuning(data: Field, base: DungeonTuning) -> DungeonTuning:
    """Lay `data` over `base`. Mistakes, other than unknown keys, go to `data.problems`."""
    data.lenient = True
    tuning = DungeonTuning(
        _read_grid(data.get("grid"), base.grid),
        _read_rooms(data.get("rooms"), base.rooms),
        _read_player(data.get("player"), base.player),
        _read_enemies(data.get("enemies"), base.enemies),
        _read_potions(data.get("potions"), base.potions),
        _read_timing(data.get("timing"), base.timing),
    )
    rooms = tuning.rooms
    _check_range(data.get("rooms"), "count", rooms.min_count, rooms.max_count)
    _check_range(data.get("rooms"), "size", rooms.min_size, rooms.max_size)
    capacity = room_capacity(tuning.grid, rooms.min_size)
    _check_rooms_fit(data, tuning, capacity)
    if capacity >= _MIN_ROOMS:
        _check_actors_fit(data, tuning)
    return tuning


def _read_grid(grid: Field, base: GridTuning) -> GridTuning:
    return GridTuning(
        grid.get("width").whole(_MIN_SIDE, MAX_SIDE, base.width),
        grid.get("height").whole(_MIN_SIDE, MAX_SIDE, base.height),
    )


def _read_rooms(rooms: Field, base: RoomTuning) -> RoomTuning:
    return RoomTuning(
        rooms.get("min_count").whole(_MIN_ROOMS, MAX_ROOMS, base.min_count),
        rooms.get("max_count").whole(_MIN_ROOMS, MAX_ROOMS, base.max_count),
        rooms.get("min_size").whole(1, MAX_SIDE, base.min_size),
        rooms.get("max_size").whole(1, MAX_SIDE, base.max_size),
    )


def _read_player(player: Field, base: PlayerTuning) -> PlayerTuning:
    return PlayerTuning(
        player.get("max_hp").whole(1, MAX_POINTS, base.max_hp),
        player.get("damage").whole(1, MAX_POINTS, base.damage),
    )


def _read_enemies(enemies: Field, base: EnemyTuning) -> EnemyTuning:
    return EnemyTuning(
        enemies.get("count").whole(0, MAX_ACTORS, base.count),
        enemies.get("hp").whole(1, MAX_POINTS, base.hp),
        enemies.get("damage").whole(0, MAX_POINTS, base.damage),
        enemies.get("min_spawn_distance").whole(0, 2 * MAX_SIDE, base.min_spawn_distance),
    )


def _read_potions(potions: Field, base: PotionTuning) -> PotionTuning:
    return PotionTuning(
        potions.get("count").whole(0, MAX_ACTORS, base.count),
        potions.get("heal").whole(0, MAX_POINTS, base.heal),
    )


def _read_timing(timing: Field, base: DungeonTiming) -> DungeonTiming:
    return DungeonTiming(
        step=timing.get("step").seconds(base.step),
        attack=timing.get("attack").seconds(base.attack),
        death=timing.get("death").seconds(base.death),
        health_bar=timing.get("health_bar").seconds(base.health_bar),
        message=timing.get("message").seconds(base.message),
        opening_message=timing.get("opening_message").seconds(base.opening_message),
        overlay_delay=timing.get("overlay_delay").seconds(base.overlay_delay),
    )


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

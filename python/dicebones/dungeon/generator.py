"""Makes the opening of a run."""

from dicebones.core.rng import Rng
from dicebones.dungeon.game import DungeonGame, Enemy
from dicebones.dungeon.grid import Cell, distance
from dicebones.dungeon.level import FLOOR, Level, build_level
from dicebones.dungeon.rooms import lattice_rooms, place_rooms
from dicebones.dungeon.tuning import DungeonTuning

_ATTEMPTS = 8


def generate(rng: Rng, tuning: DungeonTuning) -> DungeonGame:
    """A dungeon with exactly the enemies and potions that the tuning asks for."""
    level = _random_level(rng, tuning)
    lairs = _draw(rng, spawn_cells(level, tuning.enemies.min_spawn_distance), tuning.enemies.count)
    taken = set(lairs)
    free = [cell for cell in spawn_cells(level, 0) if cell not in taken]
    enemies = [Enemy(number, cell, tuning.enemies.hp) for number, cell in enumerate(lairs)]
    potions = _draw(rng, free, tuning.potions.count)
    return DungeonGame(tuning, level, level.rooms[0].centre, enemies, potions)


def spawn_cells(level: Level, min_distance: int) -> list[Cell]:
    """Floor cells at least this far from the start, but never the start or the stairs."""
    start = level.rooms[0].centre
    reach = max(min_distance, 1)
    return [
        cell for cell in level.cells(FLOOR) if cell != level.exit and distance(cell, start) >= reach
    ]


def fallback_level(tuning: DungeonTuning) -> Level:
    """The most rooms allowed, from corner to corner. Validation checks that all actors fit it."""
    lattice = lattice_rooms(tuning.grid, tuning.rooms.min_size)
    count = min(tuning.rooms.max_count, len(lattice))
    rooms = [lattice[index * (len(lattice) - 1) // (count - 1)] for index in range(count)]
    return build_level(tuning.grid.width, tuning.grid.height, rooms)


def _random_level(rng: Rng, tuning: DungeonTuning) -> Level:
    """Only a crowded tuning ever needs a second attempt."""
    grid = tuning.grid
    enemies = tuning.enemies
    for _ in range(_ATTEMPTS):
        level = build_level(grid.width, grid.height, place_rooms(rng, grid, tuning.rooms))
        if (
            len(spawn_cells(level, enemies.min_spawn_distance)) >= enemies.count
            and len(spawn_cells(level, 0)) >= enemies.count + tuning.potions.count
        ):
            return level
    return fallback_level(tuning)


def _draw(rng: Rng, cells: list[Cell], count: int) -> list[Cell]:
    return [cells[index] for index in rng.sample(len(cells), count)]

import random
import statistics
from itertools import combinations, pairwise, product

import pytest

from dicebones.core.field import Field
from dicebones.core.rng import MAX_SEED, Rng
from dicebones.dungeon.game import Outcome
from dicebones.dungeon.generator import fallback_level, generate
from dicebones.dungeon.grid import distance
from dicebones.dungeon.level import FLOOR, WALL
from dicebones.dungeon.rooms import lattice_rooms
from dicebones.dungeon.session import new_dungeon
from dicebones.dungeon.validator import read_dungeon_tuning
from tests.logic.support import STANDARD, finished, steps_to_exit


@pytest.fixture(scope="module")
def dungeons():
    return [generate(Rng(seed), STANDARD.dungeon) for seed in [*range(299), MAX_SEED]]


def span(first, second):
    return range(min(first, second), max(first, second) + 1)


def cells_of(room, margin=0):
    columns = range(room.x - margin, room.x + room.width + margin)
    return set(product(columns, range(room.y - margin, room.y + room.height + margin)))


def check_rooms(level, tuning):
    rooms, limits = level.rooms, tuning.rooms
    assert (level.width, level.height) == (tuning.grid.width, tuning.grid.height)
    assert limits.min_count <= len(rooms) <= limits.max_count
    for room in rooms:
        assert limits.min_size <= room.width <= limits.max_size
        assert limits.min_size <= room.height <= limits.max_size
        assert 0 < room.x < level.width - room.width
        assert 0 < room.y < level.height - room.height
    assert not any(cells_of(a, margin=1) & cells_of(b) for a, b in combinations(rooms, 2))
    distances = [distance(room.centre, rooms[0].centre) for room in rooms]
    assert distances[-1] == max(distances)


def check_map(level):
    floor = set().union(*map(cells_of, level.rooms))
    for (x1, y1), (x2, y2) in pairwise(room.centre for room in level.rooms):
        floor |= {(x, y1) for x in span(x1, x2)} | {(x2, y) for y in span(y1, y2)}
    around = {(x + dx, y + dy) for x, y in floor for dx, dy in product((-1, 0, 1), repeat=2)}
    assert set(level.cells(FLOOR)) == floor == set(steps_to_exit(level))
    assert set(level.cells(WALL)) == around - floor


def check_actors(game):
    tuning, level = game.tuning, game.level
    lairs = [enemy.cell for enemy in game.enemies]
    cells = [game.player, level.exit, *lairs, *game.potions]
    assert (game.player, level.exit) == (level.rooms[0].centre, level.rooms[-1].centre)
    assert (len(lairs), len(game.potions)) == (tuning.enemies.count, tuning.potions.count)
    assert len(set(cells)) == len(cells)
    assert all(level.is_floor(cell) for cell in cells)
    assert all(distance(cell, game.player) >= tuning.enemies.min_spawn_distance for cell in lairs)
    assert (game.hp, game.kills) == (tuning.player.max_hp, 0)
    assert all(enemy.hp == tuning.enemies.hp for enemy in game.enemies)


def check_dungeon(game):
    check_rooms(game.level, game.tuning)
    check_map(game.level)
    check_actors(game)


def accepted(data):
    field = Field(data, "", [])
    tuning = read_dungeon_tuning(field, STANDARD.dungeon)
    return None if field.problems else tuning


def random_tuning(draw):
    count, size = draw(2, 8), draw(1, 5)
    return {
        "grid": {"width": draw(3, 28), "height": draw(3, 28)},
        "rooms": {
            "min_count": count,
            "max_count": count + draw(-1, 6),
            "min_size": size,
            "max_size": size + draw(-1, 9),
        },
        "enemies": {"count": draw(0, draw(0, 80)), "min_spawn_distance": draw(0, draw(0, 40))},
        "potions": {"count": draw(0, draw(0, 60))},
    }


def test_every_standard_dungeon_is_valid(dungeons):
    for game in dungeons:
        check_dungeon(game)


def test_every_room_count_and_size_occurs(dungeons):
    rooms = [room for game in dungeons for room in game.level.rooms]
    assert {len(game.level.rooms) for game in dungeons} == {5, 6, 7, 8, 9}
    assert {room.width for room in rooms} == {room.height for room in rooms} == {3, 4, 5, 6}


def test_seeds_give_different_dungeons(dungeons):
    assert len({tuple(game.level.rows) for game in dungeons}) == len(dungeons)


def test_the_standard_lattice_is_three_by_three():
    corners = {(room.x, room.y) for room in lattice_rooms(STANDARD.dungeon.grid, 3)}
    assert corners == set(product((1, 6, 11), repeat=2))


def test_routes_and_danger_match_the_reference_figures(dungeons):
    routes = [steps_to_exit(game.level)[game.player] for game in dungeons]
    runs = [finished(new_dungeon(seed, STANDARD.dungeon)).game for seed in range(150)]
    assert statistics.median(routes) == pytest.approx(16, abs=1)
    assert statistics.mean(run.outcome is Outcome.ESCAPED for run in runs) == pytest.approx(
        0.72, abs=0.1
    )


def test_any_accepted_tuning_generates_a_valid_dungeon():
    draw = random.Random(1).randint
    tunings = [tuning for _ in range(600) if (tuning := accepted(random_tuning(draw)))]
    assert 150 < len(tunings) < 450
    for seed, tuning in enumerate(tunings):
        check_dungeon(generate(Rng(seed), tuning))


def test_the_most_crowded_tuning_still_gets_every_actor():
    most = max(count for count in range(150) if accepted({"enemies": {"count": count}}))
    tuning = accepted({"enemies": {"count": most}})
    games = [generate(Rng(seed), tuning) for seed in range(20)]
    assert most > 60
    for game in games:
        check_dungeon(game)


def test_a_demand_that_no_random_layout_meets_gets_the_fallback():
    tuning = accepted({"grid": {"width": 60}, "enemies": {"count": 1, "min_spawn_distance": 67}})
    game = generate(Rng(0), tuning)
    check_dungeon(game)
    assert game.level.rows == fallback_level(tuning).rows

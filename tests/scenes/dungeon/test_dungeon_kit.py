"""The castle kit and how its pieces are chosen. No engine is needed."""

import re
from itertools import product

import numpy as np
import pytest

from dicebones.core.rng import Rng
from dicebones.dungeon.generator import generate
from dicebones.dungeon.grid import Room
from dicebones.dungeon.level import FLOOR, WALL, Level
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.nodes.dungeon.blueprint import Blueprint
from dicebones.tools._art import dungeon_castle, dungeon_floors, dungeon_props
from dicebones.tools._paths import ROOT

KIT = dungeon_castle.pieces() | dungeon_floors.pieces()
LEVELS = [generate(Rng(seed), DungeonTuning()).level for seed in range(30)]
BLUEPRINTS = [Blueprint(level) for level in LEVELS]
SIDES = [(1, 0), (0, -1), (-1, 0), (0, 1)]


def open_ends(piece):
    """The sides of its cell that the piece's masonry reaches."""
    points = KIT[piece.name].turned(y=90 * piece.quarter_turns).points.reshape(-1, 3)
    masonry = points[points[:, 1] > 0.1][:, ::2]
    return {side for side in SIDES if (masonry @ side).max() > 0.49}


def named(pieces, name):
    return sorted((piece.x, piece.y) for piece in pieces if piece.name == name)


def test_walls_that_touch_are_joined():
    for blueprint in BLUEPRINTS[:10]:
        walls = {(wall.x, wall.y): wall for wall in blueprint.walls}
        for (x, y), wall in walls.items():
            assert open_ends(wall) == {(dx, dy) for dx, dy in SIDES if (x + dx, y + dy) in walls}


def test_back_to_back_walls_are_roofed_as_one_and_towers_stand_only_outside():
    rows = ["##########", "#...##...#", "##########"]
    decor = Blueprint(Level(rows, (1, 1), [])).decor
    assert named(decor, "tower") == sorted(product((0, 9), (0, 2)))
    assert named(decor, "infill") == [(4, 0), (4, 1)]
    assert (4, 1) not in named(decor, "battlement")


def test_a_generated_dungeon_has_at_most_four_towers_each_on_an_outer_corner():
    for level, blueprint in zip(LEVELS, BLUEPRINTS, strict=True):
        built = {*level.cells(FLOOR), *level.cells(WALL)}
        towers = named(blueprint.decor, "tower")
        assert 2 <= len(towers) <= 4
        assert all(sum((x + dx, y + dy) in built for dx, dy in SIDES) == 2 for x, y in towers)


@pytest.mark.parametrize("rooms", [[Room(1, 1, 2, 2), Room(7, 1, 2, 2)], []])
def test_rooms_corridors_and_doorways_have_their_own_floors(rooms):
    rows = ["##########", "#........#", "#..####..#", "##########"]
    floors = Blueprint(Level(rows, (1, 1), rooms)).floors
    assert named(floors, "floor_doorway") == [(3, 1), (6, 1)]
    assert named(floors, "floor_cobbles") == [(4, 1), (5, 1)]


def test_the_jambs_of_every_doorway_stand_against_walls():
    doorways = [
        (level, piece)
        for level, blueprint in zip(LEVELS, BLUEPRINTS, strict=True)
        for piece in blueprint.floors
        if piece.name == "floor_doorway"
    ]
    assert {piece.quarter_turns for _, piece in doorways} == {0, 1}
    for level, piece in doorways:
        assert [level.rows[piece.y + dy][piece.x + dx] for dx, dy in open_ends(piece)] == [WALL] * 2


def test_every_floor_of_the_kit_is_used():
    used = {piece.name for blueprint in BLUEPRINTS for piece in blueprint.floors}
    assert used == set(dungeon_floors.pieces())


@pytest.mark.parametrize("name", [name for name in KIT if name.startswith("wall")])
def test_no_wall_hides_the_feet_of_an_actor_behind_it(name):
    scene = (ROOT / "scenes/dungeon/dungeon.tscn").read_text()
    transform = re.search(r'name="Camera".*?Transform3D\((.*?)\)', scene, re.DOTALL)[1]
    back_x, back_y, back_z = map(float, transform.split(",")[2:9:3])
    away = np.array([-back_x, -back_z]) / back_y
    for turns, cell in product(range(4), [(0, 1), (1, 0), (1, 1)]):
        points = KIT[name].turned(y=90 * turns).points.reshape(-1, 3)
        above_floor = points[points[:, 1] > 0]
        hidden_ground = above_floor[:, ::2] + cell + above_floor[:, 1:2] * away
        assert (hidden_ground @ cell).min() > 0.12


def test_the_stairs_are_larger_than_a_tile():
    points = dungeon_props.pieces()["stairs"].points.reshape(-1, 3)
    assert np.ptp(points[:, ::2], axis=0).min() > 1.2

"""The castle kit and how its pieces are chosen. No engine is needed."""

import re
from itertools import product

import numpy as np
import pytest

from dicebones.core.rng import Rng
from dicebones.dungeon.generator import generate
from dicebones.dungeon.level import Level
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.nodes.dungeon.blueprint import Blueprint
from dicebones.tools._art import dungeon_castle, dungeon_props
from dicebones.tools._paths import ROOT

KIT = dungeon_castle.pieces()
BLUEPRINTS = [Blueprint(generate(Rng(seed), DungeonTuning()).level) for seed in range(30)]
SIDES = [(1, 0), (0, -1), (-1, 0), (0, 1)]


def open_ends(piece):
    """The sides of its cell that the piece's masonry reaches."""
    points = KIT[piece.name].turned(y=90 * piece.quarter_turns).points.reshape(-1, 3)
    masonry = points[points[:, 1] > 0.1][:, ::2]
    return {side for side in SIDES if (masonry @ side).max() > 0.49}


def test_every_wall_that_reaches_a_side_of_its_cell_is_met_there():
    for blueprint in BLUEPRINTS[:10]:
        ends = {(wall.x, wall.y): open_ends(wall) for wall in blueprint.walls}
        for (x, y), sides in ends.items():
            assert all((-dx, -dy) in ends[x + dx, y + dy] for dx, dy in sides)


def test_a_room_has_a_tower_at_each_corner_and_back_to_back_walls_stay_apart():
    rows = ["##########", "#...##...#", "##########"]
    walls = Blueprint(Level(rows, (1, 1), [])).walls
    towers = [(wall.x, wall.y) for wall in walls if wall.name != "wall_straight"]
    assert sorted(towers) == sorted(product((0, 4, 5, 9), (0, 2)))


def test_all_five_flagstones_are_used():
    used = {piece.name for blueprint in BLUEPRINTS for piece in blueprint.floors}
    assert used == {name for name in KIT if name.startswith("floor")}
    assert len(used) == 5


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

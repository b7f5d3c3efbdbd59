"""What moves, how, and for how long."""

from itertools import pairwise

import pytest

from dicebones.tools._paths import ROOT
from dicebones.tools._remote.ludo_view import cell, faults, node, perform, token
from tests.scenes.ludo.table import RED, game_file, position, set_up, status, watch

BODY = "Pivot/Spin/Paint/Body"
GLOW = ".get_node('%Paint').glow"


def pips_facing(direction):
    """Count the pips on a face of the model: dark or red polygons of 14 corners."""
    rows = [line.split() for line in (ROOT / "assets/ludo/models/die.obj").read_text().splitlines()]
    vertices = [[float(number) for number in row[1:]] for row in rows if row[0] == "v"]
    corners = [
        (x, y, z)
        for x, y, z, _, green, _ in vertices
        if green < 0.5 and x * direction[0] + y * direction[1] + z * direction[2] > 0.74
    ]
    return len(corners) / 14


@pytest.mark.parametrize("value", range(1, 7))
def test_the_die_tumbles_and_lands_on_the_roll(remote, value):
    set_up(remote, red=[0], dice=[value])
    up = node("Die/%Face/Cube") + ".global_basis.inverse() * Vector3(0, 1, 0)"
    perform(remote, "roll")
    assert len(set(watch(remote, up, 8))) == 8
    assert "Roll: -" in remote.texts()
    remote.settle()
    assert pips_facing(remote.eval(up)) == value


def test_a_token_hops_on_every_tile_of_its_way(remote):
    set_up(remote, red=[21], roll=5, opponent="human")
    perform(remote, 0)
    both = f"[{token(RED, 0)}.global_position, {token(RED, 0, BODY)}.global_position.y]"
    track, heights = zip(*watch(remote, both, 60), strict=True)
    assert max(heights) > 1
    for progress in range(22, 27):
        assert pytest.approx(position(remote, cell(RED, progress)), abs=0.01) in track


def test_legal_tokens_pulse_and_others_do_not(remote):
    set_up(remote, red=[3], roll=2)
    legal = watch(remote, token(RED, 0) + GLOW, 60)
    assert {after > before for before, after in pairwise(legal)} == {True, False}
    assert remote.eval(token(RED, 1) + GLOW) == 0


@pytest.mark.parametrize("is_reduced", [False, True])
def test_reduced_motion_leaves_out_all_but_slides(remote, is_reduced):
    remote.prefer(reduced_motion=is_reduced)
    set_up(remote, red=[26, 27, 27, 27], dice=[1])
    flourishes = [
        node("Die/%Tumble") + ".rotation",
        token(RED, 0, "Pivot") + ".position",
        token(RED, 0, "Pivot/Spin") + ".rotation",
        f"absf({token(RED, 0)}{GLOW} - 0.5) < 0.2",
        *(node(f"Effects/{name}") + ".visible" for name in ("Burst", "Sparks", "Petals")),
    ]
    seen = []
    for action in ("roll", 0):
        perform(remote, action)
        seen += watch(remote, f"[{', '.join(flourishes)}]", 60)
    assert [len(set(values)) > 1 for values in zip(*seen, strict=True)] == [not is_reduced] * 7
    assert "Game Over" in remote.texts()


def marked_tiles(remote):
    marks = remote.eval_all([cell(RED, tile) + ".material_overlay != null" for tile in range(24)])
    return [tile for tile, is_marked in enumerate(marks) if is_marked]


@pytest.mark.parametrize("runtime", ["python"])  # A compiled run would need an export of its own.
def test_the_scene_follows_the_tuning_file(launch, tmp_path):
    (tmp_path / "ludo.yaml").write_text("rules: {enter_roll: 1, safe_tiles: [3, 23]}")
    remote = launch(config=tmp_path)
    set_up(remote)
    assert marked_tiles(remote) == [3, 23]
    assert status(remote) == "Roll a 1 to leave home."


def test_a_save_marks_its_own_safe_tiles_until_a_restart(remote):
    remote.open(game_file() | {"tuning": {"rules": {"safe_tiles": [5]}}})
    assert marked_tiles(remote) == [5]
    remote.key("R")
    assert marked_tiles(remote) == [0, 6, 12, 18]


TIMED_SPELLS = {
    "die_roll": ({"red": [0], "dice": [1]}, "roll"),
    "hop": ({"red": [0], "roll": 1, "opponent": "human"}, 0),
    "capture": ({"red": [13], "green": [4], "roll": 3}, 0),
    "no_move_pause": ({"dice": [1]}, "roll"),
    "ai_roll_delay": ({"dice": [1, 1]}, "roll"),
    "ai_move_delay": ({"green": [0], "dice": [1, 1]}, "roll"),
    "celebration": ({"red": [26, 27, 27, 27], "roll": 1}, 0),
}


@pytest.mark.parametrize("key", TIMED_SPELLS)
def test_each_timing_value_sets_a_length(remote, key):
    start, action = TIMED_SPELLS[key]
    for seconds in (0, 2):
        timing = dict.fromkeys(TIMED_SPELLS, 0) | {key: seconds}
        remote.open(game_file(**start) | {"tuning": {"timing": timing}})
        remote.settle()
        perform(remote, action)
        if seconds:
            remote.seconds(seconds - 0.1)
            assert not remote.eval("game.is_settled()")
        remote.seconds(0.5)
        assert remote.eval("game.is_settled()")
        assert faults(remote) == []

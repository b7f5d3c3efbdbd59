"""What moves, how, and for how long."""

from itertools import groupby, pairwise

import pytest

from dicebones.tools._remote.dungeon_view import figures, node
from tests.scenes.dungeon.runs import (
    HALL,
    HEALTH_BAR,
    check,
    corridor,
    part,
    play,
    set_up,
    the,
    watch,
)


def animation(figure):
    return f"{part(figure, 'AnimationPlayer')}.assigned_animation"


def in_order(values):
    return [value for value, _ in groupby(values)]


def test_a_step_shows_on_the_next_frame_and_glides(remote):
    set_up(remote, HALL)
    adventurer = the(remote, "adventurer")
    remote.key("Right", frames=0)
    xs = [3.0, *watch(remote, f"{adventurer.node}.position.x", 9)]
    assert all(before < after for before, after in pairwise(xs))
    assert xs[-1] == 4


@pytest.mark.parametrize(
    ("row", "hp", "adventurers", "skeletons"),
    [
        ("@...s>", 20, ["step", "idle"], ["idle", "step", "idle"]),
        ("@s>", 20, ["attack", "idle", "hit", "idle"], ["idle", "hit", "attack", "idle"]),
        ("@s>", 2, ["attack", "idle", "death"], ["idle", "hit", "attack", "idle"]),
        ("@w>", 20, ["attack", "idle"], ["idle", "death"]),
    ],
    ids=["chase", "exchange", "death", "kill"],
)
def test_animations_play_in_order(remote, row, hp, adventurers, skeletons):
    set_up(remote, corridor(row), hp=hp)
    both = f"[{animation(the(remote, 'adventurer'))}, {animation(the(remote, 'skeleton'))}]"
    remote.key("Right", frames=0)
    assert list(map(in_order, zip(*watch(remote, both, 42), strict=True))) == [
        adventurers,
        skeletons,
    ]


def test_an_interrupted_animation_leaves_nothing_behind(remote):
    set_up(remote, corridor(".@s>"))
    adventurer = the(remote, "adventurer")
    pose = [
        f"{part(adventurer, 'Pivot')}.transform",
        f"{part(adventurer, 'Pivot')}.glow_colour",
    ]
    at_rest = remote.eval_all(pose)
    remote.key("Right", frames=27)
    assert all(now != before for now, before in zip(remote.eval_all(pose), at_rest, strict=True))
    play(remote, "up")
    for now, before in zip(remote.eval_all(pose), at_rest, strict=True):
        assert now == pytest.approx(before, abs=1e-4)


def test_only_the_skeleton_that_is_hit_flashes_and_looks_wounded(remote):
    set_up(remote, corridor("@s.....s>"))
    near, far = (figure for figure in figures(remote) if figure.kind == "skeleton")

    def looks(skeleton):
        shown = [f"{part(skeleton, name)}.visible" for name in ("Cracks", "Health", "ShieldArm")]
        flash = f"{part(skeleton, 'Pivot')}.glow_colour.r > 0.1"
        return remote.eval_all([*shown, flash])

    remote.key("Right", frames=9)
    assert looks(near) == [True, True, False, True]
    assert looks(far) == [False, False, True, False]
    assert remote.eval(f"{part(near, 'Fill')}.scale.x") == pytest.approx(2 / 5)


def test_a_resumed_run_shows_old_wounds(remote):
    set_up(remote, corridor("@..w>"))
    assert remote.eval(f"{part(the(remote, 'skeleton'), 'Cracks')}.visible")


def test_the_health_bar_eases(remote):
    set_up(remote, corridor("@s>"))
    remote.key("Right", frames=0)
    shares = [1.0, *watch(remote, f"{HEALTH_BAR}.ratio", 20)]
    drops = [before - after for before, after in pairwise(shares)]
    assert drops[0] > drops[5] > drops[10] > 0
    assert shares[-1] == pytest.approx(0.9)


def test_potions_hover_and_bob(remote):
    set_up(remote, corridor("@!>"))
    heights = watch(remote, f"{part(the(remote, 'potion'), 'Flask')}.global_position.y", 70)
    assert min(heights) > 0.3
    assert 0.05 < max(heights) - min(heights) < 0.2


def test_reduced_motion_keeps_the_figures_rigid(remote):
    remote.prefer(reduced_motion=True)
    set_up(remote, corridor("@.s.!>"))
    adventurer = the(remote, "adventurer")
    parts = [part(adventurer, name) for name in ("Pivot", "Torso", "SwordArm")]
    parts.append(f'{node("Cast/Potion")}.find_child("Pivot")')
    poses = []
    for _ in range(3):
        remote.key("Right", frames=0)
        poses += watch(remote, f"[{', '.join(f'{each}.transform' for each in parts)}]", 30)
        assert not remote.eval(f"{part(adventurer, 'Chips')}.emitting")
    for pose in poses:
        assert sum(pose, ()) == pytest.approx(sum(poses[0], ()), abs=1e-3)
    assert not remote.eval(f"{part(the(remote, 'stairs'), 'Motes')}.visible")
    check(remote)
    assert remote.report()["kills"] == 1

"""Whole runs and single turns, played with keys and checked against the rules."""

import pytest

from dicebones.dungeon.grid import Direction
from dicebones.tools._remote.dungeon_view import cells, faces, faults, figures, node, perform
from tests.scenes.dungeon.runs import (
    HALL,
    OPENING,
    SURROUNDED,
    check,
    corridor,
    game_file,
    generate,
    messages,
    play,
    said,
    set_up,
    the,
    widget,
)

# Seeds in which running straight for the stairs wins, and loses.
WON, LOST = 12, 6


def toward_the_stairs(report):
    """The first step of a shortest path."""
    floor = cells(report["map"], ".")
    queue, ways = [tuple(report["exit"])], {}
    for cell in queue:
        for direction in Direction:
            source = (cell[0] - direction.offset[0], cell[1] - direction.offset[1])
            if source in floor and source not in ways:
                ways[source] = direction
                queue.append(source)
    return ways[tuple(report["player"])]


def rush(remote):
    while not (report := remote.report())["outcome"]:
        direction = toward_the_stairs(report)
        play(remote, direction.value)
        assert faces(remote, the(remote, "adventurer"), direction.offset)
    return report


def test_a_new_run(remote):
    generate(remote, 7)
    assert faults(remote) == []
    assert remote.texts() == ["HP: 20/20", "Kills: 0", "Copy", "Seed: 7", "Menu", *OPENING]
    kinds = [figure.kind for figure in figures(remote)]
    assert [kinds.count(kind) for kind in ("skeleton", "potion")] == [6, 3]


def test_a_won_run(remote):
    generate(remote, WON)
    report = rush(remote)
    assert report["outcome"] == "escaped"
    assert report["kills"] > 0
    summary = ["Escaped!", f"Final kills: {report['kills']}", "A new run is ready. Press R."]
    assert remote.texts()[-7:] == [*summary, "Copy result", f"Seed: {WON}", "New Run (R)", "Menu"]
    assert the(remote, "adventurer").height > 0.2


def test_a_lost_run(remote):
    generate(remote, LOST)
    report = rush(remote)
    assert report["outcome"] == "died"
    assert report["kills"] > 0
    summary = ["You Died", f"Final kills: {report['kills']}", "Press R for a new run."]
    assert remote.texts()[-7:] == [*summary, "Copy result", f"Seed: {LOST}", "New Run (R)", "Menu"]


def test_the_comparison_notices_a_misplaced_model(remote):
    set_up(remote, corridor("@..s>"))
    skeleton = the(remote, "skeleton").node
    remote.eval_all([f"{skeleton}.translate(Vector3(-1, 0, 0))", f"{skeleton}.rotate_y(1.0)"])
    remote.eval(f"{node('Castle/Walls')}.set_cell_item(Vector3i(0, 0, 0), -1)")
    assert len(faults(remote)) == 3


@pytest.mark.parametrize(
    ("row", "action", "expected"),
    [
        ("@.>", "up", ["Blocked"]),
        ("@s>", "right", ["Hit!", "Ouch! -2 HP"]),
        ("@w>", "right", ["Hit!", "Enemy defeated!"]),
        ("@!s>", "right", ["+6 HP", "Ouch! -2 HP"]),
        ("@.>", "right", []),
    ],
)
def test_messages(remote, row, action, expected):
    set_up(remote, corridor(row), hp=10)
    play(remote, action)
    assert said(remote) == expected


def test_messages_stack_at_the_bottom_centre_and_then_go(remote):
    set_up(remote, HALL)
    upper, lower = (message.rect for message in messages(remote))
    assert 620 < upper.y < upper.bottom < lower.y
    assert [upper.centre[0], lower.centre[0]] == pytest.approx([640, 640], abs=1)
    remote.seconds(4)
    assert said(remote) == OPENING
    remote.seconds(1.1)
    assert said(remote) == []


def test_a_blocked_adventurer_neither_moves_nor_turns(remote):
    set_up(remote, corridor("@...>"))
    play(remote, "right", "up")
    assert faces(remote, the(remote, "adventurer"), (1, 0))


def test_the_overlay_is_centred_and_ends_the_run(remote):
    set_up(remote, corridor(".@>"))
    play(remote, "right")
    ended = remote.report()
    play(remote, "left")
    assert remote.report() == ended
    assert widget(remote, "Dialog").rect.centre == pytest.approx((640, 360), abs=1)
    remote.press("New Run (R)")
    check(remote)
    assert remote.report()["outcome"] is None


@pytest.mark.parametrize(("row", "title"), [("@>", "Escaped!"), ("@s>", "You Died")])
def test_a_finished_run_opens_on_its_overlay(remote, row, title):
    remote.open(game_file(corridor(row), hp=2, kills=4) | {"actions": ["right"]})
    check(remote)
    assert {title, "Final kills: 4"} <= set(remote.texts())


def test_keys_faster_than_the_animation_are_all_played_at_once(remote):
    set_up(remote, corridor("@!ws.....>"), hp=9)
    for _ in range(6):
        remote.key("Right", frames=0)
    report = remote.report()
    assert (report["player"], report["kills"]) == ([4, 1], 2)
    assert {f"HP: {report['hp']}/20", "Kills: 2"} <= set(remote.texts())
    check(remote)


@pytest.mark.parametrize("frames", [1, 3, 7])
def test_the_view_catches_up_at_any_pace(remote, frames):
    generate(remote, LOST)
    while not (report := remote.report())["outcome"]:
        remote.key(toward_the_stairs(report).value.title(), frames=frames)
    check(remote)


@pytest.mark.parametrize(
    ("sketch", "hp"),
    [(corridor("@w.s>"), 20), (corridor("@!s>"), 9), (corridor("@>"), 20), (SURROUNDED, 5)],
    ids=["kill", "potion", "escape", "death"],
)
@pytest.mark.parametrize("frames", [0, 5, 20, 70])
def test_restarting_during_anything_leaves_a_clean_new_run(remote, sketch, hp, frames):
    set_up(remote, sketch, hp=hp)
    remote.key("Right", frames=frames)
    remote.key("R")
    fresh = remote.report()
    assert faults(remote) == []
    remote.seconds(1.5)
    assert faults(remote) == []
    assert remote.report() == fresh
    texts = [text for text in remote.texts() if not text.startswith(("Seed", "Undo"))]
    assert texts == ["HP: 20/20", "Kills: 0", "Copy", "Menu", *OPENING]


def test_r_makes_another_dungeon_under_the_same_camera(remote):
    generate(remote, 7)
    view = [f"{node('Camera')}.{field}" for field in ("global_transform", "size")]
    before, camera = remote.report(), remote.eval_all(view)
    play(remote, toward_the_stairs(before).value)
    assert remote.eval_all(view) == camera
    remote.key("R")
    assert remote.report()["map"] != before["map"]
    assert remote.eval_all(view) == camera


def test_restarting_many_times_in_one_frame(remote):
    set_up(remote, SURROUNDED)
    for key in ["Up", "R", "R", "Left", "R"]:
        remote.key(key, frames=0)
    check(remote)


def test_leaving_in_the_middle_of_a_turn(remote):
    set_up(remote, SURROUNDED, hp=3)
    perform(remote, "up")
    remote.press("Menu")
    remote.seconds(1.5)
    assert remote.scene_name() == "Menu"

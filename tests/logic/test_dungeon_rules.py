import pytest

from dicebones.dungeon.events import Defeated, Died, EnemyStepped, Escaped, Hit, Hurt, Stepped
from dicebones.dungeon.grid import Direction
from dicebones.dungeon.messages import Message
from tests.logic.support import dungeon_file, opened, replayed


def after(actions, *picture, **keys):
    return replayed(dungeon_file(*picture, actions=actions.split(), **keys))


def enemy_cells(report):
    return [enemy[:2] for enemy in report["enemies"]]


def test_a_run_opens_with_two_messages():
    assert after("", "@>")["messages"] == [
        "New dungeon generated. Find the stairs!",
        "WASD / Arrows to move. R restarts.",
    ]


@pytest.mark.parametrize(
    ("action", "cell"), [("up", (1, 0)), ("down", (1, 2)), ("left", (0, 1)), ("right", (2, 1))]
)
def test_a_move_goes_one_cell_and_turns_the_player(action, cell):
    session = opened(dungeon_file("...", ".@.", "..>"))
    assert session.act(Direction(action)) == [Stepped(Direction(action), cell)]
    assert (session.game.player, session.game.facing) == (cell, Direction(action))
    assert session.messages == []


@pytest.mark.parametrize("action", ["up", "down", "left"], ids=["wall", "nothing", "off the map"])
def test_a_blocked_move_costs_no_turn(action):
    report = after(action, "###", "@1>", "   ")
    assert (report["player"], report["hp"], report["messages"]) == ([0, 1], 20, ["Blocked"])


def test_an_attack_wounds_and_is_answered():
    report = after("right", "@1>")
    assert (report["player"], report["enemies"], report["hp"]) == ([0, 0], [[1, 0, 2]], 18)
    assert report["messages"] == ["Hit!", "Ouch! -2 HP"]


def test_a_kill_turns_the_player_but_does_not_move_them():
    session = opened(dungeon_file("1@>"))
    session.act(Direction.LEFT)
    assert session.act(Direction.LEFT) == [Hit(Direction.LEFT, 0, 0), Defeated(0, 1)]
    game = session.game
    assert (game.player, game.facing, game.enemies, game.kills) == ((1, 0), Direction.LEFT, [], 1)
    assert session.report()["messages"] == ["Hit!", "Enemy defeated!"]


def test_an_enemy_keeps_its_number_when_another_falls():
    session = opened(dungeon_file("1@...2>"))
    session.act(Direction.LEFT)
    assert session.act(Direction.LEFT)[-1] == EnemyStepped(1, (3, 0))


@pytest.mark.parametrize(("before", "healed"), [(10, 16), (17, 20), (20, 20)])
def test_a_potion_is_drunk_even_at_full_health(before, healed):
    report = after("right", "@!>", hp=before)
    assert (report["hp"], report["potions"], report["messages"]) == (healed, [], ["+6 HP"])


def test_a_potion_is_drunk_before_enemies_strike():
    report = after("right", "@!1>", hp=1)
    assert (report["hp"], report["messages"]) == (5, ["+6 HP", "Ouch! -2 HP"])


def test_the_stairs_end_the_run_before_enemies_act():
    session = opened(dungeon_file("@>1", hp=1))
    assert session.act(Direction.RIGHT) == [Stepped(Direction.RIGHT, (1, 0)), Escaped(0)]
    assert session.report()["outcome"] == "escaped"


def test_each_blow_has_its_own_message():
    assert after("right", "2@1>")["messages"] == ["Hit!", "Ouch! -2 HP", "Ouch! -2 HP"]


def test_enemies_stop_when_the_player_dies():
    session = opened(dungeon_file("2@1.3>", hp=1))
    assert session.act(Direction.RIGHT)[1:] == [Hurt(0, 2, 0), Died(0)]
    report = session.report()
    assert (report["hp"], report["outcome"], enemy_cells(report)[2]) == (0, "died", [4, 0])


@pytest.mark.parametrize(
    ("picture", "cells"),
    [
        pytest.param([".@...", "...1>"], [[2, 1]], id="the longer axis: across"),
        pytest.param([".@", "..", "..", ">1"], [[1, 2]], id="the longer axis: up"),
        pytest.param([".@.", "...", ">.1"], [[1, 2]], id="a tie goes horizontal"),
        pytest.param([".@", ">1"], [[0, 1]], id="a diagonal neighbour steps, not strikes"),
        pytest.param([".@...", "..#1>"], [[3, 0]], id="the other axis when blocked"),
        pytest.param([".@#1", "...>"], [[3, 0]], id="never sideways"),
        pytest.param([".@.#.", "..#1>"], [[3, 1]], id="both ways blocked"),
        pytest.param([".@.12>"], [[2, 0], [3, 0]], id="into a cell just left"),
        pytest.param([".@.21>"], [[4, 0], [2, 0]], id="not into one still held"),
    ],
)
def test_how_enemies_chase(picture, cells):
    report = after("left", *picture)
    assert (enemy_cells(report), report["hp"]) == (cells, 20)


def test_enemies_cross_potions_and_stairs_and_take_nothing():
    report = after("left left", "..@.!>1")
    assert (enemy_cells(report), report["potions"], report["outcome"]) == ([[4, 0]], [[4, 0]], None)


def test_an_enemy_on_the_stairs_must_be_fought():
    file = dungeon_file("@>", actions=["right"] * 3)
    file["state"]["enemies"] = [[1, 0, 5]]
    assert (replayed(file)["kills"], replayed(file)["outcome"]) == (1, "escaped")


def test_numbers_in_messages_come_from_the_tuning():
    tuning = {"potions": {"heal": 9}, "enemies": {"damage": 4}}
    assert after("right", "@!1>", tuning=tuning)["messages"] == ["+9 HP", "Ouch! -4 HP"]


def test_a_translated_message_keeps_its_number():
    assert Message("+{amount} HP", 6).fill("{amount} PV de plus") == "6 PV de plus"


def test_playing_a_copy_leaves_the_original_alone():
    session = opened(dungeon_file("@!.1.2>", hp=9))
    before, twin = session.report(), session.game.copy()
    events = [twin.act(Direction.RIGHT) for _ in range(3)]
    assert session.report() == before
    assert events == [session.act(Direction.RIGHT) for _ in range(3)]

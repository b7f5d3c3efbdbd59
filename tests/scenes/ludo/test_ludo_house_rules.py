import json

import pytest

from dicebones.tools._remote.ludo_view import cell, node
from tests.scenes.habits import press_on_card
from tests.scenes.ludo.table import GREEN, RED, game_file, play, position, status

BOTH = {"tuning": {"rules": {"three_sixes": True, "blockades": True}}}


def set_up(remote, **start):
    remote.open(game_file(opponent="human", **start) | BOTH)
    remote.settle()


def fenced(remote):
    fences = [node(f"Board/{side}/Fences/Fence{n}") for side in ("Red", "Green") for n in (0, 1)]
    return [position(remote, fence) for fence in fences if remote.eval(f"{fence}.visible")]


def test_a_lost_third_six_is_told_also_after_leaving_between_the_sixes(remote, home):
    set_up(remote, dice=[6, 6, 6, 1])
    play(remote, "roll", 0, "roll", 0)
    remote.open_menu()
    press_on_card(remote, "ludo", "Continue")
    remote.settle()
    play(remote, "roll")
    assert status(remote) == "Red loses a third 6 in a row. Green to roll. Roll a 6 to leave home."


@pytest.mark.parametrize(
    ("start", "actions", "news"),
    [
        ({"red": [1], "green": [20], "dice": [6, 6, 6, 1, 2]}, ["roll", 0] * 2, "lost a third 6"),
        ({"red": [1], "green": [20, 14, 14], "dice": [2, 1, 2]}, [], "was blocked"),
    ],
)
def test_a_lost_roll_is_still_told_after_the_ais_turn(remote, start, actions, news):
    remote.open(game_file(**start) | BOTH)
    remote.settle()
    play(remote, *actions, "roll")
    assert status(remote) == f"Red {news}. Green moved 1. Your turn to roll."
    remote.open_menu()
    assert "Saved: against Classic AI, house rules" in remote.texts()


def test_a_blockade_is_fenced_and_told_while_it_stands(remote):
    set_up(remote, red=[1, 3], green=[14, 16, 17], dice=[2, 3, 1, 1])
    assert fenced(remote) == []
    play(remote, "roll", 0)
    assert fenced(remote) == [position(remote, cell(RED, 3))]
    play(remote, "roll")
    assert status(remote) == "Green rolled a 3. A blockade is in the way. Choose a piece to move."
    assert remote.report()["legal"] == [1, 2]
    play(remote, 1, "roll", 0)
    assert fenced(remote) == []


def test_a_loaded_game_shows_both_sides_blockades(remote):
    set_up(remote, red=[3, 3, 6, 6], green=[2, 2, 4, 4])
    closed = [cell(RED, 3), cell(GREEN, 2), cell(GREEN, 4)]
    assert fenced(remote) == [position(remote, each) for each in closed]


def test_the_players_switches_reach_a_new_game_and_not_the_saved_one(remote, home):
    def saved_rules():
        return json.loads((home / "ludo.json").read_text())["tuning"]["rules"]

    remote.open_menu()
    press_on_card(remote, "ludo", "New Game")
    play(remote, "roll")
    remote.open_menu()
    for text in ("Rules", "Blockades", "Close"):
        remote.press(text)
        remote.frames(30)
    assert "Rules +1" in remote.texts()
    press_on_card(remote, "ludo", "Continue")
    assert "blockades" not in saved_rules()
    remote.key("R")
    remote.settle()
    assert (saved_rules()["blockades"], "three_sixes" in saved_rules()) == (True, False)

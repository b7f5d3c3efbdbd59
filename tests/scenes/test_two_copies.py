"""Two copies of the game on one folder. Neither overwrites what it has not seen."""

import functools
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from dicebones.tools._remote.client import connect
from tests.scenes.dungeon.runs import HALL, corridor, game_file
from tests.scenes.habits import breathe, files, play, position, press_on_card, saved, start

CAUGHT_UP = "This game went on in another window. You now see it as it stands."


@pytest.fixture(scope="module")
def other_copies():
    """By folder, a second game that runs on it."""
    with ExitStack() as stack:
        yield functools.cache(lambda home: stack.enter_context(connect(exported=True, home=home)))


@pytest.fixture
def other(other_copies, home):
    remote = other_copies(home)
    remote.open_menu()
    remote.focus(True)
    remote.eval('root.get_node("Notices").hide()')
    return remote


def join(remote, game):
    remote.open_menu()
    press_on_card(remote, game, "Continue")


@pytest.mark.parametrize("game", ["ludo", "dungeon"])
@pytest.mark.parametrize(
    "wake",
    [
        pytest.param(lambda remote: play(remote, 1), id="by a move"),
        pytest.param(lambda remote: remote.focus(True), id="by the focus"),
    ],
)
def test_the_older_copy_catches_up_and_says_so(remote, home, other, game, wake):
    start(remote, game)
    join(other, game)
    play(other, 3)
    newest = files(home)
    wake(remote)
    assert files(home) == newest
    assert position(remote) == position(other)
    assert CAUGHT_UP in remote.texts()


def test_a_restart_in_the_older_copy_keeps_the_newer_game(remote, home, other):
    start(remote, "dungeon")
    join(other, "dungeon")
    play(other, 3)
    remote.key("R")
    remote.key("U")
    assert position(remote) == position(other)


def test_a_game_that_ended_elsewhere_is_not_brought_back_to_life(remote, home, other):
    remote.open(game_file(corridor("@.>")))
    join(other, "dungeon")
    other.key("Right")
    other.key("Right")
    remote.key("Right")
    remote.settle()
    assert list(files(home)) == ["last-dungeon.json"]
    assert {"Escaped!", CAUGHT_UP} <= set(remote.texts())


def test_each_copy_changes_only_the_setting_that_it_was_asked_to(remote, home, other):
    for copy, switch in [(other, "Sound"), (remote, "Reduced motion")]:
        copy.press("Settings", frames=4)
        breathe(copy)
        copy.press(switch)
    settings = json.loads((home / "settings.json").read_text())
    assert (settings["sound"], settings["reduced_motion"]) == (False, True)
    assert not remote.eval('game.find_child("Sound").button_pressed')


def test_playing_at_the_same_time_tears_nothing_and_loses_no_step(remote, home, other):
    remote.open(game_file(HALL))
    join(other, "dungeon")

    def pace(copy):
        """Return how many steps the copy took, not counting those at which it caught up."""
        taken = 0
        for step in range(150):
            copy.key("Up" if step % 2 else "Down", frames=0)
            taken += not copy.eval('root.get_node("Notices").visible')
            assert "cannot be saved" not in copy.eval('root.get_node("Notices/%Text").text')
            copy.eval('root.get_node("Notices").hide()')
        return taken

    with ThreadPoolExecutor() as threads:
        players = [threads.submit(pace, copy) for copy in (remote, other)]
        while not all(player.done() for player in players):
            saved(home, "dungeon")
    steps = sum(player.result() for player in players)
    assert len(saved(home, "dungeon")["history"]["played"]) == steps >= 150

"""Presses that were meant for the browser, another program or the screen before."""

import pytest

from dicebones.tools._remote.link import EngineError
from tests.scenes.habits import PAD_Y, breathe, button, files, position, start
from tests.scenes.ludo.table import set_up

in_both_games = pytest.mark.parametrize("game", ["ludo", "dungeon"])
KEYS = ["R", "U", "S", "D", "Left", "1", "Space", "Enter", "Escape"]


@pytest.mark.parametrize("modifier", ["ctrl", "alt", "meta"])
@pytest.mark.parametrize("phase", ["dungeon", "roll", "choose"])
def test_a_shortcut_is_no_action(remote, home, phase, modifier):
    if phase == "dungeon":
        start(remote, "dungeon")
    else:
        set_up(remote, red=[3], roll=2 if phase == "choose" else None)
    before = position(remote), files(home)
    for key in KEYS:
        remote.key(key, holding=modifier, frames=2)
    assert (position(remote), files(home)) == before


def test_shift_and_caps_lock_players_still_move(remote):
    start(remote, "dungeon", actions=0)
    remote.key("R", holding="shift")
    assert "Seed: 11" not in remote.texts()


@in_both_games
def test_a_gamepad_is_heard_only_with_the_focus(remote, home, game):
    start(remote, game)
    before = files(home)
    remote.focus(False)
    remote.pad_button(PAD_Y)
    remote.pad_axis(0, 1)
    remote.pad_axis(0, 0)
    assert files(home) == before
    remote.focus(True)
    remote.pad_button(PAD_Y)
    assert files(home) != before


@pytest.mark.parametrize("gap", [0, 1, 6, 20])
def test_a_double_tap_does_not_reach_the_next_screen(remote, home, gap):
    """Nothing need lie under it by chance: the next screen's button is tapped where it is."""
    remote.resize(750, 340, pixel_ratio=3, touch=True)
    start(remote, "ludo")
    before = files(home)
    menu, restart = button(remote, "Menu"), button(remote, "Restart")
    remote.open_menu()
    for first, scene in [(button(remote, "Continue"), "Ludo"), (menu, "Menu")]:
        remote.tap(first, frames=gap)
        if scene == "Ludo" and gap:
            move_button(remote, restart, first)
        elif gap:
            move_button(remote, button(remote, "New Game"), first)
        remote.tap(first, frames=3)
        assert (remote.scene_name(), files(home)) == (scene, before)
        breathe(remote)


def move_button(remote, place, target):
    (found,) = [w for w in remote.controls() if w.kind == "Button" and w.rect.centre == place]
    x, y = target
    node = f'root.get_node("{found.path}")'
    remote.eval_all(
        [f"{node}.set_as_top_level(true)", f"{node}.set_position(Vector2({x - 20}, {y - 20}))"]
    )


def test_a_later_tap_in_the_same_place_counts(remote, home):
    start(remote, "ludo")
    remote.open_menu()
    place = button(remote, "Continue")
    remote.tap(place, frames=3)
    move_button(remote, button(remote, "Restart"), place)
    breathe(remote)
    remote.tap(place)
    assert "Seed: 11" not in remote.texts()


def test_a_double_press_of_enter_does_not_also_roll(remote, home):
    remote.key("Enter", frames=6)
    remote.key("Enter", frames=6)
    remote.settle()
    assert "Roll: -" in remote.texts()


@pytest.mark.parametrize("screen", ["ludo", "dungeon", "How to Play"])
def test_a_back_that_arrives_twice_goes_back_once(remote, screen):
    if screen == "How to Play":
        remote.open_menu()
        remote.press(screen, frames=3)
    else:
        start(remote, screen, actions=0)
    remote.go_back(frames=1)
    remote.go_back(frames=3)
    assert remote.scene_name() == "Menu"
    assert "Close" not in remote.texts()


def test_back_in_the_menu_quits(launch):
    remote = launch()
    remote.go_back(frames=0)
    with pytest.raises(EngineError, match="stopped"):
        remote.frames(5)

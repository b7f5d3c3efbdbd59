import json
from itertools import combinations

import pytest

from dicebones.tools._remote.widgets import Rect
from tests.scenes.habits import press_on_card, start, type_seed

SCREENS = [
    (1920, 1080, 1, (0, 0, 0, 0)),
    (1280, 720, 1, (0, 0, 0, 0)),
    (1024, 768, 2, (0, 24, 0, 20)),
    (844, 390, 3, (47, 0, 47, 21)),
    (390, 844, 3, (0, 47, 0, 34)),
    (360, 640, 2, (0, 24, 0, 0)),
    (320, 568, 2, (0, 0, 0, 0)),
    (750, 340, 3, (0, 0, 0, 0)),
    (568, 270, 2, (0, 0, 0, 0)),
]
PAD_A, PAD_B, PAD_START, PAD_DOWN = 0, 1, 6, 12


@pytest.fixture
def menu(remote):
    remote.open_menu()
    return remote


@pytest.fixture
def full_menu(remote):
    """With a game to continue on each card, and an earlier one."""
    remote.open({"format": 1, "game": "dungeon", "seed": 2_147_483_647, "actions": ["up"]})
    remote.key("R")
    if not remote.eval('root.get_node("Storage").read("ludo.json")'):
        start(remote, "ludo", actions=0)
    remote.open_menu()
    return remote


def main_button(remote, card):
    return remote.eval(f'game.get_node("%{card}Card").main_button().text')


@pytest.mark.parametrize("game", ["Ludo", "Dungeon"])
@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda remote: remote.key("Escape"), id="escape"),
        pytest.param(lambda remote: remote.press("Menu"), id="button"),
        pytest.param(lambda remote: remote.pad_button(PAD_START), id="gamepad"),
        pytest.param(lambda remote: remote.go_back(), id="android back"),
    ],
)
def test_a_game_opens_from_the_menu_and_returns_to_it(menu, game, leave):
    press_on_card(menu, game, "New Game")
    assert menu.scene_name() == game
    leave(menu)
    menu.frames(2)
    assert menu.scene_name() == "Menu"


def test_a_typed_seed_opens_that_dungeon(menu):
    type_seed(menu, "42")
    menu.key("Enter", frames=3)
    typed = menu.report()
    menu.open({"format": 1, "game": "dungeon", "seed": 42})
    assert typed == menu.report()


@pytest.mark.parametrize("by_gamepad", [False, True])
def test_a_bad_seed_is_explained_until_dismissed(menu, by_gamepad):
    type_seed(menu, "X")
    press_on_card(menu, "Dungeon", "New Game")
    assert menu.scene_name() == "Menu"
    assert "A seed is a whole number from 0 to 2147483647." in menu.texts()
    if by_gamepad:
        menu.pad_button(PAD_B)
    else:
        menu.press("OK")
    assert "OK" not in menu.texts()


def test_after_a_bad_seed_the_field_takes_a_good_one_and_the_error_goes(menu):
    type_seed(menu, "X")
    menu.key("Enter", frames=3)
    assert "OK" in menu.texts()
    menu.key("7")
    menu.key("Enter", frames=3)
    assert "Seed: 7" in menu.texts()
    assert "OK" not in menu.texts()


def test_a_seeds_error_does_not_follow_the_player_into_a_game(menu):
    type_seed(menu, "X")
    menu.key("Enter", frames=3)
    press_on_card(menu, "Ludo", "New Game")
    assert (menu.scene_name(), "OK" in menu.texts()) == ("Ludo", False)


def test_the_main_button_is_the_one_that_heeds_the_choice(remote):
    start(remote, "ludo", actions=0)
    start(remote, "dungeon", actions=0)
    remote.open_menu()
    assert [main_button(remote, card) for card in ("Ludo", "Dungeon")] == ["Continue"] * 2
    remote.press("Master AI")
    type_seed(remote, "4")
    assert [main_button(remote, card) for card in ("Ludo", "Dungeon")] == ["New Game"] * 2
    remote.key("Backspace")
    remote.press("Classic AI")
    assert [main_button(remote, card) for card in ("Ludo", "Dungeon")] == ["Continue"] * 2


def test_the_help_tells_of_the_six_the_seed_and_undo(menu):
    menu.press("How to Play")
    text = " ".join(menu.texts())
    assert all(part in text for part in ("needs a 6 to leave home", "A seed is", "undo"))


def test_the_menu_works_with_a_gamepad_alone(menu):
    menu.pad_button(PAD_DOWN)
    menu.pad_button(PAD_A, frames=2)
    assert "Close" in menu.texts()
    menu.pad_button(PAD_A, frames=2)
    assert "Close" not in menu.texts()


def test_escape_and_back_close_a_dialog(menu):
    for close in (lambda: menu.key("Escape"), menu.go_back, lambda: menu.click((5, 5))):
        menu.press("How to Play")
        assert "Close" in menu.texts()
        close()
        assert "Close" not in menu.texts()


def test_choices_are_remembered_and_the_opponent_plays(launch, tmp_path):
    first = launch(home=tmp_path)
    for text in (
        "2 Players",
        "Settings",
        "Sound",
        "Reduced motion",
        "Ludo: play forced moves",
        "Fast",
    ):
        first.press(text, frames=4)
    first.link.kill()
    assert json.loads((tmp_path / "settings.json").read_text()) == {
        "format": 1,
        "sound": False,
        "speed": "fast",
        "reduced_motion": True,
        "auto_move": True,
        "opponent": "human",
    }
    second = launch(home=tmp_path)
    assert second.eval("Engine.time_scale") > 1
    switches = [f'game.find_child("{name}").button_pressed' for name in ("Sound", "Fast", "Human")]
    assert second.eval_all(switches) == [False, True, True]
    press_on_card(second, "Ludo", "New Game")
    second.key("R")
    assert json.loads((tmp_path / "ludo.json").read_text())["opponent"] == "human"


@pytest.mark.parametrize("sound", [True, False])
def test_buttons_click_unless_sound_is_off(menu, sound):
    player = 'root.get_node("Sounds/Click")'
    menu.prefer(sound=sound)
    menu.eval(f"{player}.stop()")
    menu.press("How to Play", frames=0)
    assert menu.eval(f"{player}.has_stream_playback()") is sound


@pytest.mark.parametrize(
    "dialog", [None, "How to Play", "Settings", "Earlier Games", "Record", "Rules"]
)
@pytest.mark.parametrize("language", ["en", pytest.param("bn", marks=pytest.mark.slow)])
def test_the_menu_fits_every_screen(full_menu, dialog, language):
    full_menu.speak(language)
    full_menu.frames(3)
    if dialog:
        full_menu.press(dialog)
    for screen in SCREENS:
        print(screen)
        assert_fits(full_menu, dialog, *screen)


def assert_fits(menu, dialog, width, height, ratio, insets):
    menu.resize(width, height, ratio, insets, touch=True, frames=6)
    # Rounded, because the engine keeps sizes in single precision.
    css_per_unit = round(width / menu.eval("root.get_visible_rect().size.x"), 5)
    left, top, right, bottom = (inset / css_per_unit for inset in insets)
    safe = Rect(
        left, top, width / css_per_unit - left - right, height / css_per_unit - top - bottom
    )
    widgets = [w for w in menu.controls() if ("/Page/" in w.path) == (dialog is None)]
    buttons = [w for w in widgets if "Button" in w.kind or w.kind == "LineEdit"]
    assert buttons
    # What is too long for the screen scrolls inside its panel.
    assert [
        w.path for w in widgets if "/Panel/Rows/Scroll" not in w.path and not safe.contains(w.rect)
    ] == []
    assert min(min(w.rect.width, w.rect.height) for w in buttons) * css_per_unit >= 44
    assert min(w.font_size for w in widgets if w.text) * css_per_unit >= 14
    assert not any(one.rect.overlaps(other.rect) for one, other in combinations(buttons, 2))

"""Keys, gamepad, swipes and the on-screen pad."""

import pytest

from tests.scenes.dungeon.runs import HALL, OPENING, check, player, set_up, widget

START = (3, 3)
STEPS = {"Up": (3, 2), "Down": (3, 4), "Left": (2, 3), "Right": (4, 3)}
PAD_BUTTONS = {"Up": 11, "Down": 12, "Left": 13, "Right": 14}
STICK_X, STICK_Y = 0, 1


@pytest.fixture
def phone(remote):
    remote.resize(390, 844, pixel_ratio=3, touch=True)
    set_up(remote, HALL)
    return remote


@pytest.mark.parametrize(("way", "letter"), list(zip(STEPS, "WSAD", strict=True)))
def test_each_device_steps_one_cell(phone, way, letter):
    dx, dy = STEPS[way][0] - START[0], STEPS[way][1] - START[1]
    gestures = {
        "arrow": lambda: phone.key(way),
        "letter": lambda: phone.key(letter),
        "d-pad": lambda: phone.pad_button(PAD_BUTTONS[way]),
        "long, slanted swipe": lambda: phone.swipe(
            (190, 380), (190 + 150 * dx + 30 * dy, 380 + 150 * dy + 30 * dx)
        ),
        "tap on the pad": lambda: phone.tap(widget(phone, f"Pad/{way}").rect.centre),
    }
    for name, gesture in gestures.items():
        set_up(phone, HALL)
        gesture()
        assert player(phone) == STEPS[way], name


def test_letters_go_by_their_place_on_the_keyboard(remote):
    set_up(remote, HALL)
    remote.key("W", physical="Z")
    assert player(remote) == START
    remote.key("Z", physical="W")
    assert player(remote) == STEPS["Up"]


def test_a_held_key_does_not_repeat(remote):
    set_up(remote, HALL)
    remote.key("Left", echo=True)
    assert player(remote) == START


def test_one_push_of_the_stick_is_one_step(remote):
    set_up(remote, HALL)
    for tilt in (-0.2, -0.52, -0.48, -0.55, -0.8, -1, -0.6, -0.9):
        remote.pad_axis(STICK_X, tilt)
    remote.pad_axis(STICK_Y, 0.7)
    assert player(remote) == STEPS["Left"]
    for axis, tilt in [(STICK_Y, 0), (STICK_X, 0), (STICK_Y, -1), (STICK_Y, 1), (STICK_Y, 0)]:
        remote.pad_axis(axis, tilt)
        check(remote)
    assert player(remote) == STEPS["Left"]
    remote.pad_axis(STICK_X, 1)
    remote.pad_axis(STICK_X, 0)
    assert player(remote) == START


def test_taps_clicks_and_twitches_on_the_grid_move_nothing(phone):
    x, y = phone.project((4.0, 0.0, 3.0))
    phone.tap((x, y))
    phone.click((x, y))
    phone.swipe((x, y), (x + 12, y))
    assert player(phone) == START


@pytest.mark.parametrize("panel", ["StatusPanel", "HealthBar", "Line1"])
def test_a_swipe_may_start_on_a_panel(phone, panel):
    x, y = widget(phone, panel).rect.centre
    phone.tap((x, y))
    assert player(phone) == START
    phone.swipe((x, y), (x + 120, y))
    assert player(phone) == STEPS["Right"]


@pytest.mark.parametrize("thumb", [(3, 500), (200, 300), "Menu"])
def test_a_resting_thumb_spoils_neither_a_tap_nor_a_swipe(phone, thumb):
    place = widget(phone, thumb).rect.centre if thumb == "Menu" else thumb
    phone.finger(place, is_down=True, frames=30)
    phone.swipe((150, 400), (250, 400), finger=1)
    phone.tap(widget(phone, "Pad/Up").rect.centre, finger=1)
    phone.finger(place, is_down=False, frames=3)
    assert player(phone) == (4, 2)


def test_a_pinch_moves_nothing(phone):
    phone.pinch((195, 400))
    assert player(phone) == START


def test_a_cancelled_touch_presses_no_button(phone):
    place = widget(phone, "NewRun").rect.centre
    phone.finger(place, is_down=True)
    phone.cancel_touch(place)
    assert len(phone.report()["map"]) == 7


def test_new_run_is_a_finger_away_from_menu(phone):
    assert widget(phone, "NewRun").rect.y - widget(phone, "Menu").rect.bottom >= 20


def test_the_hint_follows_the_device(phone):
    assert {"Swipe or use the pad.", OPENING[1]} <= set(phone.texts())
    phone.pad_button(PAD_BUTTONS["Up"])
    assert widget(phone, "ControlsHint").text == "D-pad or stick to move. Y restarts."
    phone.key("Down")
    assert widget(phone, "ControlsHint").text == ""


def test_sliding_off_the_pad_is_not_also_a_swipe(phone):
    x, y = widget(phone, "Pad/Up").rect.centre
    phone.swipe((x, y), (x, y - 200))
    assert player(phone) == STEPS["Up"]


def test_a_tapped_button_does_not_stay_lit(phone):
    button = widget(phone, "Pad/Up")
    is_lit = f'root.get_node("{button.path}").is_hovered()'
    phone.finger(button.rect.centre, is_down=True)
    assert phone.eval(is_lit)
    phone.finger(button.rect.centre, is_down=False, frames=2)
    assert not phone.eval(is_lit)


def test_the_pad_and_the_new_run_button_are_for_touch_screens(phone):
    phone.tap(widget(phone, "NewRun").rect.centre)
    assert len(phone.report()["map"]) == 15
    phone.resize(1280, 720)
    assert [each.text for each in phone.controls() if each.kind == "Button"] == ["Copy", "Menu"]


def test_a_tap_on_menu_leaves(phone):
    phone.tap(widget(phone, "Menu").rect.centre, frames=3)
    assert phone.scene_name() == "Menu"

"""Choosing a token by mouse, touch, keyboard and gamepad."""

import pytest

from dicebones.tools._remote.ludo_view import cell, faults, node, token, token_point
from tests.scenes.ludo.table import GREEN, RED, play, position, previewed, set_up

PAD_A, PAD_RIGHT = 0, 14
STICK_X = 0


def landing(remote, progress):
    return pytest.approx(position(remote, cell(RED, progress)))


def test_hovering_shows_the_route(remote):
    set_up(remote, red=[2, 22], roll=4)
    assert previewed(remote) is None
    remote.hover(token_point(remote, RED, 1))
    assert previewed(remote) == landing(remote, 26)
    steps = [node(f"Preview/Steps/Step{index}") for index in range(5)]
    assert remote.eval_all([f"{step}.visible" for step in steps]) == [True] * 3 + [False] * 2
    assert position(remote, steps[0]) == landing(remote, 23)
    remote.hover(token_point(remote, RED, 2))
    assert previewed(remote) is None


def test_a_click_picks_the_nearest_legal_token_within_a_cell(remote):
    set_up(remote, red=[2, 8], green=[3], roll=2, opponent="human")
    x, y, z = position(remote, token(RED, 1))
    for miss in (
        token_point(remote, RED, 2),
        token_point(remote, GREEN, 0),
        remote.project((x, y, z - 2.2)),
    ):
        remote.click(miss)
        assert remote.report()["phase"] == "choose"
    remote.click(remote.project((x - 1.3, y, z)))
    assert remote.report()["red"] == [2, 10, -1, -1]


@pytest.mark.parametrize("side", [RED, GREEN])
def test_each_of_eight_tokens_on_a_tile_can_be_tapped_on_a_phone(remote, side):
    remote.resize(360, 640, pixel_ratio=2, touch=True)
    for index in range(4):
        set_up(remote, red=[6] * 4, green=[18] * 4, turn=side.value, roll=1, opponent="human")
        assert faults(remote) == []
        before = remote.report()[side.value][index]
        remote.tap(token_point(remote, side, index))
        assert remote.report()[side.value][index] == before + 1


def test_one_tap_is_one_action(remote):
    remote.resize(390, 844, pixel_ratio=3, touch=True)
    set_up(remote, dice=[6, 6, 1])
    remote.tap(next(each for each in remote.controls() if each.text == "Roll Dice").rect.centre)
    remote.settle()
    remote.tap(token_point(remote, RED, 3))
    remote.settle()
    assert (remote.report()["red"], remote.report()["phase"]) == ([-1, -1, -1, 0], "roll")


def test_a_held_finger_shows_the_route_and_picks_on_lifting(remote):
    set_up(remote, red=[2, 8], roll=2, opponent="human")
    remote.finger(token_point(remote, RED, 1), is_down=True)
    assert previewed(remote) == landing(remote, 10)
    assert remote.report()["phase"] == "choose"
    remote.finger(token_point(remote, RED, 1), is_down=False)
    assert remote.report()["red"] == [2, 10, -1, -1]


def test_a_finger_can_slide_off_a_token_or_onto_another(remote):
    set_up(remote, red=[2, 8], roll=2, opponent="human")
    remote.swipe(token_point(remote, RED, 1), remote.project((0.0, 0.0, 8.0)), frames=2)
    assert (remote.report()["phase"], previewed(remote)) == ("choose", None)
    remote.swipe(token_point(remote, RED, 1), token_point(remote, RED, 0))
    assert remote.report()["red"] == [4, 8, -1, -1]


def test_a_finger_that_was_down_before_the_roll_picks_nothing(remote):
    set_up(remote, red=[10], dice=[2])
    remote.finger(token_point(remote, RED, 0), is_down=True)
    remote.tap(remote.project(position(remote, node("Die"))), finger=1)
    remote.settle()
    remote.finger(token_point(remote, RED, 0), is_down=False)
    assert (remote.report()["phase"], remote.report()["red"][0]) == ("choose", 10)


@pytest.mark.parametrize("press", ["click", "tap"])
@pytest.mark.parametrize(
    ("red", "green", "target", "after"),
    [
        pytest.param([24, 25], [], (RED, 1), [24, 25], id="own, overshooting"),
        pytest.param([2], [15], (GREEN, 0), [2], id="rival, out of range"),
        pytest.param([2, 1], [17], (GREEN, 0), [5, 1], id="rival, in range"),
        pytest.param([3], [18], (GREEN, 0), [3], id="rival, in range but safe"),
        pytest.param([6], [18], (GREEN, 0), [9], id="rival, on the same tile"),
    ],
)
def test_a_press_on_a_token_is_about_that_token(remote, press, red, green, target, after):
    set_up(remote, red=red, green=green, roll=3, opponent="human")
    getattr(remote, press)(token_point(remote, *target))
    assert remote.report()["red"][: len(after)] == after


def test_a_cancelled_touch_neither_moves_nor_rolls(remote):
    set_up(remote, red=[2], dice=[2])
    die, piece = remote.project(position(remote, node("Die"))), token_point(remote, RED, 0)
    for place, phase in [(die, "roll"), (piece, "choose")]:
        remote.finger(place, is_down=True)
        remote.cancel_touch(place)
        assert (remote.report()["phase"], previewed(remote)) == (phase, None)
        remote.tap(place)
        remote.settle()
    assert remote.report()["red"][0] == 4


def test_a_thumb_on_the_edge_blocks_no_tap(remote):
    remote.resize(390, 844, pixel_ratio=3, touch=True)
    set_up(remote, red=[2], dice=[2])
    remote.finger((2, 300), is_down=True)
    button = next(each for each in remote.controls() if each.text == "Roll Dice")
    for place in (button.rect.centre, token_point(remote, RED, 0)):
        remote.tap(place, finger=1)
        remote.settle()
    remote.finger((2, 300), is_down=False)
    assert remote.report()["red"][0] == 4


def test_the_token_that_the_keys_choose_is_marked(remote):
    set_up(remote, red=[1, 5], dice=[2])
    marks = [token(RED, index, "%Chosen") + ".visible" for index in (0, 1)]
    remote.key("Space")
    remote.settle()
    assert remote.eval_all(marks) == [True, False]
    remote.key("Right")
    assert remote.eval_all(marks) == [False, True]
    remote.click((5, 700))
    assert remote.eval_all(marks) == [False, False]


def test_a_tap_on_a_panel_moves_nothing(remote):
    set_up(remote, red=[2], roll=2)
    # No panel is laid out over a token, so one is put there.
    x, y = token_point(remote, RED, 0)
    legend = node("Hud/%Layout/Landscape/%Left/Legend")
    remote.eval(f"{legend}.set_global_position(Vector2({x - 40}, {y - 20}))")
    remote.tap((x, y))
    assert remote.report()["phase"] == "choose"


def test_clicking_the_die_rolls_it(remote):
    set_up(remote, dice=[6])
    remote.click(remote.project(position(remote, node("Die"))))
    assert remote.report()["roll"] == 6


def test_space_rolls_and_arrows_choose(remote):
    set_up(remote, red=[9, 1, 5], dice=[2], opponent="human")
    remote.key("Space")
    remote.settle()
    assert previewed(remote) == landing(remote, 3)
    for key, progress in [("Right", 7), ("Right", 11), ("Right", 3), ("Left", 11)]:
        remote.key(key)
        assert previewed(remote) == landing(remote, progress)
    remote.key("Enter")
    assert remote.report()["red"] == [11, 1, 5, -1]
    assert previewed(remote) is None


def test_digits_move_the_tokens_that_show_them(remote):
    set_up(remote, red=[9, -1, 5], dice=[2], opponent="human")
    remote.key("Space")
    remote.settle()
    assert remote.eval_all([token(RED, index, "Key") + ".text" for index in (0, 2)]) == ["1", "3"]
    remote.key("2")
    assert remote.report()["phase"] == "choose"
    remote.key("3")
    assert remote.report()["red"] == [9, -1, 7, -1]


def test_space_never_moves_a_token_unseen(remote):
    set_up(remote, red=[4], dice=[2])
    play(remote, "roll")
    remote.key("Space", echo=True)
    assert previewed(remote) is None
    remote.key("Space")
    assert previewed(remote) == landing(remote, 6)
    assert remote.report()["phase"] == "choose"


def test_a_gamepad_plays(remote):
    set_up(remote, red=[1, 3, 5, 7], dice=[1], opponent="human")
    remote.pad_button(PAD_A)
    remote.settle()
    remote.pad_button(PAD_RIGHT)
    for tilt in (0.7, 0.8, 0.9, 1.0, 0.9, 0.0):
        remote.pad_axis(STICK_X, tilt)
    remote.pad_button(PAD_A)
    assert remote.report()["red"] == [1, 3, 6, 7]

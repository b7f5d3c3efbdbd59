"""The status says what last happened and to whom, then what to do now."""

import pytest

from dicebones.tools._remote.ludo_view import node
from tests.scenes.habits import press_on_card
from tests.scenes.ludo.table import game_file, play, position, set_up, status

STORIES = {
    "two dead rolls": (
        {"dice": [3, 2, 1]},
        ["roll"],
        "No valid moves for Green. Roll a 6 to leave home.",
    ),
    "a capture, then another move": (
        {"turn": "green", "red": [15, 25], "green": [1], "dice": [2, 4, 1]},
        [],
        "Green captured a red piece! Green moved 4. Your turn to roll.",
    ),
    "a capture is told until the player acts": (
        {"turn": "green", "red": [15, 25], "green": [1], "dice": [2, 4, 1]},
        ["roll"],
        "Red rolled a 1. Choose a piece to move.",
    ),
    "an ordinary turn": (
        {"turn": "green", "red": [3], "green": [1], "dice": [1, 1]},
        [],
        "Green moved 1. Your turn to roll.",
    ),
    "a 6 with no move": (
        {"red": [27, 27, 27, 25], "dice": [6, 1]},
        ["roll"],
        "No valid moves for Red. A 6 earns an extra roll. Roll again.",
    ),
    "two players": (
        {"red": [3], "green": [1], "dice": [2, 1], "opponent": "human"},
        ["roll", 0],
        "Red moved 2. Green to roll.",
    ),
}


@pytest.mark.parametrize("story", STORIES)
def test_it_is_told_also_after_leaving_and_coming_back(remote, home, story):
    start, actions, expected = STORIES[story]
    set_up(remote, **start)
    play(remote, *actions)
    told = remote.texts(), position(remote, node("Die"))
    assert status(remote) == expected
    remote.open_menu()
    press_on_card(remote, "ludo", "Continue")
    assert (remote.texts(), position(remote, node("Die"))) == told


def test_the_roll_shows_whose_it_was(remote):
    def marks():
        info = "Hud/%Layout/Landscape/%Left/Info"
        return remote.eval_all(
            node(f"{info}/%{side}Roll") + ".visible" for side in ("Red", "Green")
        )

    set_up(remote, dice=[3, 2, 6])
    assert marks() == [False, False]
    play(remote, "roll")
    assert marks() == [False, True]
    play(remote, "roll")
    assert marks() == [True, False]


def test_the_roll_that_leaves_home_comes_from_the_tuning(remote):
    remote.open(game_file(dice=[3, 2, 1]) | {"tuning": {"rules": {"enter_roll": 5}}})
    play(remote, "roll")
    assert status(remote).endswith("Roll a 5 to leave home.")


def test_a_win_ends_the_hint_and_the_menu_remembers_it(remote, home):
    set_up(remote, red=[26, 27, 27, 27], roll=1)
    play(remote, 0)
    assert "Click Restart to play again." in remote.texts()
    assert not any("highlighted" in text for text in remote.texts())
    remote.open_menu()
    assert "Last game: you won" in remote.texts()


@pytest.mark.parametrize("opponent", ["classic", "master"])
def test_the_legend_and_the_menu_name_the_opponent(remote, opponent):
    set_up(remote, opponent=opponent)
    assert {"AI", "Classic", "Master"} & set(remote.texts()) == {"AI", opponent.title()}
    remote.open_menu()
    assert f"Saved: against {opponent.title()} AI" in remote.texts()


def test_the_hint_follows_the_device(remote):
    set_up(remote)
    for use, hint in [
        (lambda: remote.tap((700, 20)), "Or tap. Hold for its route."),
        (lambda: remote.key("Left"), "Space rolls. 1 to 4 move."),
        (lambda: remote.pad_button(11), "A rolls. D-pad and A move."),
    ]:
        use()
        assert {hint, "Click a highlighted red piece after you roll."} <= set(remote.texts())

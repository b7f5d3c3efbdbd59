"""Games played through the scene with a mouse."""

import pytest

from dicebones.ludo.session import new_ludo
from dicebones.ludo.tuning import LudoTuning
from dicebones.tools._remote.ludo_view import cell, faults, node, perform, token
from tests.scenes.ludo.table import GREEN, RED, game_file, play, position, set_up, status

OPENING_TEXTS = {
    "Ludo Dhaka",
    "Turn: Red",
    "Roll: -",
    "Roll a 6 to leave home.",
    "Roll Dice",
    "Restart",
    "Menu",
    "You",
    "AI",
    "Classic",
    "Safe",
    "Copy",
    "Click a highlighted red piece after you roll.",
}


def test_the_opening(remote):
    set_up(remote)
    assert set(remote.texts()) == OPENING_TEXTS | {"Seed: 0", "Or use Space and 1 to 4."}
    assert faults(remote) == []


def test_a_whole_game_follows_the_rules(remote):
    rules = new_ludo(11, LudoTuning())
    remote.open({"format": 1, "game": "ludo", "seed": 11})
    remote.settle()
    while not rules.is_over:
        action = rules.game.legal[0] if rules.game.legal else "roll"
        rules.pending = [action]
        rules.play_pending()
        play(remote, action)
        assert remote.report() == rules.report()
    assert "Game Over" in remote.texts()


def test_ten_fast_clicks_roll_once(remote):
    set_up(remote, dice=[6] + [5] * 9)
    for _ in range(10):
        remote.press("Roll Dice")
    remote.settle()
    assert (remote.report()["roll"], remote.report()["phase"]) == (6, "choose")


def test_a_capture_is_announced_and_earns_a_roll(remote):
    set_up(remote, red=[13], green=[4, 4], roll=3)
    play(remote, 0)
    assert remote.report()["green"] == [-1] * 4
    assert status(remote) == "Red captured 2 green pieces! Roll again."


def test_the_ai_rolls_and_captures_by_itself(remote):
    set_up(remote, red=[16], green=[1], turn="green", dice=[3])
    assert remote.report()["red"] == [-1] * 4
    assert status(remote) == "Green captured a red piece! Green rolls again."
    assert "No more dice" in remote.texts()
    assert faults(remote) == []


@pytest.mark.parametrize(
    ("die", "next_turn", "sequel"),
    [
        (5, "green", "Green to roll. Roll a 6 to leave home."),
        (6, "red", "A 6 earns an extra roll. Roll again."),
    ],
)
def test_a_last_token_that_overshoots_ends_the_roll(remote, die, next_turn, sequel):
    set_up(remote, red=[25, 27, 27, 27], dice=[die, 1], opponent="human")
    play(remote, "roll")
    assert remote.report()["turn"] == next_turn
    assert status(remote) == f"No valid moves for Red. {sequel}"


@pytest.mark.parametrize(
    ("turn", "opponent", "headline"),
    [
        ("red", "classic", "You win!"),
        ("red", "human", "Red wins!"),
        ("green", "human", "Green wins!"),
    ],
)
def test_a_win_stops_the_game(remote, turn, opponent, headline):
    set_up(remote, **{turn: [26, 27, 27, 27]}, turn=turn, roll=1, opponent=opponent)
    play(remote, 0)
    assert {"Game Over", headline} <= set(remote.texts())
    ended = remote.report()
    remote.key("Space")
    play(remote, "roll")
    assert remote.report() == ended


def test_the_ai_can_win(remote):
    set_up(remote, green=[25, 27, 27, 27], turn="green", dice=[2])
    assert {"Game Over", "Green wins!"} <= set(remote.texts())
    assert faults(remote) == []


def test_two_people_share_the_device(remote):
    set_up(remote, dice=[1, 6, 1], opponent="human")
    play(remote, "roll")
    texts = set(remote.texts())
    assert {
        "Turn: Green",
        "Red",
        "Green",
        "Click a highlighted green piece after you roll.",
    } <= texts
    assert not {"You", "AI"} & texts
    play(remote, "roll", 2)
    assert remote.report()["green"] == [-1, -1, 0, -1]
    assert status(remote) == "Green left home. Roll again."


def test_the_master_thinks_while_the_scene_moves(remote):
    remote.open(game_file([0, 6], [1, 2, 3, 4], "green", dice=[1], opponent="master"))
    turn = token(GREEN, 0, "Pivot/Spin") + ".rotation.y"
    while remote.report()["phase"] != "choose" or "Roll: 1" not in remote.texts():
        remote.frames(1)
    angles = []
    while not remote.eval(node("Preview") + ".visible"):
        remote.frames(1)
        angles.append(remote.eval(turn))
    assert len(set(angles)) == len(angles) > 1


def test_tokens_follow_a_moved_tile(remote):
    set_up(remote, red=[2], roll=3, opponent="human")
    remote.eval(cell(RED, 5) + ".set_position(Vector3(0.5, 1, -6))")
    play(remote, 0)
    assert position(remote, token(RED, 0)) == pytest.approx((0.5, 1, -6))


@pytest.mark.parametrize(
    ("red", "is_automatic"), [([27, 27, 27, 3], True), ([], True), ([27, 27, 5, 3], False)]
)
def test_auto_move_plays_only_when_there_is_no_choice(remote, red, is_automatic):
    remote.prefer(auto_move=True)
    set_up(remote, red=red, dice=[6, 1])
    play(remote, "roll")
    assert remote.report()["phase"] == ("roll" if is_automatic else "choose")


def test_an_only_move_waits_for_a_click_by_default(remote):
    set_up(remote, red=[3], dice=[2])
    play(remote, "roll")
    assert remote.report()["legal"] == [0]


# The scene is busy from the first frame to the last of each of these.
BUSY_SPELLS = {
    "the throw, the pause and the AI's turn": ({"green": [2], "dice": [1, 3]}, "roll", 165),
    "hops and a capture": ({"red": [13], "green": [4], "roll": 3}, 0, 55),
    "the celebration": ({"red": [26, 27, 27, 27], "roll": 1}, 0, 140),
}


@pytest.mark.parametrize("spell", BUSY_SPELLS)
def test_a_restart_at_any_moment_leaves_a_clean_game(remote, spell):
    start, action, length = BUSY_SPELLS[spell]
    decorations = [
        node(path) + ".visible" for path in ("Preview", "Effects/Burst", "Effects/Petals")
    ]
    for number, frame in enumerate(range(1, length, 23)):
        set_up(remote, **start)
        perform(remote, action)
        remote.frames(frame)
        assert not remote.eval("game.is_settled()")
        if number % 2:
            remote.key("R")
        else:
            remote.press("Restart")
        remote.seconds(2)
        assert remote.report() == new_ludo(0, LudoTuning()).report()
        assert set(remote.texts()) > OPENING_TEXTS
        assert (status(remote), "You win!" in remote.texts()) == ("Roll a 6 to leave home.", False)
        assert faults(remote) == []
        assert not any(remote.eval_all(decorations))


def test_the_menu_button_leaves_in_mid_move(remote):
    set_up(remote, red=[3], roll=5)
    perform(remote, 0)
    remote.press("Menu")
    remote.seconds(2)
    assert "Roll Dice" not in remote.texts()

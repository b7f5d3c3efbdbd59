import pytest

from dicebones.core.rng import Rng
from dicebones.ludo.board import Side
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.dice import Dice
from dicebones.ludo.events import Captured, NoMove, Rolled
from dicebones.ludo.game import LudoGame
from dicebones.ludo.session import OpponentKind, new_ludo
from tests.logic.support import STANDARD, ludo_file, opened, refusal, replayed, take_one_action

EVERY_KIND_OF_MOVE = {"green": [-1, 20, 1, 21], "red": [19], "roll": 6}


def classic_choice(preference=None, **setup):
    tuning = {} if preference is None else {"ai": {"preference": preference}}
    return opened(ludo_file(turn="green", phase="choose", tuning=tuning, **setup)).think()


@pytest.mark.parametrize(
    ("setup", "token"),
    [
        pytest.param(EVERY_KIND_OF_MOVE, 2, id="capture first"),
        pytest.param({"green": [-1, 20, 1], "roll": 6}, 1, id="then the lane"),
        pytest.param({"green": [9, -1, -1], "roll": 6}, 1, id="then leave home"),
        pytest.param({"green": [3, 9, 9], "roll": 2}, 1, id="then furthest, lowest index"),
        pytest.param({"green": [9, 24], "roll": 2}, 1, id="lane tokens count as furthest"),
        pytest.param({"green": [25, 23], "roll": 1}, 1, id="moving within the lane is no entry"),
        pytest.param({"green": [21, 23], "roll": 3}, 1, id="the deeper entry"),
        pytest.param({"green": [14, 7], "red": [3, 20], "roll": 1}, 1, id="the costlier victim"),
        pytest.param({"green": [21, 2], "red": [10, 10, 15], "roll": 1}, 0, id="victims add up"),
        pytest.param({"green": [1, 18], "red": [14, 7, 7], "roll": 1}, 1, id="equal victims"),
        pytest.param({"green": [5, 15], "red": [18], "roll": 1}, 1, id="no capture when safe"),
    ],
)
def test_the_classic_order(setup, token):
    assert classic_choice(**setup) == token


@pytest.mark.parametrize(
    ("preference", "token"),
    [(["leave_home", "capture"], 0), (["enter_lane"], 3), (["furthest", "capture"], 3), ([], 3)],
)
def test_the_order_comes_from_the_tuning(preference, token):
    assert classic_choice(preference, **EVERY_KIND_OF_MOVE) == token


def test_a_victim_with_no_progress_is_still_a_capture():
    tuning = {"rules": {"safe_tiles": []}}
    file = ludo_file([0], [11, 15], "green", "choose", 1, tuning=tuning)
    assert opened(file).think() == 0


def test_classic_against_classic_gives_the_reference_figures():
    games, events = 600, []
    classic = ClassicOpponent(STANDARD.ludo)
    for seed in range(games):
        game, dice = LudoGame(STANDARD.ludo.rules), Dice(Rng(seed))
        while game.winner is None:
            events += game.roll(dice.roll())
            if game.legal:
                events += game.move(classic.choose(game.position()))
    kinds = [type(event) for event in events]
    assert kinds.count(Rolled) / games == pytest.approx(97.6, abs=3)
    assert kinds.count(Captured) / games == pytest.approx(2.0, abs=0.2)
    assert kinds.count(NoMove) / kinds.count(Rolled) == pytest.approx(0.238, abs=0.015)


def test_one_seed_gives_the_same_dice_against_every_opponent():
    def first_dice(opponent):
        session, dice = new_ludo(11, STANDARD.ludo, opponent), []
        while len(dice) < 30:
            dice += [event.die for event in take_one_action(session) if isinstance(event, Rolled)]
        return tuple(dice)

    assert len({first_dice(opponent) for opponent in OpponentKind}) == 1


def test_an_ai_cannot_change_the_game_through_its_position():
    game = opened(ludo_file(red=[3], phase="choose", roll=2)).game
    game.position().mover[0] = 20
    assert game.red[0] == 3


def test_a_human_plays_green_from_the_file():
    file = ludo_file(opponent="human", dice=[1, 6, 2], actions=["roll", "roll", 3, "roll"])
    report = replayed(file)
    assert (report["turn"], report["legal"], report["green"]) == ("green", [3], [-1, -1, -1, 0])
    assert refusal(file | {"actions": ["roll", 0]}).place == "actions[1]"


def test_a_player_may_not_act_for_the_ai():
    session = opened(ludo_file(turn=Side.GREEN.value))
    assert session.objection("roll") == "it is the AI's turn"

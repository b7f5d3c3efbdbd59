import json
from dataclasses import replace
from random import Random

import pytest

from dicebones.ludo.board import HOME, LudoRules, Side, legal_moves, on_loop, tile_of
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.events import ExtraRoll, NoMove, Rolled, TurnBegan, _Blocked, _SixLost
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.session import OpponentKind, new_ludo
from dicebones.ludo.tuning import LudoTuning
from dicebones.tuning import Tuning
from tests.logic.support import STANDARD, ludo_file, opened, refusal, replayed, take_one_action

RED, GREEN = Side.RED, Side.GREEN
SIXES = {"rules": {"three_sixes": True}}
BLOCKADES = {"rules": {"blockades": True}}
BOTH = LudoTuning(LudoRules(three_sixes=True, blockades=True))


def after(dice, tuning=SIXES, **setup):
    """The game and the last roll's events. Every earlier roll moves the first legal token."""
    game = opened(ludo_file(tuning=tuning, **setup)).game
    for die in dice:
        if game.legal:
            game.move(game.legal[0])
        events = game.roll(die)
    return game, events


def test_a_third_six_is_not_played_and_earlier_moves_stand():
    game, events = after([6, 6, 6])
    assert events == [Rolled(RED, 6), _SixLost(RED), TurnBegan(GREEN)]
    assert (game.red[0], game.phase, game.legal) == (6, Phase.ROLL, [])


def test_sixes_with_no_move_count():
    assert after([6, 6], red=[27, 27, 27, 25])[1][-1] == ExtraRoll(RED)
    assert after([6, 6, 6], red=[27, 27, 27, 25])[1][1] == _SixLost(RED)


def test_a_capture_with_another_roll_ends_the_row():
    game, events = after([6, 6, 1, 6, 6], green=[19])
    assert (game.green[0], events) == (HOME, [Rolled(RED, 6)])


def test_the_other_side_starts_its_own_row():
    assert after([6, 6, 6, 6, 6])[1] == [Rolled(GREEN, 6)]
    assert after([6, 6, 6, 6, 6, 6])[1][1] == _SixLost(GREEN)


@pytest.mark.parametrize(("die", "legal"), [(2, [0, 1]), (3, [1]), (5, [1]), (6, [1, 2, 3])])
def test_a_blockade_can_be_neither_passed_nor_landed_on(die, legal):
    game, events = after([die], BLOCKADES, red=[1, 5], green=[16, 16])
    assert game.legal == legal
    assert (_Blocked(RED) in events) == (die > 2)


def test_a_roll_that_only_a_blockade_stops_is_lost():
    events = after([4], BLOCKADES, red=[1], green=[16, 16, 16])[1]
    assert events == [Rolled(RED, 4), _Blocked(RED), NoMove(RED), TurnBegan(GREEN)]


def test_a_blockade_on_an_unsafe_start_keeps_tokens_at_home():
    tuning = {"rules": {"blockades": True, "safe_tiles": []}}
    assert after([6], tuning, green=[12, 12])[0].legal == []
    assert after([6], BLOCKADES, green=[12, 12])[0].legal == [0, 1, 2, 3]


def walked(side, tokens, others, roll, rules):
    """The same rule, told one step at a time."""
    closed = [tile_of(side.other, each) for each in others if on_loop(each)]
    closed = {tile for tile in closed if closed.count(tile) > 1} - set(rules.safe_tiles)
    for token, start in enumerate(tokens):
        steps = [0] if start == HOME else range(start + 1, start + roll + 1)
        fits = roll == rules.enter_roll if start == HOME else steps[-1] <= 27
        if fits and not any(on_loop(step) and tile_of(side, step) in closed for step in steps):
            yield token


@pytest.mark.parametrize("side", Side)
def test_legal_moves_agree_with_walking_each_step(side):
    random = Random(3)
    for _ in range(3000):
        rules = LudoRules(6, tuple(random.sample(range(24), 4)), blockades=True)
        tokens = random.choices(range(HOME, 28), k=4)
        others = random.choices(random.sample(range(HOME, 28), 2), k=4)
        asked = (side, tokens, others, random.randint(1, 6), rules)
        assert legal_moves(*asked) == list(walked(*asked))


@pytest.mark.parametrize("opponent", OpponentKind)
def test_a_game_that_is_reloaded_after_every_action_is_the_same_game(opponent):
    session, again = new_ludo(11, BOTH, opponent), new_ludo(11, BOTH, opponent)
    while not session.is_over:
        again = opened(again.save_text())
        assert take_one_action(again) == take_one_action(session)
    assert replayed(again.recording_text()) == session.report()


@pytest.mark.parametrize("actions", [["roll", 0, "roll"], ["roll", 0, "roll", 0]])
def test_a_save_keeps_the_count_of_sixes(actions):
    session = opened(ludo_file(tuning=SIXES, dice=[6, 6, 6], actions=actions, opponent="human"))
    session.play_pending()
    rest = json.loads(session.save_text()) | {"actions": [0, "roll"][len(actions) - 3 :]}
    assert rest["state"]["sixes"] == 2
    assert replayed(rest)["turn"] == "green"


def test_a_standard_save_stays_standard_when_the_tuning_gains_house_rules():
    standard = new_ludo(1, STANDARD.ludo)
    for text in (standard.save_text(), standard.recording_text()):
        assert "sixes" not in text
        assert opened(text, Tuning(BOTH)).game.rules == LudoRules()
    partial = ludo_file(tuning={"rules": {"enter_roll": 5}})
    assert opened(partial, Tuning(BOTH)).game.rules == replace(BOTH.rules, enter_roll=5)


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"sixes": 3}, "from 0 to 2"),
        ({"sixes": 1, "roll": 4}, "the last roll is a 4"),
        ({"sixes": 0, "roll": 6, "phase": "choose"}, "from 1 to 2"),
    ],
)
def test_an_impossible_count_is_refused(state, cause):
    file = ludo_file(tuning=SIXES)
    file["state"] |= state
    problem = refusal(file)
    assert problem.place == "state.sixes"
    assert cause in problem.cause


def test_a_file_cannot_choose_or_make_a_blocked_move():
    blocked = {"green": [16, 16], "phase": "choose", "roll": 4, "tuning": BLOCKADES}
    assert "no move to choose" in refusal(ludo_file(red=[1], **blocked)).cause
    assert refusal(ludo_file(red=[1, 5], actions=[0], **blocked)).place == "actions[0]"


@pytest.mark.parametrize("kind", [ClassicOpponent, MasterOpponent])
def test_an_ai_does_not_try_to_capture_a_blockade(kind):
    game = LudoGame(BOTH.rules)
    game.red, game.green = [7, 1, HOME, HOME], [22, 22, HOME, HOME]
    game.roll(3)
    assert kind(BOTH).choose(game.position()) == 1

import pytest

from dicebones.ludo.board import FINISH, HOME, Side, on_loop, tile_of
from dicebones.ludo.events import Captured, ExtraRoll, Moved, NoMove, Rolled, TurnBegan, Won
from dicebones.ludo.game import Phase
from dicebones.ludo.session import new_ludo
from tests.logic.support import STANDARD, ludo_file, opened, take_one_action

RED, GREEN = Side.RED, Side.GREEN


def position(roll=None, **setup):
    game = opened(ludo_file(**setup)).game
    if roll:
        game.roll(roll)
    return game


def test_red_begins_with_every_token_at_home():
    game = new_ludo(5, STANDARD.ludo).game
    assert (game.turn, game.phase, game.last_roll) == (RED, Phase.ROLL, None)
    assert game.red == game.green == [HOME] * 4


@pytest.mark.parametrize("die", [1, 2, 3, 4, 5])
def test_a_roll_with_no_move_passes_the_turn(die):
    assert position().roll(die) == [Rolled(RED, die), NoMove(RED), TurnBegan(GREEN)]


def test_leaving_home_uses_the_whole_six_and_earns_a_roll():
    game = position(roll=6)
    assert (game.legal, game.landing(2)) == ([0, 1, 2, 3], 0)
    assert game.move(2) == [Moved(RED, 2, HOME, 0), ExtraRoll(RED)]


def test_a_six_with_no_move_still_earns_a_roll():
    assert position(red=[27, 27, 27, 22]).roll(6) == [Rolled(RED, 6), NoMove(RED), ExtraRoll(RED)]


def test_three_sixes_carry_no_penalty():
    game = position()
    for _ in range(3):
        game.roll(6)
        game.move(0)
    assert (game.red[0], game.turn) == (12, RED)


def test_a_single_legal_move_still_waits_to_be_chosen():
    game = position(red=[3], roll=2)
    assert (game.phase, game.legal, game.red[0]) == (Phase.CHOOSE, [0], 3)


def test_a_move_visits_every_cell_on_its_way():
    assert position(red=[22], roll=4).move(0)[0].path == [23, 24, 25, 26]
    assert position(roll=6).move(0)[0].path == [0]


def test_a_token_may_not_overshoot_or_move_once_finished():
    assert position(red=[25, 24, 27, 23], roll=3).legal == [1, 3]


def test_finishing_a_token_earns_nothing():
    assert position(red=[25], roll=2).move(0)[-1] == TurnBegan(GREEN)


def test_the_fourth_finished_token_stops_the_game_even_on_a_six():
    game = position(green=[27, 27, 27, 21], turn="green", roll=6)
    assert game.move(3) == [Moved(GREEN, 3, 21, 27), Won(GREEN)]
    assert (game.phase, game.winner, game.turn) == (Phase.OVER, GREEN, GREEN)


def test_landing_on_an_unsafe_tile_captures_everyone_there_and_earns_a_roll():
    game = position(red=[13], green=[4, 5, 4], roll=3)
    assert game.move(0)[1:] == [Captured(GREEN, 0, 4), Captured(GREEN, 2, 4), ExtraRoll(RED)]
    assert game.green == [HOME, 5, HOME, HOME]


def test_green_captures_across_the_wrap_of_the_loop():
    game = position(red=[1], green=[10], turn="green", roll=3)
    game.move(0)
    assert (game.red[0], game.turn) == (HOME, GREEN)


def test_a_six_that_captures_earns_only_one_roll():
    game = position(red=[10], green=[4], roll=6)
    game.move(0)
    game.roll(1)
    assert game.move(0)[-1] == TurnBegan(GREEN)


@pytest.mark.parametrize(
    ("start", "die", "green"), [(-1, 6, 12), (5, 1, 18), (9, 3, 0), (16, 2, 6)]
)
def test_nobody_is_captured_on_a_safe_tile(start, die, green):
    game = position(red=[start], green=[green], roll=die)
    game.move(0)
    assert tile_of(RED, game.red[0]) == tile_of(GREEN, game.green[0])
    assert game.green[0] == green


def test_a_token_in_its_lane_neither_captures_nor_is_captured():
    game = position(red=[23], green=[13], roll=2)
    game.move(0)
    assert game.green[0] == 13
    game = position(red=[11], green=[25], roll=2)
    game.move(0)
    assert game.green[0] == 25


def test_tokens_pass_a_pair_and_share_their_own_cell():
    game = position(red=[13, 17], green=[3, 3], roll=4)
    game.move(0)
    assert (game.red[:2], game.green[:2]) == ([17, 17], [3, 3])


def test_the_extra_roll_stays_with_the_six_whatever_enters():
    tuning = {"rules": {"enter_roll": 1}}
    assert position(roll=1, tuning=tuning).move(0) == [Moved(RED, 0, HOME, 0), TurnBegan(GREEN)]
    assert position(tuning=tuning).roll(6)[1:] == [NoMove(RED), ExtraRoll(RED)]


def test_leaving_home_captures_when_the_start_is_not_safe():
    game = position(green=[12], roll=6, tuning={"rules": {"safe_tiles": []}})
    assert Captured(GREEN, 0, 12) in game.move(0)


@pytest.mark.parametrize("seed", range(40))
def test_games_end_and_events_account_for_every_token(seed):
    session = new_ludo(seed, STANDARD.ludo)
    game = session.game
    shown = {RED: [HOME] * 4, GREEN: [HOME] * 4}
    for _ in range(2000):
        for event in take_one_action(session):
            if isinstance(event, Moved | Captured):
                shown[event.side][event.token] = event.end if isinstance(event, Moved) else HOME
        assert shown == {RED: game.red, GREEN: game.green}
        red, green = ({tile_of(side, at) for at in shown[side] if on_loop(at)} for side in Side)
        assert red & green <= set(game.rules.safe_tiles)
        if session.is_over:
            break
    assert game.tokens(game.winner) == [FINISH] * 4

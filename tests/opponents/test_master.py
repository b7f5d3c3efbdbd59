import copy
import math
from dataclasses import replace
from pathlib import Path

import pytest

from dicebones.ludo import master
from dicebones.ludo.board import DIE_FACES, FINISH, HOME, LudoRules, Side
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.features import pursuers
from dicebones.ludo.master.network import logistic
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.master.rule_of_thumb import RuleOfThumb
from dicebones.ludo.master.search import Search
from dicebones.ludo.opponent import Position
from dicebones.ludo.session import OpponentKind, new_ludo
from dicebones.ludo.tuning import LudoTuning
from dicebones.tools._balance.ludo import play_ludo
from tests.logic.support import finished
from tests.opponents.support import regret, solved_positions

STANDARD = LudoTuning()
SOLVED = solved_positions()
POSITIONS = [position for position, _ in SOLVED[:60]]


def master_for(**rules):
    return MasterOpponent(LudoTuning(LudoRules(**rules)))


def decided(search):
    while (token := search.advance()) is None:
        pass
    return token


def test_master_is_within_a_fiftieth_of_a_point_of_perfect_play():
    assert regret(MasterOpponent(STANDARD), SOLVED) <= 0.02


def test_classic_has_its_known_regret():
    assert regret(ClassicOpponent(STANDARD), SOLVED) == pytest.approx(1.17, abs=0.005)


def test_colour_makes_no_difference_under_the_standard_rules():
    opponent = MasterOpponent(STANDARD)
    for position in POSITIONS:
        assert opponent.choose(position) == opponent.choose(replace(position, side=Side.RED))


def test_a_new_position_drops_an_unfinished_thought_and_is_left_as_it_was():
    opponent = MasterOpponent(STANDARD)
    for position in POSITIONS:
        opponent.begin(Position(Side.RED, [1, 2, 3, 4], [HOME] * 4, 1))
        assert opponent.think() is None
        shown = copy.deepcopy(position)
        assert opponent.choose(shown) == MasterOpponent(STANDARD).choose(position)
        assert shown == position


@pytest.mark.parametrize(
    ("mover", "token"), [([FINISH, FINISH, 25, FINISH], 2), ([HOME, 5, 5, 5], 1)]
)
def test_an_only_move_needs_no_thought(mover, token):
    opponent = MasterOpponent(STANDARD)
    opponent.begin(Position(Side.RED, mover, [HOME] * 4, 2))
    assert opponent.think() == token


def test_a_slice_makes_at_most_two_estimates_and_a_move_at_most_fifty_slices():
    estimates = []

    def undecided(_game):
        estimates[-1] += 1
        return 0.5

    search = Search(Position(Side.RED, [1, 2, 3, 4], [1, 2, 3, 4], 1), LudoRules(), undecided, 1.0)
    token = None
    while token is None:
        estimates.append(0)
        token = search.advance()
    assert estimates == [2] * 50


def test_the_sliced_search_agrees_with_plain_recursion():
    estimate = RuleOfThumb(LudoRules()).win_chance

    def after(game, action, argument):
        trial = copy.deepcopy(game)
        action(trial, argument)
        return trial

    def value(game, depth):
        """Green's chance, looking `depth` rolls ahead."""
        if game.legal:
            values = [value(after(game, LudoGame.move, token), depth) for token in game.legal]
            return max(values) if game.turn is Side.GREEN else min(values)
        if depth and not game.winner:
            rolls = [after(game, LudoGame.roll, face + 1) for face in range(DIE_FACES)]
            return sum(value(rolled, depth - 1) for rolled in rolls) / DIE_FACES
        chance = 1.0 if game.winner else estimate(game)
        return chance if game.turn is Side.GREEN else 1 - chance

    for position in POSITIONS:
        game = LudoGame(LudoRules())
        game.turn, game.green, game.red = Side.GREEN, position.mover, position.other
        game.roll(position.roll)
        token = decided(Search(position, LudoRules(), estimate, 1.0))
        assert value(after(game, LudoGame.move, token), 1) == pytest.approx(value(game, 1))


def test_the_fall_back_knows_which_tiles_are_safe_for_its_own_colour():
    # Green is on tiles 1 and 2, just ahead of Red. Only one of its moves leaves both safe.
    position = Position(Side.GREEN, [13, 14, FINISH, FINISH], [0, FINISH, FINISH, HOME], 2)
    assert master_for(safe_tiles=(0, 2, 3)).choose(position) == 0
    assert master_for(safe_tiles=(0, 1, 4)).choose(position) == 1


def test_the_fall_back_plays_the_solved_positions_far_better_than_classic(monkeypatch):
    monkeypatch.setattr("dicebones.ludo.master.opponent._TRAINED_RULES", None)
    assert 0.05 < regret(MasterOpponent(STANDARD), SOLVED[:1000]) < 0.2


def test_the_fall_back_beats_classic_from_the_second_seat():
    tuning = LudoTuning(LudoRules(3, (1, 2, 3, 14)))
    games = [play_ludo(tuning, "classic", "master", seed) for seed in range(200)]
    assert sum(game.winner is Side.GREEN for game in games) > 115


def test_a_session_plays_the_master_with_the_dice_of_its_seed():
    def winner(seed, kind):
        return finished(new_ludo(seed, STANDARD, kind)).game.winner

    seeds = range(12)
    winners = [play_ludo(STANDARD, "classic", "master", seed).winner for seed in seeds]
    assert [winner(seed, OpponentKind.MASTER) for seed in seeds] == winners
    assert [winner(seed, OpponentKind.CLASSIC) for seed in seeds] != winners


@pytest.mark.parametrize(
    ("progress", "enemies", "near_and_far"),
    [
        (20, [2, 7, 8, 9], (2, 0)),
        (20, [7, 7, 1, 1], (1, 2)),
        (15, [HOME, HOME, 4, FINISH], (0, 2)),
        (1, [0, 1, 23, 25], (0, 1)),
    ],
)
def test_pursuers_are_the_enemies_that_can_still_reach_a_token(progress, enemies, near_and_far):
    assert pursuers(progress, enemies) == near_and_far


def test_logistic_needs_no_exponential():
    for log_odds in (-40, -6, -1, 0, 0.3, 5, 40):
        assert logistic(log_odds) == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=1e-5)


def test_the_source_is_under_100_kb():
    sources = Path(master.__file__).parent.glob("*.py")
    assert sum(source.stat().st_size for source in sources) < 100_000

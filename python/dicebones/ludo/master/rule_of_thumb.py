"""An estimate that needs no training, for rules that the network has never played.

It treats the game as a race, measured in turns, in which a token in danger has farther to go. A
race of two tokens is small enough to solve on the spot, and the mean over a side's six pairs
shows which of its rolls would go to waste.
"""

from dicebones.ludo.board import (
    DIE_FACES,
    FINISH,
    HOME,
    TOKENS,
    LudoRules,
    Side,
    destination,
    legal_tokens,
    on_loop,
    tile_of,
)
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.features import CELLS, pursuers
from dicebones.ludo.master.network import logistic

_RISK_PER_FAR_PURSUER = 0.04
_RISK_IN_THE_OPEN = 0.03
_LOG_ODDS_PER_TURN = 0.15


class RuleOfThumb:
    def __init__(self, rules: LudoRules) -> None:
        self._rules = rules
        self._pair_turns = [0.0] * (CELLS * CELLS)
        # Tokens only advance, so each pair depends on pairs that are already solved.
        for last in range(FINISH - 1, HOME - 1, -1):
            for first in range(FINISH, last - 1, -1):
                turns = self._solve_pair(first, last)
                self._pair_turns[_pair_index(first, last)] = turns
                self._pair_turns[_pair_index(last, first)] = turns

    def win_chance(self, game: LudoGame) -> float:
        """The chance that the side about to roll wins. Being that side is worth half a turn."""
        lead = self._turns_to_go(game, game.turn.other) - self._turns_to_go(game, game.turn) + 0.5
        return logistic(lead * _LOG_ODDS_PER_TURN)

    def _turns_to_go(self, game: LudoGame, side: Side) -> float:
        tokens = game.tokens(side)
        turns = 0.0
        for token, progress in enumerate(tokens):
            for partner in tokens[:token]:
                turns += self._turns(progress, partner) / (TOKENS - 1)
            if on_loop(progress) and tile_of(side, progress) not in self._rules.safe_tiles:
                # A capture undoes the token's run and gives the enemy one more roll.
                loss = self._turns(HOME, FINISH) - self._turns(progress, FINISH) + 1.0
                turns += _risk(progress, game.tokens(side.other)) * loss
        return turns

    def _turns(self, one: int, another: int) -> float:
        return self._pair_turns[_pair_index(one, another)]

    def _solve_pair(self, first: int, last: int) -> float:
        """The mean number of turns that two tokens need to finish, with best play."""
        pair = [first, last]
        total = float(DIE_FACES - 1)  # Every roll but a 6 ends a turn.
        useful_rolls = 0
        for roll in range(1, DIE_FACES + 1):
            outcomes = [
                self._turns(destination(pair[token], roll), pair[1 - token])
                for token in legal_tokens(pair, roll, self._rules)
            ]
            if outcomes:
                total += min(outcomes)
                useful_rolls += 1
        return total / useful_rolls


def _pair_index(one: int, another: int) -> int:
    return (one - HOME) * CELLS + another - HOME


def _risk(progress: int, enemies: list[int]) -> float:
    """The chance that a token on an unsafe tile is sent home before it gets away."""
    near, far = pursuers(progress, enemies)
    return near / DIE_FACES + far * _RISK_PER_FAR_PURSUER + _RISK_IN_THE_OPEN

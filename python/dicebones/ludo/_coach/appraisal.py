"""The chance to win after each legal move, worked out a little at a time."""

import math

from dicebones.ludo.board import DIE_FACES, LudoRules, Side
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.master.opponent import _TRAINED_RULES, _network_win_chance
from dicebones.ludo.master.search import _after_move, _after_roll, _distinct_moves
from dicebones.ludo.opponent import Position


def can_judge(rules: LudoRules) -> bool:
    return rules == _TRAINED_RULES


def has_choice(game: LudoGame) -> bool:
    """Tokens on one cell count as one, since it makes no odds which of them moves."""
    return len(_distinct_moves(game)) > 1


def chance_of(side: Side, game: LudoGame) -> float:
    """The network's own estimate, between rolls or at the end."""
    chance = 1.0 if game.phase is Phase.OVER else _network_win_chance(game)
    return chance if game.turn is side else 1.0 - chance


class Appraisal:
    """Looks one roll past each move, as Master does. It has a copy of the position, and no dice."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.game = _after_roll(position, _TRAINED_RULES)
        self._moves = _distinct_moves(self.game)
        self._worths: list[float] = []

    @property
    def is_done(self) -> bool:
        return len(self._worths) == len(self._moves) * DIE_FACES

    def advance(self) -> None:
        """Try one roll after one move, which takes up to four runs of the network."""
        move, face = divmod(len(self._worths), DIE_FACES)
        game = _after_move(self.game, self._moves[move])
        if game.phase is not Phase.OVER:
            game.roll(face + 1)
        outcomes = [_after_move(game, token) for token in _distinct_moves(game)] or [game]
        chances = [chance_of(self.position.side, outcome) for outcome in outcomes]
        self._worths.append(max(chances) if game.turn is self.position.side else min(chances))

    def chance(self, token: int) -> float:
        """The mover's, once this is done."""
        mover = self.position.mover
        first = self._moves.index(mover.index(mover[token])) * DIE_FACES
        return math.fsum(self._worths[first : first + DIE_FACES]) / DIE_FACES

    def best(self) -> int:
        return max(self._moves, key=self.chance)

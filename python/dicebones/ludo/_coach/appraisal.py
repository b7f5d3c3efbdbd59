"""The chance to win after each legal move, worked out a little at a time."""

from collections.abc import Generator
from dataclasses import dataclass

from dicebones.ludo.board import DIE_FACES, LudoRules, Side
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.opponent import _TRAINED_RULES, _network_win_chance
from dicebones.ludo.master.search import _after_roll, _chance, _distinct_moves, _sum_over_rolls
from dicebones.ludo.opponent import Position


def can_judge(rules: LudoRules) -> bool:
    return rules == _TRAINED_RULES


def has_choice(game: LudoGame) -> bool:
    """Tokens on one cell count as one, since it makes no odds which of them moves."""
    return len(_distinct_moves(game)) > 1


def chance_of(side: Side, game: LudoGame) -> float:
    """The network's own estimate, between rolls or at the end."""
    return _chance(game, side, _network_win_chance)


@dataclass
class Appraisal:
    """A copy of the game before a choice, and the mover's chance after each distinct move."""

    game: LudoGame
    chances: dict[int, float]

    def chance(self, token: int) -> float:
        mover = self.game.tokens(self.game.turn)
        return self.chances[mover.index(mover[token])]

    def best(self) -> int:
        return max(self.chances, key=self.chance)


def appraise(position: Position) -> Generator[None, None, Appraisal]:
    """Look one roll past each move, as Master does. A step is one run of the network."""
    game = _after_roll(position, _TRAINED_RULES)
    chances: dict[int, float] = {}
    for move in _distinct_moves(game):
        total = yield from _sum_over_rolls(game, move, _network_win_chance)
        chances[move] = total / DIE_FACES
    return Appraisal(game, chances)

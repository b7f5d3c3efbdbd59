"""An expectimax over the move in hand and the roll after it, done a slice at a time."""

from collections.abc import Callable, Generator
from typing import TypeAlias

from dicebones.ludo._thought import Thought
from dicebones.ludo.board import DIE_FACES, LudoRules, Side
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.opponent import Position

# The chance that the side about to roll wins.
_Estimate: TypeAlias = Callable[[LudoGame], float]

# Two runs of the network take well under a millisecond.
_ESTIMATES_PER_SLICE = 2


class Search:
    def __init__(
        self, position: Position, rules: LudoRules, estimate: _Estimate, margin: float
    ) -> None:
        self._thought = Thought(_best_move(_after_roll(position, rules), estimate, margin))

    def advance(self) -> int | None:
        """Do one slice. Return the best token once it is known."""
        return self._thought.advance(_ESTIMATES_PER_SLICE)


def _best_move(game: LudoGame, estimate: _Estimate, margin: float) -> Generator[None, None, int]:
    """Rank the moves, then try every roll after those within `margin` of the best."""
    moves = _distinct_moves(game)
    if len(moves) > 1:
        chances = yield from _chances(game, game.turn, estimate)
        moves = [move for at, move in enumerate(moves) if chances[at] >= max(chances) - margin]
    if len(moves) == 1:
        return moves[0]
    totals: list[float] = []
    for move in moves:
        total = yield from _sum_over_rolls(game, move, estimate)
        totals.append(total)
    return moves[totals.index(max(totals))]


def _sum_over_rolls(game: LudoGame, move: int, estimate: _Estimate) -> Generator[None, None, float]:
    """The mover's chances after `move`, each next roll, and the best reply to that roll."""
    total = 0.0
    for die in range(1, DIE_FACES + 1):
        after = _after_move(game, move)
        if after.phase is not Phase.OVER:
            after.roll(die)
        chances = yield from _chances(after, game.turn, estimate)
        total += max(chances) if after.turn is game.turn else min(chances)
    return total


def _chances(game: LudoGame, side: Side, estimate: _Estimate) -> Generator[None, None, list[float]]:
    """`side`'s chance after each move in hand, or as the game stands if there is none."""
    chances: list[float] = []
    for outcome in [_after_move(game, move) for move in _distinct_moves(game)] or [game]:
        yield
        chances.append(_chance(outcome, side, estimate))
    return chances


def _chance(game: LudoGame, side: Side, estimate: _Estimate) -> float:
    """Between rolls, or at the end."""
    chance = 1.0 if game.phase is Phase.OVER else estimate(game)
    return chance if game.turn is side else 1.0 - chance


def _after_roll(position: Position, rules: LudoRules) -> LudoGame:
    game = LudoGame(rules)
    game.turn = position.side
    game.red = list(position.mover if position.side is Side.RED else position.other)
    game.green = list(position.other if position.side is Side.RED else position.mover)
    game._sixes = position._sixes_before
    game.roll(position.roll)
    return game


def _after_move(game: LudoGame, token: int) -> LudoGame:
    trial = _after_roll(game.position(), game.rules)
    trial.move(token)
    return trial


def _distinct_moves(game: LudoGame) -> list[int]:
    """The legal tokens, but only the first of any that share a cell."""
    tokens = game.tokens(game.turn)
    return [token for token in game.legal if tokens.index(tokens[token]) == token]

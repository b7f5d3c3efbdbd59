"""An expectimax over the move in hand and the roll after it, done a slice at a time."""

from collections.abc import Callable

from dicebones.ludo.board import DIE_FACES, LudoRules, Side
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.opponent import Position

# Two runs of the network take well under a millisecond.
_ESTIMATES_PER_SLICE = 2


class _Choice:
    """The positions that a roll can lead to, and the chances found for them so far."""

    def __init__(self, game: LudoGame) -> None:
        self.chooser = game.turn
        self.outcomes = [_after_move(game, token) for token in _distinct_moves(game)] or [game]
        self.chances: list[float] = []


class Search:
    """Ranks the moves, then tries every roll after those within `margin` of the best.

    `estimate` gives the chance that the side about to roll wins.
    """

    def __init__(
        self,
        position: Position,
        rules: LudoRules,
        estimate: Callable[[LudoGame], float],
        margin: float,
    ) -> None:
        self._estimate = estimate
        self._margin = margin
        self._side = position.side
        self._start = _after_roll(position, rules)
        self._first_choice = _Choice(self._start)
        self._choice = self._first_choice
        self._tokens = _distinct_moves(self._start)
        self._totals = [0.0] * len(self._tokens)
        self._rolls_tried = 0

    def advance(self) -> int | None:
        """Do one slice. Return the best token once it is known."""
        for _ in range(_ESTIMATES_PER_SLICE):
            if not self._is_decided():
                self._weigh_next_outcome()
        return self._tokens[self._totals.index(max(self._totals))] if self._is_decided() else None

    def _is_decided(self) -> bool:
        return len(self._tokens) == 1 or self._rolls_tried == DIE_FACES * len(self._tokens)

    def _weigh_next_outcome(self) -> None:
        choice = self._choice
        choice.chances.append(self._chance(choice.outcomes[len(choice.chances)]))
        if len(choice.chances) < len(choice.outcomes):
            return
        if choice is self._first_choice:
            bar = max(choice.chances) - self._margin
            self._tokens = [
                token for at, token in enumerate(self._tokens) if choice.chances[at] >= bar
            ]
            self._totals = [0.0] * len(self._tokens)
        else:
            best = max(choice.chances) if choice.chooser is self._side else min(choice.chances)
            self._totals[self._rolls_tried // DIE_FACES] += best
            self._rolls_tried += 1
        if not self._is_decided():
            self._choice = self._next_choice()

    def _next_choice(self) -> _Choice:
        # A roll is always due here, since a move that ends the game is a side's only move.
        game = _after_move(self._start, self._tokens[self._rolls_tried // DIE_FACES])
        game.roll(self._rolls_tried % DIE_FACES + 1)
        return _Choice(game)

    def _chance(self, game: LudoGame) -> float:
        """The searching side's chance to win, between rolls or at the end."""
        chance = 1.0 if game.phase is Phase.OVER else self._estimate(game)
        return chance if game.turn is self._side else 1.0 - chance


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

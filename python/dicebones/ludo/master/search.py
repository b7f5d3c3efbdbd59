"""An expectimax over the move in hand and the roll after it, done a slice at a time."""

from collections.abc import Callable

from dicebones.ludo.board import DIE_FACES, LudoRules, Side
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.opponent import Position


class Search:
    """Ranks the moves, then tries every roll after those within `margin` of the best.

    `estimate` gives the chance that the side about to roll wins. A slice calls it at most once for
    each token, and a search takes at most 25 slices.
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
        self._start = _set_up(rules, position.side, position.mover, position.other)
        self._start.roll(position.roll)
        self._tokens = _distinct_moves(self._start)
        self._totals = [0.0] * len(self._tokens)
        self._ranked = False
        self._rolls_tried = 0

    def advance(self) -> int | None:
        """Do one slice. Return the best token once it is known."""
        if len(self._tokens) == 1:
            return self._tokens[0]
        if not self._ranked:
            self._drop_clear_losers()
            return None
        self._try_next_roll()
        if self._rolls_tried < DIE_FACES * len(self._tokens):
            return None
        return self._tokens[self._totals.index(max(self._totals))]

    def _drop_clear_losers(self) -> None:
        chances = [self._chance(_after_move(self._start, token)) for token in self._tokens]
        bar = max(chances) - self._margin
        self._tokens = [token for at, token in enumerate(self._tokens) if chances[at] >= bar]
        self._ranked = True

    def _try_next_roll(self) -> None:
        """No move that wins gets here: a last token has no rival to be compared with."""
        candidate, face = divmod(self._rolls_tried, DIE_FACES)
        game = _after_move(self._start, self._tokens[candidate])
        game.roll(face + 1)
        self._totals[candidate] += self._chance_after_best_move(game)
        self._rolls_tried += 1

    def _chance_after_best_move(self, game: LudoGame) -> float:
        if game.phase is not Phase.CHOOSE:
            return self._chance(game)
        chances = [self._chance(_after_move(game, token)) for token in _distinct_moves(game)]
        return max(chances) if game.turn is self._side else min(chances)

    def _chance(self, game: LudoGame) -> float:
        """The searching side's chance to win, between rolls or at the end."""
        chance = 1.0 if game.phase is Phase.OVER else self._estimate(game)
        return chance if game.turn is self._side else 1.0 - chance


def _set_up(rules: LudoRules, side: Side, mover: list[int], other: list[int]) -> LudoGame:
    game = LudoGame(rules)
    game.turn = side
    game.red = list(mover if side is Side.RED else other)
    game.green = list(other if side is Side.RED else mover)
    return game


def _after_move(game: LudoGame, token: int) -> LudoGame:
    position = game.position()
    trial = _set_up(game.rules, position.side, position.mover, position.other)
    trial.roll(position.roll)
    trial.move(token)
    return trial


def _distinct_moves(game: LudoGame) -> list[int]:
    """The legal tokens, but only the first of any that share a cell."""
    tokens = game.tokens(game.turn)
    return [token for token in game.legal if tokens.index(tokens[token]) == token]

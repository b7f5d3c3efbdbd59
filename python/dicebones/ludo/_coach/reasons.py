"""Why one move was worse than another, in terms that a player can see on the board."""

from enum import Enum

from dicebones.ludo.board import (
    DIE_FACES,
    FINISH,
    HOME,
    LANE,
    Side,
    destination,
    on_loop,
    tile_of,
    victims,
)
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.search import _after_move


class Reason(Enum):
    MISSED_CAPTURE = "missed a capture"
    MOVED_INTO_RANGE = "moved into range"
    LEFT_IN_RANGE = "left a piece in range"
    MISSED_LEAVING_HOME = "missed leaving home"
    MISSED_FINISH = "missed finishing a piece"
    MISSED_LANE = "missed the lane"
    MISSED_SAFE_TILE = "missed a safe tile"
    MISSED_THREAT = "missed a threat"
    WASTED_ROLL = "made less use of the roll"


def explain(game: LudoGame, played: int, best: int) -> Reason:
    """The first thing that is true of the best move and not of the played one."""
    side = game.turn
    after_played, after_best = _after_move(game, played), _after_move(game, best)
    if (
        sum(after_best.tokens(side.other))
        < sum(game.tokens(side.other))
        == sum(after_played.tokens(side.other))
    ):
        return Reason.MISSED_CAPTURE
    exposed = _shots_at(side, after_played)
    if _at_stake(side, after_played) > _at_stake(side, after_best):
        return Reason.MOVED_INTO_RANGE if played in exposed else Reason.LEFT_IN_RANGE
    missed = [gain for gain in _gains(game, best) if gain not in _gains(game, played)]
    if missed:
        return missed[0]
    if _at_stake(side.other, after_best) > _at_stake(side.other, after_played):
        return Reason.MISSED_THREAT
    return Reason.WASTED_ROLL


def _gains(game: LudoGame, token: int) -> list[Reason]:
    start, end = game.tokens(game.turn)[token], game.landing(token)
    gains = {
        Reason.MISSED_LEAVING_HOME: start == HOME,
        Reason.MISSED_FINISH: end == FINISH,
        Reason.MISSED_LANE: start < LANE <= end,
        Reason.MISSED_SAFE_TILE: on_loop(end) and tile_of(game.turn, end) in game.rules.safe_tiles,
    }
    return [reason for reason, is_gained in gains.items() if is_gained]


def _shots_at(side: Side, game: LudoGame) -> list[int]:
    """Each of the side's tokens, once for every move of the other's that would capture it."""
    hunters = game.tokens(side.other)
    shots: list[int] = []
    for roll in range(1, DIE_FACES + 1):
        movers = game._moves(side.other, roll)
        for landing in sorted({destination(hunters[mover], roll) for mover in movers}):
            shots.extend(victims(side.other, landing, game.tokens(side), game.rules))
    return shots


def _at_stake(side: Side, game: LudoGame) -> int:
    """The steps that those shots would undo, the roll to leave home included."""
    return sum(game.tokens(side)[token] + DIE_FACES for token in _shots_at(side, game))

"""An estimate that needs no training, for rules that the network has never played.

It treats the game as a race, measured in pips, in which a token in danger has farther to go.
"""

from dicebones.ludo.board import DIE_FACES, FINISH, HOME, Side, on_loop, tile_of
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.features import pursuers
from dicebones.ludo.master.network import logistic

_PIPS_TO_ENTER = 12.0
_PIPS_TO_FINISH = 6.0
_PIPS_OF_A_TURN = 4.0
_RISK_PER_FAR_PURSUER = 0.06
_RISK_IN_THE_OPEN = 0.03
_MOVERS_SHARE_OF_RISK = 0.6
_LOG_ODDS_PER_PIP = 0.035


def rough_win_chance(game: LudoGame) -> float:
    """The chance that the side about to roll wins."""
    lead = _pips_to_go(game, game.turn.other) - _pips_to_go(game, game.turn)
    return logistic((lead + _PIPS_OF_A_TURN / 2) * _LOG_ODDS_PER_PIP)


def _pips_to_go(game: LudoGame, side: Side) -> float:
    pips = 0.0
    for progress in game.tokens(side):
        if progress == HOME:
            pips += _PIPS_TO_ENTER + FINISH + _PIPS_TO_FINISH
        elif progress < FINISH:
            # The last step needs an exact roll, so coming closer than one roll gains nothing.
            pips += max(FINISH - progress, DIE_FACES) + _PIPS_TO_FINISH
            pips += _risk(game, side, progress) * (progress + _PIPS_TO_ENTER + _PIPS_OF_A_TURN)
    return pips


def _risk(game: LudoGame, side: Side, progress: int) -> float:
    """The chance that a token is sent home before it gets away."""
    if not on_loop(progress) or tile_of(side, progress) in game.rules.safe_tiles:
        return 0.0
    near, far = pursuers(progress, game.tokens(side.other))
    risk = near / DIE_FACES + far * _RISK_PER_FAR_PURSUER + _RISK_IN_THE_OPEN
    return risk * _MOVERS_SHARE_OF_RISK if side is game.turn else risk

"""Which move a player means by pointing at a token."""

from dicebones.ludo.board import Side, on_loop, tile_of, victims
from dicebones.ludo.game import LudoGame


def meant_move(game: LudoGame, side: Side, token: int) -> int | None:
    """The legal token that it is, that shares its tile, or that would capture it."""
    if side is game.turn:
        return token if token in game.legal else None
    others = game.tokens(side)
    for mover in game.legal:
        progress = game.tokens(game.turn)[mover]
        are_on_loop = on_loop(progress) and on_loop(others[token])
        if are_on_loop and tile_of(game.turn, progress) == tile_of(side, others[token]):
            return mover
    for mover in game.legal:
        if token in victims(game.turn, game.landing(mover), others, game.rules):
            return mover
    return None

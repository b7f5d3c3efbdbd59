"""A Ludo position as the `state` of a game file."""

from dicebones.core.field import Field
from dicebones.core.json_value import JsonObject, json_numbers
from dicebones.ludo.board import (
    DIE_FACES,
    FINISH,
    HOME,
    TOKENS,
    LudoRules,
    Side,
    has_finished,
    tile_of,
    victims,
)
from dicebones.ludo.game import _MOST_SIXES, LudoGame, Phase


def write_state(game: LudoGame) -> JsonObject:
    state: JsonObject = {
        "turn": game.turn.value,
        "phase": game.phase.value,
        "roll": game.last_roll,
        "red": json_numbers(game.red),
        "green": json_numbers(game.green),
    }
    if game.rules.three_sixes:
        state["sixes"] = game._sixes
    return state


def read_state(state: Field, rules: LudoRules) -> LudoGame:
    """The position in `state`, or the opening if there is none."""
    game = LudoGame(rules)
    if not state.present:
        return game
    game.turn = Side(state.need("turn").choice([side.value for side in Side]))
    game.red = _read_tokens(state.need("red"))
    game.green = _read_tokens(state.need("green"))
    game.phase = Phase(state.get("phase").choice([phase.value for phase in Phase]))
    roll = state.get("roll")
    if roll.value is not None:
        game.last_roll = roll.whole(1, DIE_FACES)
    _read_sixes(state.get("sixes"), game)
    if not state.problems:
        _check_tiles(state, game)
        _settle_winner(state, game)
        _settle_choice(state, game)
    return game


def _read_tokens(field: Field) -> list[int]:
    items = field.items(f"the progress of {TOKENS} tokens", TOKENS, TOKENS)
    return [item.whole(HOME, FINISH) for item in items]


def _read_sixes(sixes: Field, game: LudoGame) -> None:
    """The count includes the last roll, so a 6 that is still to be played makes it at least 1."""
    is_six = game.last_roll == DIE_FACES
    is_choosing = game.phase is Phase.CHOOSE
    least = 1 if is_choosing and is_six else 0
    count = sixes.whole(least, _MOST_SIXES, least)
    if count > 0 and not is_six and game.last_roll is not None:
        sixes.expected(f"0, as the last roll is a {game.last_roll}")
    game._sixes = count if game.rules.three_sixes else 0


def _check_tiles(state: Field, game: LudoGame) -> None:
    for progress in game.red:
        if victims(Side.RED, progress, game.green, game.rules):
            tile = tile_of(Side.RED, progress)
            state.reject(f"red and green are both on tile {tile}, which is not safe")


def _settle_winner(state: Field, game: LudoGame) -> None:
    phase = state.get("phase")
    finished = [side for side in Side if has_finished(game.tokens(side))]
    if len(finished) > 1:
        state.reject("both sides have finished, but the first win ends the game")
    elif finished:
        if game.phase is not Phase.OVER:
            phase.expected(f"over, as {finished[0].value} has won")
        game.phase = Phase.OVER
        game.turn = finished[0]
    elif game.phase is Phase.OVER:
        phase.reject("the game cannot be over, as neither side has finished")


def _settle_choice(state: Field, game: LudoGame) -> None:
    if game.phase is not Phase.CHOOSE:
        return
    if game.last_roll is None:
        state.get("roll").reject("phase choose needs the roll to move by")
        return
    game.legal = game._moves(game.turn, game.last_roll)
    if not game.legal:
        cause = f"{game.turn.value} has no move to choose with a roll of {game.last_roll}"
        state.get("phase").reject(cause)

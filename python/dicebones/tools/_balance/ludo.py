"""Ludo's part of the report."""

from collections import Counter
from random import Random
from typing import NamedTuple

from dicebones.core.rng import Rng
from dicebones.ludo.board import LudoRules, Side, legal_tokens
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.dice import Dice
from dicebones.ludo.events import Captured
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.opponent import Opponent, Position
from dicebones.ludo.tuning import LudoTuning
from dicebones.tools._balance.figures import Figure, mean, pooled_share, share

PLAYERS = ("random", "classic", "master")


class LudoResult(NamedTuple):
    winner: Side
    rolls: int
    dead_rolls: int
    captures: int


class _RandomOpponent(Opponent):
    """Moves any token that may move, drawing from a generator of its own."""

    def __init__(self, rules: LudoRules, seed: str) -> None:
        self._rules = rules
        self._random = Random(seed)
        self._choice = 0

    def begin(self, position: Position) -> None:
        self._choice = self._random.choice(legal_tokens(position.mover, position.roll, self._rules))

    def think(self) -> int | None:
        return self._choice


def play_ludo(tuning: LudoTuning, red: str, green: str, seed: int) -> LudoResult:
    """One game, with the dice that `play --seed` gives."""
    red_player = _player(red, tuning, f"red {seed}")
    green_player = _player(green, tuning, f"green {seed}")
    game = LudoGame(tuning.rules)
    dice = Dice(Rng(seed))
    rolls = dead_rolls = captures = 0
    while game.winner is None:
        game.roll(dice.roll())
        rolls += 1
        if not game.legal:
            dead_rolls += 1
            continue
        player = red_player if game.turn is Side.RED else green_player
        token = game.legal[0] if len(game.legal) == 1 else player.choose(game.position())
        captures += Captured in map(type, game.move(token))
    return LudoResult(game.winner, rolls, dead_rolls, captures)


def ludo_figures(results: Counter[LudoResult]) -> dict[str, Figure]:
    return {
        "red_wins": share("Red wins", results, lambda game: game.winner is Side.RED),
        "green_wins": share("Green wins", results, lambda game: game.winner is Side.GREEN),
        "rolls": mean("Rolls a game", results, lambda game: game.rolls),
        "captures": mean("Captures a game", results, lambda game: game.captures),
        "dead_rolls": pooled_share(
            "Rolls with no move", results, lambda game: game.dead_rolls, lambda game: game.rolls
        ),
    }


def _player(name: str, tuning: LudoTuning, seed: str) -> Opponent:
    if name == "random":
        return _RandomOpponent(tuning.rules, seed)
    return ClassicOpponent(tuning) if name == "classic" else MasterOpponent(tuning)

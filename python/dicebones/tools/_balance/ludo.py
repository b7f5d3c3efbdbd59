"""Ludo's part of the report."""

from collections import Counter
from random import Random
from typing import NamedTuple

from dicebones.core.rng import Rng
from dicebones.ludo.board import LudoRules, Side, legal_moves
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.dice import Dice
from dicebones.ludo.events import Captured, _Blocked, _SixLost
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
    lost_sixes: int
    blocked_rolls: int


class _RandomOpponent(Opponent):
    """Moves any token that may move, drawing from a generator of its own."""

    def __init__(self, rules: LudoRules, seed: str) -> None:
        self._rules = rules
        self._random = Random(seed)
        self._choice = 0

    def begin(self, position: Position) -> None:
        legal = legal_moves(
            position.side, position.mover, position.other, position.roll, self._rules
        )
        self._choice = self._random.choice(legal)

    def think(self) -> int | None:
        return self._choice


def play_ludo(tuning: LudoTuning, red: str, green: str, seed: int) -> LudoResult:
    """One game, with the dice that `play --seed` gives."""
    red_player = _player(red, tuning, f"red {seed}")
    green_player = _player(green, tuning, f"green {seed}")
    game = LudoGame(tuning.rules)
    dice = Dice(Rng(seed))
    rolls = dead_rolls = captures = lost_sixes = blocked_rolls = 0
    while game.winner is None:
        events = game.roll(dice.roll())
        if len(events) > 1:
            lost_sixes += isinstance(events[1], _SixLost)
            blocked_rolls += isinstance(events[1], _Blocked)
        rolls += 1
        if not game.legal:
            dead_rolls += 1
            continue
        player = red_player if game.turn is Side.RED else green_player
        token = game.legal[0] if len(game.legal) == 1 else player.choose(game.position())
        captures += Captured in map(type, game.move(token))
    return LudoResult(game.winner, rolls, dead_rolls, captures, lost_sixes, blocked_rolls)


def ludo_figures(results: Counter[LudoResult], has_house_rules: bool = False) -> dict[str, Figure]:
    figures = {
        "red_wins": share("Red wins", results, lambda game: game.winner is Side.RED),
        "green_wins": share("Green wins", results, lambda game: game.winner is Side.GREEN),
        "rolls": mean("Rolls a game", results, lambda game: game.rolls),
        "captures": mean("Captures a game", results, lambda game: game.captures),
        "dead_rolls": pooled_share(
            "Rolls with no move", results, lambda game: game.dead_rolls, lambda game: game.rolls
        ),
    }
    if has_house_rules:
        figures["lost_sixes"] = mean("Third sixes a game", results, lambda game: game.lost_sixes)
        figures["blocked_rolls"] = mean(
            "Blocked rolls a game", results, lambda game: game.blocked_rolls
        )
    return figures


def _player(name: str, tuning: LudoTuning, seed: str) -> Opponent:
    if name == "random":
        return _RandomOpponent(tuning.rules, seed)
    return ClassicOpponent(tuning) if name == "classic" else MasterOpponent(tuning)

"""Times every choice of the master in games against itself. master.py runs it in both runtimes."""

from dicebones.core.rng import Rng
from dicebones.ludo.board import LudoRules
from dicebones.ludo.dice import Dice
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.opponent import Position
from dicebones.ludo.tuning import LudoTuning
from godot import Time

CHOICES = 1500


class Stopwatch:
    """Microseconds for each move that had a choice, and for each slice of those."""

    def __init__(self, rules: LudoRules) -> None:
        self.master = MasterOpponent(LudoTuning(rules))
        self.moves: list[int] = []
        self.slices: list[int] = []

    def choose(self, position: Position) -> int:
        start = Time.get_ticks_usec()
        lap = start
        self.master.begin(position)
        token: int | None = None
        while token is None:
            token = self.master.think()
            now = Time.get_ticks_usec()
            self.slices.append(now - lap)
            lap = now
        self.moves.append(lap - start)
        return token


def has_choice(game: LudoGame) -> bool:
    return len({game.landing(token) for token in game.legal}) > 1


def percentiles(times: list[int]) -> str:
    ordered = sorted(times)
    return "".join(f"{ordered[len(times) * rank // 100] / 1000:>9.2f}" for rank in [50, 99])


def measure(name: str, rules: LudoRules) -> None:
    stopwatch = Stopwatch(rules)
    dice = Dice(Rng(0))
    game = LudoGame(rules)
    while len(stopwatch.moves) < CHOICES:
        game.roll(dice.roll())
        if game.legal:
            game.move(stopwatch.choose(game.position()) if has_choice(game) else game.legal[0])
        if game.winner is not None:
            game = LudoGame(rules)
    print(f"{name:<12}{percentiles(stopwatch.moves)}{percentiles(stopwatch.slices)}")


def main() -> None:
    print("ms           move p50      p99 slice p50     p99")
    measure("network", LudoRules())
    measure("fall-back", LudoRules(1))

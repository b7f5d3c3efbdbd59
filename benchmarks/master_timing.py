"""Times every choice of the master in games against itself. master.py runs it in both runtimes."""

from dicebones.core.rng import Rng
from dicebones.ludo.board import LudoRules
from dicebones.ludo.dice import Dice
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.opponent import Position
from dicebones.ludo.tuning import LudoTuning
from godot import Time

CHOICES = 1000
TRIES = 3


def positions_with_a_choice(rules: LudoRules) -> list[Position]:
    master = MasterOpponent(LudoTuning(rules))
    dice = Dice(Rng(0))
    game = LudoGame(rules)
    positions: list[Position] = []
    while len(positions) < CHOICES:
        game.roll(dice.roll())
        if len({game.landing(token) for token in game.legal}) > 1:
            positions.append(game.position())
        if game.legal:
            game.move(master.choose(game.position()))
        if game.winner is not None:
            game = LudoGame(rules)
    return positions


def time_slices(master: MasterOpponent, position: Position) -> list[int]:
    """The microseconds that each slice of one move takes."""
    slices: list[int] = []
    lap = Time.get_ticks_usec()
    master.begin(position)
    token: int | None = None
    while token is None:
        token = master.think()
        now = Time.get_ticks_usec()
        slices.append(now - lap)
        lap = now
    return slices


def percentiles(times: list[int]) -> str:
    ordered = sorted(times)
    return "".join(f"{ordered[len(times) * rank // 100] / 1000:>10.2f}" for rank in [50, 99])


def measure(name: str, rules: LudoRules) -> None:
    """Keeping each slice's best time leaves out the waits that other programs cause."""
    master = MasterOpponent(LudoTuning(rules))
    positions = positions_with_a_choice(rules)
    best = [time_slices(master, position) for position in positions]
    show(f"{name}, one try", best)
    for _ in range(TRIES - 1):
        for at, position in enumerate(positions):
            again = time_slices(master, position)
            best[at] = [min(old, new) for old, new in zip(best[at], again, strict=True)]
    show(f"{name}, best of {TRIES}", best)


def show(name: str, moves: list[list[int]]) -> None:
    slices = [time for move in moves for time in move]
    print(f"{name:<22}{percentiles([sum(move) for move in moves])}{percentiles(slices)}")


def main() -> None:
    print(f"{'ms':<22}  move p50  move p99 slice p50 slice p99")
    measure("network", LudoRules())
    measure("fall-back", LudoRules(1))

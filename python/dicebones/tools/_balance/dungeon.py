"""The dungeon's part of the report."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from dicebones.core.rng import Rng
from dicebones.dungeon.game import DungeonGame, Outcome
from dicebones.dungeon.generator import generate
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.tools._balance.bots import BOTS
from dicebones.tools._balance.figures import Figure, mean, share
from dicebones.tools._balance.routes import Routes
from dicebones.tools._balance.winnability import Verdict, search

_SEEDS_LISTED = 10


class DungeonResult(NamedTuple):
    escaped: bool
    turns: int
    hp: int
    kills: int
    rooms: int
    route: int
    verdict: Verdict
    seed: int | None  # Kept only where there is something to look into.


def play_dungeon(tuning: DungeonTuning, bot: str, search_limit: int, seed: int) -> DungeonResult:
    """One run, in the dungeon that `play --seed` gives."""
    start = generate(Rng(seed), tuning)
    routes = Routes(start.level)
    game = start.copy()
    turns = BOTS[bot](game, routes)
    escaped = game.outcome is Outcome.ESCAPED
    won = escaped or any(_wins(other, start, routes) for other in BOTS if other != bot)
    verdict = Verdict.WINNABLE if won else search(start, routes, search_limit)
    return DungeonResult(
        escaped=escaped,
        turns=turns,
        hp=game.hp,
        kills=game.kills,
        rooms=len(start.level.rooms),
        route=routes.steps[start.player],
        verdict=verdict,
        seed=None if verdict is Verdict.WINNABLE else seed,
    )


def dungeon_figures(results: Counter[DungeonResult]) -> dict[str, Figure]:
    wins = Counter({run: times for run, times in results.items() if run.escaped})
    return {
        "wins": share("Wins", results, lambda run: run.escaped),
        "turns": mean("Turns", results, lambda run: run.turns),
        "hp_left": mean("HP left in a win", wins, lambda run: run.hp),
        "kills": mean("Kills", results, lambda run: run.kills),
        "rooms": mean("Rooms", results, lambda run: run.rooms),
        "route": mean("Shortest route", results, lambda run: run.route),
        "winnable": _verdict_figure("Shown winnable", results, Verdict.WINNABLE),
        "unwinnable": _verdict_figure("Proven unwinnable", results, Verdict.UNWINNABLE),
        "undecided": _verdict_figure("Undecided", results, Verdict.UNDECIDED),
    }


def _wins(bot: str, start: DungeonGame, routes: Routes) -> bool:
    game = start.copy()
    BOTS[bot](game, routes)
    return game.outcome is Outcome.ESCAPED


def _verdict_figure(label: str, results: Counter[DungeonResult], verdict: Verdict) -> Figure:
    seeds = sorted(run.seed for run in results if run.verdict is verdict and run.seed is not None)
    figure = share(label, results, lambda run: run.verdict is verdict)
    return replace(figure, seeds=seeds[:_SEEDS_LISTED])

"""Decides whether a dungeon can be won. Nothing in a run is random, so a search can prove it."""

from enum import Enum
from heapq import heappop, heappush
from itertools import count

from dicebones.dungeon.game import DungeonGame, Outcome
from dicebones.tools._balance.routes import Routes, after, layout


class Verdict(Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNDECIDED = "undecided"


def search(start: DungeonGame, routes: Routes, limit: int) -> Verdict:
    """Try every move from up to `limit` positions, the most promising first."""
    # More HP is never worse, so a layout is worth a second visit only with more.
    most_hp = {layout(start): start.hp}
    arrivals = count()
    frontier = [(0.0, next(arrivals), start)]
    for _ in range(limit):
        game = heappop(frontier)[-1]
        for direction, _ in routes.ways[game.player]:
            trial = after(game, direction)
            if trial.outcome is Outcome.ESCAPED:
                return Verdict.WINNABLE
            key = layout(trial)
            if trial.hp > most_hp.get(key, 0):
                most_hp[key] = trial.hp
                heappush(frontier, (_difficulty(trial, routes), next(arrivals), trial))
        if not frontier:
            return Verdict.UNWINNABLE
    return Verdict.UNDECIDED


def _difficulty(game: DungeonGame, routes: Routes) -> float:
    """Steps to go and blows to deal, less twice the blows that the player can still take."""
    to_deal = sum(enemy.hp for enemy in game.enemies) / game.tuning.player.damage
    to_take = game.hp / max(game.tuning.enemies.damage, 1)
    return routes.steps[game.player] + to_deal - 2 * to_take

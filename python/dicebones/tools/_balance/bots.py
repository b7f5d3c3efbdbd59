"""Two ways to play the dungeon. Each plays a run to its end, and returns the turns it took."""

from collections.abc import Callable
from math import inf

from dicebones.dungeon.game import DungeonGame, Outcome
from dicebones.dungeon.grid import Direction, distance
from dicebones.tools._balance.routes import Routes, after, layout

_LOOK_AHEAD = 4
# A blow dealt or avoided, in steps toward the stairs. The ceiling needs it to be at least 1.
_STEPS_PER_BLOW = 1.5


def rush(game: DungeonGame, routes: Routes) -> int:
    """Follow a shortest path, and hit only what stands on it."""
    turns = 0
    while game.outcome is None:
        direction, _ = routes.ways[game.player][0]
        game.act(direction)
        turns += 1
    return turns


def careful(game: DungeonGame, routes: Routes) -> int:
    """Look four turns ahead. If that leads round in a circle, rush."""
    seen = set()
    while game.outcome is None and (state := (layout(game), game.hp)) not in seen:
        seen.add(state)
        game.act(_LookAhead(game, routes).best_direction())
    return len(seen) + rush(game, routes)


BOTS: dict[str, Callable[[DungeonGame, Routes], int]] = {"rush": rush, "careful": careful}


class _LookAhead:
    """Tries every line of play, but for those that cannot beat the best so far."""

    def __init__(self, game: DungeonGame, routes: Routes) -> None:
        self._game = game
        self._routes = routes
        self._per_own_hp = _STEPS_PER_BLOW / max(game.tuning.enemies.damage, 1)
        self._per_enemy_hp = _STEPS_PER_BLOW / game.tuning.player.damage
        self._best = -inf

    def best_direction(self) -> Direction:
        directions = [direction for direction, _ in self._routes.ways[self._game.player]]
        choice = directions[0]
        for direction in directions:
            best_before = self._best
            self._explore(after(self._game, direction), _LOOK_AHEAD - 1)
            if self._best > best_before:
                choice = direction
        return choice

    def _explore(self, game: DungeonGame, turns_left: int) -> None:
        if game.outcome is Outcome.ESCAPED:
            self._best = inf
        elif game.outcome is None and (ceiling := self._ceiling(game, turns_left)) > self._best:
            if turns_left == 0:
                self._best = ceiling
                return
            for direction, _ in self._routes.ways[game.player]:
                self._explore(after(game, direction), turns_left - 1)

    def _ceiling(self, game: DungeonGame, turns_left: int) -> float:
        """The most that a position can score after some more turns; with none, its score."""
        steps = self._routes.steps[game.player]
        if steps <= turns_left:
            return inf
        potions = sum(distance(game.player, potion) <= turns_left for potion in game.potions)
        hp = min(game.hp + potions * game.tuning.potions.heal, game.tuning.player.max_hp)
        enemy_hp = sum(enemy.hp for enemy in game.enemies)
        gain = turns_left * _STEPS_PER_BLOW
        return hp * self._per_own_hp - enemy_hp * self._per_enemy_hp - steps + gain

"""What the dungeon's bots and its search know about a level, and how they try a move."""

from collections import deque
from collections.abc import Hashable

from dicebones.dungeon.game import DungeonGame
from dicebones.dungeon.grid import Cell, Direction, neighbour
from dicebones.dungeon.level import Level


class Routes:
    """For each cell: the steps to the stairs, and the ways out, shortest route first."""

    def __init__(self, level: Level) -> None:
        self.steps = {level.exit: 0}
        self.ways: dict[Cell, list[tuple[Direction, Cell]]] = {}
        frontier = deque([level.exit])
        while frontier:
            cell = frontier.popleft()
            around = [(direction, neighbour(cell, direction)) for direction in Direction]
            ways = [(direction, target) for direction, target in around if level.is_floor(target)]
            for _, target in ways:
                if target not in self.steps:
                    self.steps[target] = self.steps[cell] + 1
                    frontier.append(target)
            self.ways[cell] = sorted(ways, key=lambda way: self.steps[way[1]])


def after(game: DungeonGame, direction: Direction) -> DungeonGame:
    trial = game.copy()
    trial.act(direction)
    return trial


def layout(game: DungeonGame) -> Hashable:
    """All that decides how a run can go on, except the player's HP."""
    return game.player, tuple(game.potions), *[(enemy.cell, enemy.hp) for enemy in game.enemies]

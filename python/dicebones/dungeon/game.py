"""One turn of the dungeon: the player acts, then each enemy does."""

from dataclasses import dataclass
from enum import Enum

from dicebones.dungeon.events import (
    Blocked,
    Defeated,
    Died,
    DungeonEvent,
    EnemyStepped,
    Escaped,
    Healed,
    Hit,
    Hurt,
    Stepped,
)
from dicebones.dungeon.grid import Cell, Direction, distance, neighbour
from dicebones.dungeon.level import Level
from dicebones.dungeon.tuning import DungeonTuning


class Outcome(Enum):
    DIED = "died"
    ESCAPED = "escaped"


@dataclass
class Enemy:
    """`number` tells it from the others for as long as the game object lives."""

    number: int
    cell: Cell
    hp: int


class DungeonGame:
    """The state of a run. Nothing in it is random once it has been generated."""

    def __init__(
        self,
        tuning: DungeonTuning,
        level: Level,
        player: Cell,
        enemies: list[Enemy],
        potions: list[Cell],
    ) -> None:
        self.tuning = tuning
        self.level = level
        self.player = player
        self.enemies = enemies
        self.potions = potions
        self.facing = Direction.DOWN
        self.hp = tuning.player.max_hp
        self.kills = 0

    @property
    def outcome(self) -> Outcome | None:
        if self.hp == 0:
            return Outcome.DIED
        return Outcome.ESCAPED if self.player == self.level.exit else None

    def copy(self) -> "DungeonGame":
        """An independent state that shares the level and the tuning."""
        enemies = [Enemy(enemy.number, enemy.cell, enemy.hp) for enemy in self.enemies]
        twin = DungeonGame(self.tuning, self.level, self.player, enemies, list(self.potions))
        twin.facing = self.facing
        twin.hp = self.hp
        twin.kills = self.kills
        return twin

    def enemy_at(self, cell: Cell) -> Enemy | None:
        for enemy in self.enemies:
            if enemy.cell == cell:
                return enemy
        return None

    def act(self, direction: Direction) -> list[DungeonEvent]:
        assert self.outcome is None, "the run is over"
        target = neighbour(self.player, direction)
        if not self.level.is_floor(target):
            return [Blocked(direction)]
        self.facing = direction
        enemy = self.enemy_at(target)
        events = self._step_to(target) if enemy is None else self._strike(enemy)
        if self.player == self.level.exit:
            events.append(Escaped(self.kills))
        else:
            events.extend(self._enemy_turns())
        return events

    def _step_to(self, cell: Cell) -> list[DungeonEvent]:
        self.player = cell
        events: list[DungeonEvent] = [Stepped(self.facing, cell)]
        if cell in self.potions:
            self.potions.remove(cell)
            heal = self.tuning.potions.heal
            self.hp = min(self.hp + heal, self.tuning.player.max_hp)
            events.append(Healed(cell, heal, self.hp))
        return events

    def _strike(self, enemy: Enemy) -> list[DungeonEvent]:
        enemy.hp = max(enemy.hp - self.tuning.player.damage, 0)
        events: list[DungeonEvent] = [Hit(self.facing, enemy.number, enemy.hp)]
        if enemy.hp == 0:
            self.enemies = [other for other in self.enemies if other is not enemy]
            self.kills += 1
            events.append(Defeated(enemy.number, self.kills))
        return events

    def _enemy_turns(self) -> list[DungeonEvent]:
        events: list[DungeonEvent] = []
        occupied = {enemy.cell for enemy in self.enemies}
        damage = self.tuning.enemies.damage
        for enemy in self.enemies:
            if distance(enemy.cell, self.player) == 1:
                self.hp = max(self.hp - damage, 0)
                events.append(Hurt(enemy.number, damage, self.hp))
                if self.hp == 0:
                    events.append(Died(self.kills))
                    break
            elif self._chase(enemy, occupied):
                events.append(EnemyStepped(enemy.number, enemy.cell))
        return events

    def _chase(self, enemy: Enemy, occupied: set[Cell]) -> bool:
        for cell in _steps_toward(enemy.cell, self.player):
            if cell not in occupied and self.level.is_floor(cell):
                occupied.remove(enemy.cell)
                occupied.add(cell)
                enemy.cell = cell
                return True
        return False


def _steps_toward(start: Cell, goal: Cell) -> list[Cell]:
    """The steps that close in, along the longer axis first; a tie goes horizontal."""
    x, y = start
    dx = goal[0] - x
    dy = goal[1] - y
    across = (x + 1 if dx > 0 else x - 1, y)
    along = (x, y + 1 if dy > 0 else y - 1)
    if abs(dx) >= abs(dy):
        return [across] if dy == 0 else [across, along]
    return [along] if dx == 0 else [along, across]

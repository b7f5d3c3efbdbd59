"""What an action did, in the order that it happened. `enemy` is always an `Enemy.number`."""

from dataclasses import dataclass

from dicebones.dungeon.grid import Cell, Direction


class DungeonEvent:
    """Something that happened in a turn."""


@dataclass
class Blocked(DungeonEvent):
    direction: Direction


@dataclass
class Stepped(DungeonEvent):
    direction: Direction
    cell: Cell


@dataclass
class Hit(DungeonEvent):
    """The player struck an enemy, which has `hp` left."""

    direction: Direction
    enemy: int
    hp: int


@dataclass
class Defeated(DungeonEvent):
    enemy: int
    kills: int


@dataclass
class Healed(DungeonEvent):
    """The player drank the potion on `cell`. `amount` is its strength, even if less was needed."""

    cell: Cell
    amount: int
    hp: int


@dataclass
class EnemyStepped(DungeonEvent):
    enemy: int
    cell: Cell


@dataclass
class Hurt(DungeonEvent):
    """An enemy struck the player, who has `hp` left."""

    enemy: int
    amount: int
    hp: int


@dataclass
class Died(DungeonEvent):
    kills: int


@dataclass
class Escaped(DungeonEvent):
    kills: int

"""The dungeon's tuning values. The defaults are the standard game."""

from dataclasses import dataclass, field

from dicebones.core.json_value import JsonObject


@dataclass(frozen=True)
class GridTuning:
    width: int = 15
    height: int = 15


@dataclass(frozen=True)
class RoomTuning:
    min_count: int = 5
    max_count: int = 9
    min_size: int = 3
    max_size: int = 6


@dataclass(frozen=True)
class PlayerTuning:
    max_hp: int = 20
    damage: int = 3


@dataclass(frozen=True)
class EnemyTuning:
    count: int = 6
    hp: int = 5
    damage: int = 2
    min_spawn_distance: int = 4


@dataclass(frozen=True)
class PotionTuning:
    count: int = 3
    heal: int = 6


@dataclass(frozen=True)
class DungeonTiming:
    """In seconds."""

    step: float = 0.14
    attack: float = 0.26
    death: float = 0.6
    health_bar: float = 0.3
    message: float = 2.0
    opening_message: float = 4.5
    overlay_delay: float = 1.1


@dataclass(frozen=True)
class DungeonTuning:
    grid: GridTuning = field(default_factory=GridTuning)
    rooms: RoomTuning = field(default_factory=RoomTuning)
    player: PlayerTuning = field(default_factory=PlayerTuning)
    enemies: EnemyTuning = field(default_factory=EnemyTuning)
    potions: PotionTuning = field(default_factory=PotionTuning)
    timing: DungeonTiming = field(default_factory=DungeonTiming)

    def rule_values(self) -> JsonObject:
        """What a save must keep for its run to go on unchanged."""
        return {
            "grid": {"width": self.grid.width, "height": self.grid.height},
            "rooms": {
                "min_count": self.rooms.min_count,
                "max_count": self.rooms.max_count,
                "min_size": self.rooms.min_size,
                "max_size": self.rooms.max_size,
            },
            "player": {"max_hp": self.player.max_hp, "damage": self.player.damage},
            "enemies": {
                "count": self.enemies.count,
                "hp": self.enemies.hp,
                "damage": self.enemies.damage,
                "min_spawn_distance": self.enemies.min_spawn_distance,
            },
            "potions": {"count": self.potions.count, "heal": self.potions.heal},
        }

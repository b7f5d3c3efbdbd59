"""The dungeon's tuning values. The defaults are the standard game."""

from dataclasses import dataclass, field

from dicebones.core._schema import seconds, spec, write_fields
from dicebones.core.json_value import JsonObject
from dicebones.dungeon.grid import MAX_SIDE

MAX_ROOMS = 500
MAX_ACTORS = 2000
MAX_POINTS = 1_000_000


@dataclass(frozen=True)
class GridTuning:
    width: int = field(default=15, metadata=spec("With the border", 3, MAX_SIDE, "cells"))
    height: int = field(default=15, metadata=spec("With the border", 3, MAX_SIDE, "cells"))


@dataclass(frozen=True)
class RoomTuning:
    min_count: int = field(
        default=5, metadata=spec("The start and stairs need a room each", 2, MAX_ROOMS)
    )
    max_count: int = field(default=9, metadata=spec("The most rooms", 2, MAX_ROOMS))
    min_size: int = field(default=3, metadata=spec("A room's shortest side", 1, MAX_SIDE, "cells"))
    max_size: int = field(default=6, metadata=spec("A room's longest side", 1, MAX_SIDE, "cells"))


@dataclass(frozen=True)
class PlayerTuning:
    max_hp: int = field(default=20, metadata=spec("Also the HP at the start", 1, MAX_POINTS, "HP"))
    damage: int = field(default=3, metadata=spec("For each blow", 1, MAX_POINTS, "HP"))


@dataclass(frozen=True)
class EnemyTuning:
    count: int = field(default=6, metadata=spec("Skeletons in a dungeon", 0, MAX_ACTORS))
    hp: int = field(default=5, metadata=spec("Each one's health", 1, MAX_POINTS, "HP"))
    damage: int = field(default=2, metadata=spec("For each blow", 0, MAX_POINTS, "HP"))
    min_spawn_distance: int = field(
        default=4,
        metadata=spec("From the player's start: columns plus rows", 0, 2 * MAX_SIDE, "cells"),
    )


@dataclass(frozen=True)
class PotionTuning:
    count: int = field(default=3, metadata=spec("Potions in a dungeon", 0, MAX_ACTORS))
    heal: int = field(default=6, metadata=spec("Never above max_hp", 0, MAX_POINTS, "HP"))


@dataclass(frozen=True)
class DungeonTiming:
    step: float = field(default=0.14, metadata=seconds("An actor walks one cell"))
    attack: float = field(default=0.26, metadata=seconds("A blow, and the flinch after it"))
    death: float = field(default=0.6, metadata=seconds("An actor falls"))
    health_bar: float = field(default=0.3, metadata=seconds("The bar eases to its new length"))
    message: float = field(default=2.0, metadata=seconds("A message stays"))
    opening_message: float = field(default=4.5, metadata=seconds("The first two messages stay"))
    overlay_delay: float = field(default=1.1, metadata=seconds("Before the end overlay"))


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
        return write_fields(self, skipped="timing")

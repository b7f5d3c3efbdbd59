"""Ludo's tuning values and their validator. The defaults are the standard game."""

from dataclasses import dataclass, field
from enum import Enum

from dicebones.core.field import Field
from dicebones.core.json_value import JsonObject, json_numbers, json_strings
from dicebones.ludo.board import DIE_FACES, LOOP_TILES, LudoRules


class Preference(Enum):
    CAPTURE = "capture"
    ENTER_LANE = "enter_lane"
    LEAVE_HOME = "leave_home"
    FURTHEST = "furthest"


@dataclass(frozen=True)
class LudoAi:
    preference: tuple[Preference, ...] = (
        Preference.CAPTURE,
        Preference.ENTER_LANE,
        Preference.LEAVE_HOME,
        Preference.FURTHEST,
    )


@dataclass(frozen=True)
class LudoTiming:
    """In seconds."""

    die_roll: float = 0.55
    hop: float = 0.15
    capture: float = 0.55
    no_move_pause: float = 0.5
    ai_roll_delay: float = 0.45
    ai_move_delay: float = 0.45
    celebration: float = 2.5


@dataclass(frozen=True)
class LudoTuning:
    rules: LudoRules = field(default_factory=LudoRules)
    ai: LudoAi = field(default_factory=LudoAi)
    timing: LudoTiming = field(default_factory=LudoTiming)

    def rule_values(self) -> JsonObject:
        """What a save must keep for its game to go on unchanged."""
        rules: JsonObject = {
            "enter_roll": self.rules.enter_roll,
            "safe_tiles": json_numbers(list(self.rules.safe_tiles)),
        }
        if self.rules.three_sixes:
            rules["three_sixes"] = True
        if self.rules.blockades:
            rules["blockades"] = True
        return {
            "rules": rules,
            "ai": {"preference": json_strings([wish.value for wish in self.ai.preference])},
        }


def read_ludo_tuning(data: Field, base: LudoTuning) -> LudoTuning:
    """Lay `data` over `base`. Mistakes, other than unknown keys, go to `data.problems`."""
    data.lenient = True
    rules = data.get("rules")
    return LudoTuning(
        LudoRules(
            rules.get("enter_roll").whole(1, DIE_FACES, base.rules.enter_roll),
            _read_safe_tiles(rules.get("safe_tiles"), base.rules.safe_tiles),
            rules.get("three_sixes")._flag(base.rules.three_sixes),
            rules.get("blockades")._flag(base.rules.blockades),
        ),
        LudoAi(_read_preference(data.get("ai").get("preference"), base.ai.preference)),
        _read_timing(data.get("timing"), base.timing),
    )


def _read_safe_tiles(listing: Field, base: tuple[int, ...]) -> tuple[int, ...]:
    tiles: list[int] = []
    for item in listing.items("a list of different tiles, such as [0, 12]", 0, LOOP_TILES):
        tile = item.whole(0, LOOP_TILES - 1, -1)
        if tile in tiles:
            item.reject(f"tile {tile} is listed twice")
        tiles.append(tile)
    return tuple(sorted(tiles)) if listing.present else base


def _read_preference(listing: Field, base: tuple[Preference, ...]) -> tuple[Preference, ...]:
    names = [wish.value for wish in Preference]
    order: list[Preference] = []
    for item in listing.items(f"a list, such as [{', '.join(names)}]", 0, LOOP_TILES):
        wish = Preference(item.choice(names))
        if wish in order:
            item.reject(f"{wish.value} is listed twice")
        if not item.rejected:
            order.append(wish)
    return tuple(order) if listing.present else base


def _read_timing(timing: Field, base: LudoTiming) -> LudoTiming:
    return LudoTiming(
        die_roll=timing.get("die_roll").seconds(base.die_roll),
        hop=timing.get("hop").seconds(base.hop),
        capture=timing.get("capture").seconds(base.capture),
        no_move_pause=timing.get("no_move_pause").seconds(base.no_move_pause),
        ai_roll_delay=timing.get("ai_roll_delay").seconds(base.ai_roll_delay),
        ai_move_delay=timing.get("ai_move_delay").seconds(base.ai_move_delay),
        celebration=timing.get("celebration").seconds(base.celebration),
    )

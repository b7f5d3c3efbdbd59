"""Ludo's tuning values. The defaults are the standard game."""

from dataclasses import dataclass, field
from enum import Enum

from dicebones.core._schema import read_fields, seconds, spec, write_fields
from dicebones.core.field import Field
from dicebones.core.json_value import JsonObject
from dicebones.ludo.board import LudoRules


class Preference(Enum):
    CAPTURE = "capture"
    ENTER_LANE = "enter_lane"
    LEAVE_HOME = "leave_home"
    FURTHEST = "furthest"


@dataclass(frozen=True)
class LudoAi:
    preference: tuple[Preference, ...] = field(
        default=(
            Preference.CAPTURE,
            Preference.ENTER_LANE,
            Preference.LEAVE_HOME,
            Preference.FURTHEST,
        ),
        metadata=spec("The classic opponent's wishes, in order", choices=tuple(Preference)),
    )


@dataclass(frozen=True)
class LudoTiming:
    die_roll: float = field(default=0.55, metadata=seconds("The die tumbles"))
    hop: float = field(default=0.15, metadata=seconds("A token hops one tile"))
    capture: float = field(default=0.55, metadata=seconds("A captured token flies home"))
    no_move_pause: float = field(default=0.5, metadata=seconds("After a roll with no move"))
    ai_roll_delay: float = field(default=0.45, metadata=seconds("Before the AI rolls"))
    ai_move_delay: float = field(default=0.45, metadata=seconds("Before a move that plays itself"))
    celebration: float = field(default=2.5, metadata=seconds("The winner celebrates"))


@dataclass(frozen=True)
class LudoTuning:
    rules: LudoRules = field(default_factory=LudoRules)
    ai: LudoAi = field(default_factory=LudoAi)
    timing: LudoTiming = field(default_factory=LudoTiming)

    def rule_values(self) -> JsonObject:
        """What a save must keep for its game to go on unchanged."""
        return write_fields(self, skipped="timing")


def read_ludo_tuning(data: Field, base: LudoTuning) -> LudoTuning:
    """Lay `data` over `base`. Mistakes, other than unknown keys, go to `data.problems`."""
    data.lenient = True
    return read_fields(data, base)

"""What the player has chosen in the menu, and the file that remembers it."""

from dataclasses import dataclass, field, fields, replace
from enum import Enum

from dicebones.core._document import open_document
from dicebones.core._schema import read_fields, spec, write_fields
from dicebones.core.json_value import JsonObject, write_json
from dicebones.core.problem import Problem, _or_problem
from dicebones.ludo.session import OpponentKind

FORMAT = 1


class Speed(Enum):
    """How fast animations and the AI's pauses play."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


@dataclass(frozen=True)
class Preferences:
    sound: bool = field(default=True, metadata=spec("Sounds play"))
    speed: Speed = field(
        default=Speed.NORMAL,
        metadata=spec(
            "Animations and pauses at 0.65, 1 or 1.8 times their tuned pace", choices=tuple(Speed)
        ),
    )
    reduced_motion: bool = field(default=False, metadata=spec("Decorative movement is left out"))
    auto_move: bool = field(default=False, metadata=spec("Ludo plays an only move by itself"))
    opponent: OpponentKind = field(
        default=OpponentKind.CLASSIC,
        metadata=spec("Who plays Green in a new game", choices=tuple(OpponentKind)),
    )
    show_chances: bool = field(
        default=False, metadata=spec("A route's preview has the chance to win", is_later=True)
    )
    show_threats: bool = field(
        default=True, metadata=spec("The dungeon marks where a blow is coming", is_later=True)
    )
    language: str = field(
        default="", metadata=spec("A code such as bn, or empty for the device's", is_later=True)
    )
    three_sixes: bool = field(
        default=False, metadata=spec("New games have this house rule", is_later=True)
    )
    blockades: bool = field(
        default=False, metadata=spec("New games have this house rule", is_later=True)
    )


def write_preferences(preferences: Preferences) -> str:
    members: JsonObject = {"format": FORMAT}
    members.update(write_fields(preferences))
    return write_json(members) + "\n"


def read_preferences(text: str) -> Preferences | Problem:
    return _or_problem(lambda: _load_preferences(text))


def _load_preferences(text: str) -> Preferences:
    """Read a settings file. What it leaves out keeps its default."""
    root = open_document(text, FORMAT)
    preferences = read_fields(root, Preferences())
    root._finish()
    return preferences


def _with_changes(base: Preferences, before: Preferences, after: Preferences) -> Preferences:
    """`base`, with whatever was changed from `before` to `after`."""
    names = [each.name for each in fields(after)]
    changed = [name for name in names if getattr(after, name) != getattr(before, name)]
    return replace(base, **{name: getattr(after, name) for name in changed})

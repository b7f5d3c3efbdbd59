"""What the player has chosen in the menu, and the file that remembers it."""

from dataclasses import dataclass
from enum import Enum

from dicebones.core.field import Field
from dicebones.core.json_reader import read_json
from dicebones.core.json_value import JsonObject, write_json
from dicebones.core.problem import Problem
from dicebones.ludo.session import OpponentKind

FORMAT = 1
_LAST_POSSIBLE_FORMAT = 2**31 - 1
# Release 3c46029 sets a file with these keys aside, so they are written only when they matter.
_LATER_KEYS = ["show_chances", "show_threats", "language", "three_sixes", "blockades"]


class Speed(Enum):
    """How fast animations and the AI's pauses play."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


@dataclass(frozen=True)
class Preferences:
    sound: bool = True
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    auto_move: bool = False
    opponent: OpponentKind = OpponentKind.CLASSIC
    show_chances: bool = False
    show_threats: bool = True
    language: str = ""  # A code such as "bn", or "" for the device's.
    three_sixes: bool = False
    blockades: bool = False


def write_preferences(preferences: Preferences) -> str:
    members, defaults = _members(preferences), _members(Preferences())
    for key in _LATER_KEYS:
        if members[key] == defaults[key]:
            del members[key]
    return write_json(members) + "\n"


def _with_changes(base: Preferences, before: Preferences, after: Preferences) -> Preferences:
    """`base`, with whatever was changed from `before` to `after`."""
    members, unchanged = _members(base), _members(before)
    for key, value in _members(after).items():
        if value != unchanged[key]:
            members[key] = value
    merged = read_preferences(write_json(members))
    assert isinstance(merged, Preferences)
    return merged


def _members(preferences: Preferences) -> JsonObject:
    return {
        "format": FORMAT,
        "sound": preferences.sound,
        "speed": preferences.speed.value,
        "reduced_motion": preferences.reduced_motion,
        "auto_move": preferences.auto_move,
        "opponent": preferences.opponent.value,
        "show_chances": preferences.show_chances,
        "show_threats": preferences.show_threats,
        "language": preferences.language,
        "three_sixes": preferences.three_sixes,
        "blockades": preferences.blockades,
    }


def read_preferences(text: str) -> Preferences | Problem:
    """Read a settings file. What it leaves out keeps its default."""
    data = read_json(text)
    if isinstance(data, Problem):
        return data
    root = Field(data, "", [])
    if root.need("format").whole(1, _LAST_POSSIBLE_FORMAT) > FORMAT:
        return Problem("format", "it is from a newer version of the game", newer_format=True)
    defaults = Preferences()
    speed = root.get("speed")
    speeds = [choice.value for choice in Speed]
    preferences = Preferences(
        sound=root.get("sound")._flag(defaults.sound),
        speed=Speed(speed.choice(speeds)) if speed.present else defaults.speed,
        reduced_motion=root.get("reduced_motion")._flag(defaults.reduced_motion),
        auto_move=root.get("auto_move")._flag(defaults.auto_move),
        opponent=OpponentKind(root.get("opponent").choice([kind.value for kind in OpponentKind])),
        show_chances=root.get("show_chances")._flag(defaults.show_chances),
        show_threats=root.get("show_threats")._flag(defaults.show_threats),
        language=root.get("language").text(),
        three_sixes=root.get("three_sixes")._flag(defaults.three_sixes),
        blockades=root.get("blockades")._flag(defaults.blockades),
    )
    root.reject_unknown_keys()
    return root.problems[0] if root.problems else preferences

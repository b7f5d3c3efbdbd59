"""Where tokens can go and whom they hit, as pure functions of their progress.

Progress counts from a side's own start: -1 at home, 0 to 23 on the loop, 24 to 27 in its lane.
"""

from dataclasses import dataclass
from enum import Enum

TOKENS = 4
DIE_FACES = 6
LOOP_TILES = 24
HALF_LOOP = 12
HOME = -1
LANE = 24
FINISH = 27


class Side(Enum):
    RED = "red"
    GREEN = "green"

    @property
    def other(self) -> "Side":
        return Side.GREEN if self is Side.RED else Side.RED


@dataclass(frozen=True)
class LudoRules:
    enter_roll: int = 6
    safe_tiles: tuple[int, ...] = (0, 6, 12, 18)


def on_loop(progress: int) -> bool:
    return HOME < progress < LANE


def tile_of(side: Side, progress: int) -> int:
    """The tile under a token that is on the loop."""
    return progress if side is Side.RED else (progress + HALF_LOOP) % LOOP_TILES


def destination(progress: int, roll: int) -> int:
    """Where a legal move ends. Leaving home uses the whole roll."""
    return 0 if progress == HOME else progress + roll


def legal_tokens(tokens: list[int], roll: int, rules: LudoRules) -> list[int]:
    may_enter = roll == rules.enter_roll
    return [
        token
        for token, progress in enumerate(tokens)
        if (may_enter if progress == HOME else progress + roll <= FINISH)
    ]


def victims(side: Side, landing: int, others: list[int], rules: LudoRules) -> list[int]:
    """Which of the other side's tokens are captured when `side` lands at progress `landing`."""
    meeting = (landing + HALF_LOOP) % LOOP_TILES
    if meeting not in others or not on_loop(landing) or tile_of(side, landing) in rules.safe_tiles:
        return []
    return [token for token, progress in enumerate(others) if progress == meeting]


def has_finished(tokens: list[int]) -> bool:
    return min(tokens) == FINISH

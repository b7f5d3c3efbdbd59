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
    three_sixes: bool = False
    blockades: bool = False


def on_loop(progress: int) -> bool:
    return HOME < progress < LANE


def tile_of(side: Side, progress: int) -> int:
    """The tile under a token that is on the loop."""
    return progress if side is Side.RED else (progress + HALF_LOOP) % LOOP_TILES


def destination(progress: int, roll: int) -> int:
    """Where a legal move ends. Leaving home uses the whole roll."""
    return 0 if progress == HOME else progress + roll


def legal_moves(
    side: Side, tokens: list[int], others: list[int], roll: int, rules: LudoRules
) -> list[int]:
    """Which of a side's tokens may move by `roll`. Nothing else decides that."""
    may_enter = roll == rules.enter_roll
    legal = [
        token
        for token, progress in enumerate(tokens)
        if (may_enter if progress == HOME else progress + roll <= FINISH)
    ]
    for blockade in _blockades(side.other, others, rules):
        wall = (blockade + HALF_LOOP) % LOOP_TILES
        legal = [at for at in legal if not tokens[at] < wall <= destination(tokens[at], roll)]
    return legal


def legal_tokens(tokens: list[int], roll: int, rules: LudoRules) -> list[int]:
    """The legal moves if the other side were not on the board."""
    return legal_moves(Side.RED, tokens, [], roll, rules)


def _blockades(side: Side, tokens: list[int], rules: LudoRules) -> list[int]:
    """The side's own progress at each tile that it closes to the other."""
    if not rules.blockades:
        return []
    return [
        progress
        for progress in sorted(set(tokens))
        if tokens.count(progress) > 1
        and on_loop(progress)
        and tile_of(side, progress) not in rules.safe_tiles
    ]


def victims(side: Side, landing: int, others: list[int], rules: LudoRules) -> list[int]:
    """Which of the other side's tokens are captured when `side` lands at progress `landing`."""
    meeting = (landing + HALF_LOOP) % LOOP_TILES
    if meeting not in others or not on_loop(landing) or tile_of(side, landing) in rules.safe_tiles:
        return []
    return [token for token, progress in enumerate(others) if progress == meeting]


def has_finished(tokens: list[int]) -> bool:
    return min(tokens) == FINISH

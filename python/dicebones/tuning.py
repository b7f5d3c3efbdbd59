"""The tuning of both games, as node scripts receive it."""

from dataclasses import dataclass, field

from dicebones.core.field import Field
from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.core.json_reader import _load_json
from dicebones.core.problem import Problem, _or_problem
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.dungeon.validator import read_dungeon_tuning
from dicebones.ludo.tuning import LudoTuning, read_ludo_tuning


@dataclass(frozen=True)
class Tuning:
    ludo: LudoTuning = field(default_factory=LudoTuning)
    dungeon: DungeonTuning = field(default_factory=DungeonTuning)


def read_tuning(text: str) -> Tuning | Problem:
    return _or_problem(lambda: _load_tuning(text))


def _load_tuning(text: str) -> Tuning:
    """Read the JSON that the project's data hook gives."""
    root = Field(_load_json(text), "", [])
    tuning = Tuning(
        read_ludo_tuning(root.get(LUDO), LudoTuning()),
        read_dungeon_tuning(root.get(DUNGEON), DungeonTuning()),
    )
    root._finish()
    return tuning

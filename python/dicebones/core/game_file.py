"""The part of a game file that is the same for every game."""

from dataclasses import dataclass

from dicebones.core._document import open_document
from dicebones.core.field import Field
from dicebones.core.json_reader import MAX_ITEMS
from dicebones.core.problem import Problem, _or_problem
from dicebones.core.rng import MAX_POSITION, MAX_SEED

FORMAT = 1
MAX_ACTIONS = MAX_ITEMS
LUDO = "ludo"
DUNGEON = "dungeon"


@dataclass(frozen=True)
class GameFile:
    """A file of a known format and game. That game reads the rest from `root`."""

    game: str
    seed: int
    rng_position: int
    root: Field

    def first_problem(self) -> Problem | None:
        return _or_problem(self.root._finish)


def _load_game_file(text: str) -> GameFile:
    root = open_document(text, FORMAT)
    game = root.need("game").choice([LUDO, DUNGEON])
    seed = root.get("seed").whole(0, MAX_SEED)
    rng_position = root.get("rng").whole(0, MAX_POSITION, seed)
    root._raise_first_problem()
    return GameFile(game, seed, rng_position, root)


def read_game_file(text: str) -> GameFile | Problem:
    return _or_problem(lambda: _load_game_file(text))

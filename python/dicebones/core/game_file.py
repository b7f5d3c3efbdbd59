"""The part of a game file that is the same for every game."""

from dataclasses import dataclass

from dicebones.core.field import Field
from dicebones.core.json_reader import MAX_ITEMS, read_json
from dicebones.core.problem import Problem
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
        """To be asked once the game has read all its keys: any other key is a mistake."""
        self.root.reject_unknown_keys()
        return self.root.problems[0] if self.root.problems else None


def read_game_file(text: str) -> GameFile | Problem:
    data = read_json(text)
    if isinstance(data, Problem):
        return data
    root = Field(data, "", [])
    version = root.need("format").whole(1, MAX_SEED)
    if version > FORMAT:
        cause = f"format {version} is from a newer version of the game; this one reads {FORMAT}"
        return Problem("format", cause, newer_format=True)
    game = root.need("game").choice([LUDO, DUNGEON])
    seed = root.get("seed").whole(0, MAX_SEED)
    rng_position = root.get("rng").whole(0, MAX_POSITION, seed)
    return root.problems[0] if root.problems else GameFile(game, seed, rng_position, root)

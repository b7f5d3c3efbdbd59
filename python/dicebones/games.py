"""Opens a game file, whichever game it is for."""

from dicebones.core.game_file import LUDO, _load_game_file
from dicebones.core.problem import Problem, _or_problem
from dicebones.core.session import Session
from dicebones.dungeon.session import _load_dungeon
from dicebones.ludo.session import _load_ludo
from dicebones.tuning import Tuning


def load_game(text: str, tuning: Tuning) -> Session:
    """A LudoSession or a DungeonSession at the file's start, with its actions still pending.

    A file that cannot be used raises a FileError.
    """
    file = _load_game_file(text)
    if file.game == LUDO:
        return _load_ludo(file, tuning.ludo)
    return _load_dungeon(file, tuning.dungeon)


def open_game(text: str, tuning: Tuning) -> Session | Problem:
    return _or_problem(lambda: load_game(text, tuning))

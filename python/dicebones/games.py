"""Opens a game file, whichever game it is for."""

from dicebones.core.game_file import LUDO, read_game_file
from dicebones.core.problem import Problem
from dicebones.core.session import Session
from dicebones.dungeon.session import read_dungeon
from dicebones.ludo.session import read_ludo
from dicebones.tuning import Tuning


def open_game(text: str, tuning: Tuning) -> Session | Problem:
    """A LudoSession or a DungeonSession at the file's start, with its actions still pending."""
    file = read_game_file(text)
    if isinstance(file, Problem):
        return file
    if file.game == LUDO:
        return read_ludo(file, tuning.ludo)
    return read_dungeon(file, tuning.dungeon)

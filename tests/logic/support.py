"""One-line set-ups, and simple players for whole games."""

import json
from pathlib import Path

from dicebones.core.problem import Problem
from dicebones.dungeon.grid import Direction, neighbour
from dicebones.games import open_game
from dicebones.ludo.board import HOME
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.game import Phase
from dicebones.ludo.session import LudoSession
from dicebones.tuning import Tuning

FIXTURES = Path(__file__).parents[1] / "fixtures"
STANDARD = Tuning()


def ludo_file(red=(), green=(), turn="red", phase=None, roll=None, **keys):
    """Tokens that are not given are at home."""
    state = {"turn": turn, "red": [*red, *[HOME] * 4][:4], "green": [*green, *[HOME] * 4][:4]}
    state |= {key: value for key, value in [("phase", phase), ("roll", roll)] if value}
    return {"format": 1, "game": "ludo", "state": state, **keys}


def dungeon_file(*picture, hp=20, **keys):
    """`@` is the player, `>` the stairs, `!` a potion, and digits are enemies in spawn order."""
    cells = [(mark, [x, y]) for y, row in enumerate(picture) for x, mark in enumerate(row)]
    where = dict(cells)
    state = {
        "map": ["".join(mark if mark in "# " else "." for mark in row) for row in picture],
        "player": where["@"],
        "hp": hp,
        "kills": 0,
        "enemies": [[*cell, 5] for mark, cell in sorted(cells) if mark.isdigit()],
        "potions": [cell for mark, cell in cells if mark == "!"],
        "exit": where[">"],
    }
    return {"format": 1, "game": "dungeon", "state": state, **keys}


def text_of(file):
    return file if isinstance(file, str) else json.dumps(file)


def opened(file, tuning=STANDARD):
    session = open_game(text_of(file), tuning)
    assert not isinstance(session, Problem), session
    return session


def replayed(file, tuning=STANDARD):
    session = opened(file, tuning)
    assert session.play_pending() is None
    return session.report()


def refusal(file, tuning=STANDARD):
    """Why a file cannot be opened or played."""
    session = open_game(text_of(file), tuning)
    problem = session if isinstance(session, Problem) else session.play_pending()
    assert problem is not None
    return problem


def steps_to_exit(level):
    steps = {level.exit: 0}
    frontier = [level.exit]
    for cell in frontier:
        for direction in Direction:
            beside = neighbour(cell, direction)
            if level.is_floor(beside) and beside not in steps:
                steps[beside] = steps[cell] + 1
                frontier.append(beside)
    return steps


def take_one_action(session):
    """Ludo's humans play as the classic AI does; the adventurer runs for the stairs."""
    game = session.game
    if not isinstance(session, LudoSession):
        steps = steps_to_exit(game.level)
        ways = [way for way in Direction if neighbour(game.player, way) in steps]
        return session.act(min(ways, key=lambda way: steps[neighbour(game.player, way)]))
    if game.phase is Phase.ROLL:
        return session.roll()
    if not session.is_ai_turn:
        return session.move(ClassicOpponent(session.tuning).choose(game.position()))
    while (token := session.think()) is None:
        pass
    return session.move(token)


def finished(session):
    while not session.is_over:
        take_one_action(session)
    return session

"""Short ways to set up and look at the dungeon scene."""

from dicebones.tools._remote import dungeon_view
from dicebones.tools._remote.dungeon_view import cells, figures, node

OPENING = ["New dungeon generated. Find the stairs!", "WASD / Arrows to move. R restarts."]
HEALTH_BAR = node("Hud/%Layout/Landscape/%StatusPanel/%HealthBar")
MESSAGES = node("Hud/%Layout/Landscape/%Messages")

HALL = """
#######
#.....#
#.....#
#..@..#
#.....#
#....>#
#######
"""
SURROUNDED = """
#####
#.s.#
#s@s#
#.s>#
#####
"""


def corridor(row):
    return "\n".join(["#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)])


def on_full_grid(*rows):
    """These rows in a hall that takes up the standard grid, so that it is framed as a run is."""
    middle = [row.center(13, ".") for row in rows]
    inside = [*["." * 13] * 5, *middle, *["." * 13] * (8 - len(rows))]
    return "\n".join(["#" * 15, *(f"#{row}#" for row in inside), "#" * 15])


def game_file(sketch, hp=20, kills=0, seed=0):
    """In a sketch @ is the player, s a skeleton, w one with 2 HP, ! a potion and > the stairs.

    S is a skeleton on the stairs.
    """
    rows = sketch.strip("\n").splitlines()
    state = {
        "map": [row.translate(str.maketrans("@sw!>S", "......")) for row in rows],
        "player": cells(rows, "@").pop(),
        "hp": hp,
        "kills": kills,
        "enemies": [
            [x, y, health]
            for mark, health in (("s", 5), ("w", 2), ("S", 5))
            for x, y in sorted(cells(rows, mark))
        ],
        "potions": sorted(cells(rows, "!")),
        "exit": (cells(rows, ">") | cells(rows, "S")).pop(),
    }
    return {"format": 1, "game": "dungeon", "seed": seed, "state": state}


def set_up(remote, sketch, **state):
    remote.open(game_file(sketch, **state))
    remote.settle()


def generate(remote, seed):
    remote.open({"format": 1, "game": "dungeon", "seed": seed})
    remote.settle()


def play(remote, *actions):
    for action in actions:
        dungeon_view.perform(remote, action)
        check(remote)


def check(remote):
    remote.settle()
    assert dungeon_view.faults(remote) == []


def the(remote, kind):
    """The one figure of this kind."""
    (figure,) = [figure for figure in figures(remote) if figure.kind == kind]
    return figure


def part(figure, name):
    return f'{figure.node}.find_child("{name}")'


def player(remote):
    return tuple(remote.report()["player"])


def messages(remote):
    return [widget for widget in remote.controls() if "/Messages/" in widget.path and widget.text]


def said(remote):
    return [widget.text for widget in messages(remote)]


def widget(remote, name):
    """The visible control whose path ends like this."""
    (found,) = [widget for widget in remote.controls() if widget.path.endswith(f"/{name}")]
    return found


def watch(remote, expression, frames):
    """The expression's value after each of the next frames."""
    values = []
    for _ in range(frames):
        remote.frames(1)
        values.append(remote.eval(expression))
    return values

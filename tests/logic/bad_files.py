"""Game files that must be refused, and a seeded maker of damaged ones."""

import json
import random

from tests.logic.support import FIXTURES, dungeon_file, ludo_file


def ludo(**state):
    file = ludo_file()
    return file | {"state": file["state"] | state}


def dungeon(**state):
    file = dungeon_file("###### ", "#@1!># ", "###### ")
    return file | {"state": file["state"] | state}


# Each is a file, the place of its problem, and part of the cause.
IMPOSSIBLE = [
    ([], "", "expected a mapping"),
    ("null", "", "expected a mapping"),
    ({"game": "ludo"}, "format", "missing"),
    ({"format": "1", "game": "ludo"}, "format", 'found "1"'),
    ({"format": 0, "game": "ludo"}, "format", "found 0"),
    ({"format": 1, "game": "dungon"}, "game", "nearest: dungeon"),
    (ludo_file(acitons=[]), "acitons", "nearest: actions"),
    (ludo_file(seed=-1), "seed", "from 0 to 2147483647"),
    (ludo_file(seed=2**31), "seed", "from 0 to 2147483647"),
    (ludo_file(seed=2**70), "seed", "from 0 to 2147483647"),
    (ludo_file(seed=1.5), "seed", "found 1.5"),
    (ludo_file(rng=2**32), "rng", "from 0 to 4294967295"),
    (ludo_file(opponent="mastr"), "opponent", "nearest: master"),
    (ludo_file(dice=[6, 7]), "dice[1]", "from 1 to 6, found 7"),
    (ludo_file(dice=[0]), "dice[0]", "from 1 to 6, found 0"),
    (ludo_file(dice=[True]), "dice[0]", "found true"),
    (ludo_file(dice=6), "dice", "expected a list"),
    (ludo_file(actions="roll"), "actions", "expected a list"),
    (ludo_file(actions=["roll", "0"]), "actions[1]", 'found "0"'),
    (ludo_file(actions=["roll", 4]), "actions[1]", "from 0 to 3"),
    (ludo_file(actions=["roll", -1]), "actions[1]", "from 0 to 3"),
    (ludo_file(actions=[False]), "actions[0]", "found false"),
    (ludo_file(tuning={"rules": {"enter_roll": 7}}), "tuning.rules.enter_roll", "from 1 to 6"),
    (ludo_file(tuning={"grid": {}}), "tuning.grid", "unknown key"),
    (ludo_file(tuning=[]), "tuning", "expected a mapping"),
    (ludo_file(history={"start": {}, "played": "rxr"}), "history.played", "initials"),
    (ludo_file(history={"start": 1, "played": ""}), "history.start", "expected a mapping"),
    (ludo_file() | {"state": None}, "state", "expected a mapping"),
    (ludo_file() | {"state": {"turn": "red"}}, "state.red", "missing"),
    (ludo_file([16], [4]), "state", "both on tile 16, which is not safe"),
    (ludo_file([6], [18], tuning={"rules": {"safe_tiles": [0]}}), "state", "both on tile 6"),
    (ludo_file([27] * 4, [27] * 4), "state", "both sides have finished"),
    (ludo(red=[0, 0, 0]), "state.red", "4 tokens, found a list of 3"),
    (ludo(red=[0, 0, 28, 0]), "state.red[2]", "from -1 to 27"),
    (ludo(green=[-2, 0, 0, 0]), "state.green[0]", "from -1 to 27"),
    (ludo(turn="blue"), "state.turn", "red or green"),
    (ludo(roll=7), "state.roll", "from 1 to 6"),
    (ludo(phase="choose"), "state.roll", "needs the roll"),
    (ludo(phase="choose", roll=3), "state.phase", "no move to choose"),
    (ludo(phase="over"), "state.phase", "neither side has finished"),
    (ludo(phase="roll", red=[27] * 4), "state.phase", "red has won"),
    (dungeon(player=[0, 0]), "state.player", "in a wall"),
    (dungeon(player=[6, 1]), "state.player", "in empty space"),
    (dungeon(player=[-3, 1]), "state.player", "outside the 7x3 map"),
    (dungeon(player=[1]), "state.player", "expected [x, y]"),
    (dungeon(player=["1", 1]), "state.player[0]", 'found "1"'),
    (dungeon(exit=[4, 9]), "state.exit", "outside"),
    (dungeon(enemies=[[2, 0, 5]]), "state.enemies[0]", "in a wall"),
    (dungeon(enemies=[[1, 1, 5]]), "state.enemies[0]", "the player is on the same cell"),
    (dungeon(enemies=[[2, 1, 5]] * 2), "state.enemies[1]", "another enemy"),
    (dungeon(enemies=[[2, 1, 0]]), "state.enemies[0][2]", "from 1 to"),
    (dungeon(enemies=[[2, 1]]), "state.enemies[0]", "expected [x, y, hp]"),
    (dungeon(potions=[[5, 1]]), "state.potions[0]", "in a wall"),
    (dungeon(potions=[[3, 1]] * 2), "state.potions[1]", "another potion"),
    (dungeon(hp=21), "state.hp", "from 0 to 20"),
    (dungeon(hp=-1), "state.hp", "from 0 to 20"),
    (dungeon(hp=0, player=[4, 1]), "state.hp", "both died and reached the exit"),
    (dungeon(kills=-1), "state.kills", "found -1"),
    (dungeon(map=[]), "state.map", "1 to 200 rows"),
    (dungeon(map=["."] * 201), "state.map", "1 to 200 rows"),
    (dungeon(map=["." * 201]), "state.map[0]", "1 to 200 cells"),
    (dungeon(map=["###", "##"]), "state.map[1]", "equal length"),
    (dungeon(map=["#.x.#"]), "state.map[0]", 'found "x"'),
    (dungeon(map=[5]), "state.map[0]", "expected a string"),
    (dungeon(rooms=[[1, 1, 9, 1]]), "state.rooms[0][2]", "from 1 to 6"),
    (dungeon() | {"actions": ["up", "north"]}, "actions[1]", "up, down, left or right"),
    (dungeon() | {"actions": [1]}, "actions[0]", "up, down, left or right"),
    (dungeon() | {"dice": [1]}, "dice", "unknown key"),
    (
        {"format": 1, "game": "dungeon", "tuning": {"rooms": {"max_count": 10}}},
        "tuning.rooms.max_count",
        "at most 9 rooms",
    ),
]

_STRANGE = [None, True, -1, 0, 1, 2, 3, 6, 7, 27, 2**31, 2**64, 1.5, 1e30, "", "roll", "up", "over"]
_STRANGE += ["choose", "green", "#", [], [[]], [1, 1], [1, 1, 1], {}, {"a": 1}]


def _slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def damaged_files(seed, count):
    """Texts of sound files in which a value or two was replaced, dropped or repeated."""
    rng = random.Random(seed)
    sound = [path.read_text() for path in sorted(FIXTURES.glob("format-1/[ld]*.json"))]
    sound = [text for text in sound if '"master"' not in text]
    sound.append(json.dumps(ludo_file([13], [4], dice=[3, 2], actions=["roll", 0, "roll"])))
    sound.append(json.dumps(dungeon() | {"actions": ["right", "up", "right"]}))
    for _ in range(count):
        file = json.loads(rng.choice(sound))
        for _ in range(rng.randint(1, 2)):
            holder, key = rng.choice(list(_slots(file)))
            if rng.random() < 0.2:
                del holder[key]
            elif isinstance(holder, list) and rng.random() < 0.2:
                holder.append(holder[key])
            else:
                holder[key] = json.loads(json.dumps(rng.choice(_STRANGE)))
        yield json.dumps(file)

"""How the cost of the rules grows with the work, and how soon oversized files are refused.

Run with `.venv/bin/python benchmarks/scaling.py`. Times are CPU time, the best of three.
"""

import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dicebones.core.game_file import MAX_ACTIONS
from dicebones.dungeon.session import new_dungeon
from dicebones.dungeon.tuning import (
    DungeonTuning,
    EnemyTuning,
    GridTuning,
    PotionTuning,
    RoomTuning,
)
from dicebones.tools._errors import UserError
from dicebones.tools._replay import replay
from dicebones.tools._tuning import load_tuning
from dicebones.tuning import Tuning

Work = Callable[[], object]

ALIAS_BOMB = "a0: &a0 1\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(18))
OVERSIZED = {
    "50 MB of YAML": ("ludo.yaml", "# padding\n" * 5_000_000),
    "YAML nested 100,000 deep": ("ludo.yaml", "[" * 100_000),
    "YAML with 100,000 values": ("ludo.yaml", "[" + "1," * 100_000 + "]"),
    "an alias bomb": ("ludo.yaml", ALIAS_BOMB),
    "a 100,000-wide grid": ("dungeon.yaml", "grid: {width: 100000}"),
    "a 50 MB game file": ("game.json", " " * 50_000_000),
    "JSON nested 100,000 deep": ("game.json", "[" * 100_000),
    "one action too many": ("game.json", json.dumps({"actions": ["right"] * (MAX_ACTIONS + 1)})),
    "one die too many": ("game.json", json.dumps({"dice": [6] * (MAX_ACTIONS + 1)})),
    "900,000 JSON values": ("game.json", "[" + ("[" + "1," * 999 + "1],") * 900 + "1]"),
}


def milliseconds(work: Work) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def dungeons(width: int, height: int, contents: int) -> Work:
    """Twenty dungeons, with `contents` times the standard rooms and actors."""
    tuning = DungeonTuning(
        GridTuning(width, height),
        RoomTuning(5 * contents, 9 * contents),
        enemies=EnemyTuning(6 * contents),
        potions=PotionTuning(3 * contents),
    )
    return lambda: [new_dungeon(seed, tuning) for seed in range(20)]


def long_ludo(length: int) -> dict[str, object]:
    """Nobody ever rolls a six."""
    return {"game": "ludo", "dice": [1] * length, "actions": ["roll"] * (length // 2)}


def long_dungeon(length: int) -> dict[str, object]:
    """The player paces, and a walled-in skeleton follows."""
    state = {"map": ["...", "###", "..."], "player": [0, 0], "hp": 20, "kills": 0}
    state |= {"enemies": [[0, 2, 5]], "potions": [], "exit": [2, 0]}
    return {"game": "dungeon", "state": state, "actions": ["right", "left"] * (length // 2)}


def replaying(folder: Path, file: dict[str, object]) -> Work:
    path = Path(tempfile.mkdtemp(dir=folder)) / "game.json"
    path.write_text(json.dumps({"format": 1} | file))
    return partial(replay, path, Tuning())


def refuse(path: Path) -> None:
    try:
        replay(path, Tuning()) if path.suffix == ".json" else load_tuning(path.parent)
    except UserError:
        return
    raise AssertionError(f"{path.name} was accepted")


def compare(name: str, small: Work, large: Work) -> None:
    before, after = milliseconds(small), milliseconds(large)
    print(f"{name:<50}{before:>7.0f} ms{after:>7.0f} ms{after / before:>7.1f}x")


def main(folder: Path) -> None:
    print("Ten times the work")
    compare("20 dungeons, 15x15 and 45x50, same contents", dungeons(15, 15, 1), dungeons(45, 50, 1))
    compare("the same, with ten times the contents", dungeons(15, 15, 1), dungeons(45, 50, 10))
    for name, file in {"Ludo": long_ludo, "dungeon": long_dungeon}.items():
        short, long = (replaying(folder, file(length)) for length in (10_000, 100_000))
        compare(f"a {name} replay, 10,000 and 100,000 steps", short, long)
    print("\nRefusals")
    for name, (file_name, text) in OVERSIZED.items():
        path = Path(tempfile.mkdtemp(dir=folder)) / file_name
        path.write_text(text)
        print(f"{name:<50}{milliseconds(partial(refuse, path)):>7.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

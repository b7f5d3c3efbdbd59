"""`replay` and `shot`, run as a user runs them."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image, ImageStat

from tests.scenes.positions import CORRIDOR, THREE_AT_HOME

LUDO = {
    "format": 1,
    "game": "ludo",
    "state": {"turn": "red", "red": [13, *THREE_AT_HOME], "green": [4, *THREE_AT_HOME]},
    "dice": [3, 2],
    "actions": ["roll", 0, "roll"],
}
DUNGEON = {
    "format": 1,
    "game": "dungeon",
    "state": CORRIDOR | {"enemies": [[2, 1, 5]], "potions": [[3, 1]]},
    "actions": ["right", "up"],
}
OUT_OF_DICE = LUDO | {"dice": [3], "actions": ["roll", 0, "roll", 0]}
AI_BEGINS = LUDO | {"state": LUDO["state"] | {"turn": "green"}, "dice": [2, 1], "actions": ["roll"]}


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "dicebones", *map(str, arguments)]
        environment = os.environ | {"DICEBONES_HOME": str(tmp_path / "saves")}
        return subprocess.run(
            command, capture_output=True, text=True, env=environment, cwd=tmp_path
        )

    yield run
    assert not (tmp_path / "saves").exists()


def write(folder, *games):
    paths = [folder / f"game-{index}.json" for index in range(len(games))]
    for path, game in zip(paths, games, strict=True):
        path.write_text(json.dumps(game))
    return paths


def reports(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("flag", ["--scenes", "--exported"])
def test_the_scenes_replay_a_file_as_the_rules_do(run, tmp_path, flag):
    files = write(tmp_path, LUDO, DUNGEON, OUT_OF_DICE, AI_BEGINS)
    plain, shown = reports(run("replay", *files)), reports(run("replay", flag, *files))
    huds = [report.pop("hud") for report in shown]
    assert shown == plain
    assert (plain[0]["red"], plain[0]["legal"], plain[1]["hp"]) == ([16, *THREE_AT_HOME], [0], 18)
    assert {"Ludo Dhaka", "Turn: Red", "Roll: 2"} <= set(huds[0])
    assert {"HP: 18/20", "Kills: 0", "Blocked"} <= set(huds[1])


def test_config_reaches_the_scenes(run, tmp_path):
    (tmp_path / "dungeon.yaml").write_text("player: {max_hp: 33}")
    files = write(tmp_path, {"format": 1, "game": "dungeon"})
    (report,) = reports(run("replay", "--scenes", "--config", ".", *files))
    assert "HP: 33/33" in report["hud"]


@pytest.mark.parametrize(
    ("arguments", "size", "strongest_channel"),
    [
        (["ludo", "--load", "game-0.json", "--size", "390x844"], (390, 844), "green"),
        (["dungeon", "--seed", "7", "--exported"], (1280, 720), "blue"),
    ],
)
@pytest.mark.slow
def test_shot_draws_the_game(run, tmp_path, arguments, size, strongest_channel):
    write(tmp_path, LUDO)
    result = run("shot", *arguments, "--out", "new folder/shot.png")
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    with Image.open(tmp_path / "new folder/shot.png") as picture:
        assert picture.size == size
        colours = ImageStat.Stat(picture.convert("RGB"))
    assert ["red", "green", "blue"][colours.mean.index(max(colours.mean))] == strongest_channel
    assert min(colours.stddev) > 15


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "missing.json"], "missing.json: cannot be read"),
        (["replay", "--scenes", "game-1.json"], "game-1.json: actions[1]"),
        (["replay", "--scenes", "--exported", "game-0.json"], "not both"),
        (["shot", "dungeon", "--load", "game-0.json", "--out", "x.png"], "is a ludo file"),
        (["shot", "menu", "--size", "big", "--out", "x.png"], "1280x720"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(run, tmp_path, arguments, message):
    write(tmp_path, LUDO, LUDO | {"actions": ["roll", 3]})
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr

"""Three games in a beginner's Python play the same under CPython and as a real export."""

import json
import re
import shutil
import subprocess

import pytest

from tests.binding.projects import ADDONS, Project
from tests.compiler.support import HERE

pytestmark = pytest.mark.slow

EXAMPLE = HERE.parents[1] / "examples" / "bat_and_ball"
OPTIONS = ["--no-header", "--fixed-fps", "60"]
# The release template says this of its own connections when a container loses a child.
NOISE = re.compile(r"ERROR: Attempt to disconnect a nonexistent .*callable: ''\.\n.*\n")


@pytest.fixture(scope="module")
def plays(engine, release_template, tmp_path_factory):
    """What each runtime has shown, by game."""
    folder = tmp_path_factory.mktemp("games")
    project = Project.create(engine, folder)
    project.copy(ADDONS / "python_export", "addons/python_export")
    stubs = "pythonscript/godot/_engine.pyi"
    shutil.copy(ADDONS / stubs, project.folder / "addons" / stubs)
    project.copy(EXAMPLE, ".", "addons", ".godot")
    project.copy(HERE / "beginner_games", ".")
    project.write(
        "project.godot", project.read("project.godot").replace("court.tscn", "player.tscn")
    )
    project.run("--export-pack", "Linux", folder / "game.pck")
    assert json.loads(project.read(".godot/python_export/report.json"))["errors"] == []
    program = shutil.copy(release_template, folder / "game")
    exported = subprocess.run(
        [program, "--headless", *OPTIONS], capture_output=True, encoding="utf-8", timeout=120
    )
    runs = [project.run(*OPTIONS), exported]
    assert [(each.returncode, NOISE.sub("", each.stderr)) for each in runs] == [(0, "")] * 2
    return [re.split(r"^=== \S+\n", each.stdout, flags=re.M)[1:] for each in runs]


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        (0, r"\[\d : [1-9]\]"),
        (1, r"(?s)Game over\. Best: \d+.*Go!"),
        (2, r"(?s)Last time:  \(0\).*Shuffling, because the deck is empty"),
        (3, r"Last time: \w+[♠♥♦♣]"),
    ],
    ids=["bat and ball", "dodge", "cards", "cards from their save"],
)
def test_a_game_plays_alike(plays, game, shown):
    interpreted, compiled = (each[game] for each in plays)
    assert compiled.splitlines() == interpreted.splitlines()
    assert re.search(shown, compiled)

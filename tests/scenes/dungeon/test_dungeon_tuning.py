"""The scene follows the tuning files."""

from dataclasses import fields

import yaml

from dicebones.dungeon.tuning import DungeonTiming
from dicebones.tools._remote.client import connect
from dicebones.tools._remote.dungeon_view import node
from dicebones.tools._remote.widgets import Rect
from tests.scenes.dungeon.runs import (
    HEALTH_BAR,
    MESSAGES,
    check,
    corridor,
    game_file,
    generate,
    said,
)
from tests.scenes.dungeon.screens import assert_fits, cell_rects

TIMINGS = [field.name for field in fields(DungeonTiming)]
# For each timing: a corridor, a key, and what is still true a second later only if it is long.
LINGERING = {
    "step": ("@.>", "Right", f"{node('Cast/Adventurer')}.position.x < 2"),
    "attack": ("@s>", "Right", f'{node("Cast/Adventurer/Animator")}.current_animation == "attack"'),
    "death": ("@w>", "Right", f"{node('Cast')}.get_child_count() == 2"),
    "health_bar": ("@!>", "Right", f"{HEALTH_BAR}.ratio < 0.999"),
    "message": ("@.>", "Up", f"{MESSAGES}.visible"),
    "opening_message": ("@.>", "Q", f"{MESSAGES}.visible"),
    "overlay_delay": ("@>", "Right", f"not {node('Hud/EndOverlay')}.visible"),
}


def tuning_folder(folder, seconds):
    """Everything is changed at once, since each tuning costs the compiled runtime an export."""
    tuning = {
        "grid": {"width": 31, "height": 21},
        "player": {"max_hp": 150},
        "enemies": {"count": 9, "damage": 7},
        "timing": dict.fromkeys(TIMINGS, seconds),
    }
    (folder / "dungeon.yaml").write_text(yaml.safe_dump(tuning))
    return folder


def lingering(remote):
    """The timings whose effect outlasts a second."""
    names = []
    for name in TIMINGS:
        row, key, is_lingering = LINGERING[name]
        remote.open(game_file(corridor(row), hp=144))
        remote.key(key, frames=60)
        if remote.eval(is_lingering):
            names.append(name)
        check(remote)
    return names


def test_the_grid_the_numbers_and_the_timings_follow(launch, tmp_path):
    remote = launch(config=tuning_folder(tmp_path, seconds=3))
    generate(remote, 7)
    check(remote)
    assert "HP: 150/150" in remote.texts()
    assert_fits(remote, (1280, 720, 1, (0, 0, 0, 0), False))
    assert all(Rect(0, 0, 1280, 720).contains(r) for r in cell_rects(remote, [(0, 0), (30, 20)]))
    remote.open(game_file(corridor("@s>")))
    remote.key("Right")
    assert said(remote) == ["Hit!", "Ouch! -7 HP"]
    assert lingering(remote) == TIMINGS


def test_timings_of_zero_make_everything_instant(tmp_path):
    with connect(config=tuning_folder(tmp_path, seconds=0)) as remote:
        assert lingering(remote) == []

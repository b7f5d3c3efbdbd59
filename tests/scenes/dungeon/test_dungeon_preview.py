"""The sample dungeon that the editor shows."""

import json
import os
import subprocess
from pathlib import Path

from dicebones.dungeon.level import FLOOR
from dicebones.dungeon.session import new_dungeon
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.tools._paths import ROOT
from dicebones.tools._remote.dungeon_view import node
from tests.scenes.dungeon.runs import generate


def test_the_editor_shows_the_dungeon_of_a_seed_and_saves_none_of_it(engine, tmp_path):
    probe = Path(__file__).with_name("preview_probe.gd")
    editor = subprocess.run(
        [engine, "--headless", "--editor", "--path", ROOT, "--script", probe],
        env=os.environ | {"PROBE_FOLDER": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert "Traceback" not in editor.stderr
    report = json.loads((tmp_path / "report.json").read_text())
    for seed, floor in zip([3, 11], report["floors"], strict=True):
        level = new_dungeon(seed, DungeonTuning()).game.level
        assert set(map(tuple, floor)) == set(level.cells(FLOOR))
    assert report["pieces"] == [1 + 1 + 6 + 3] * 2
    saved = (tmp_path / "saved.tscn").read_text()
    assert 'name="Preview"' in saved
    assert not [word for word in ('parent="Preview', "\nseed =", '"cells"') if word in saved]


def test_the_game_shows_no_preview(remote):
    generate(remote, 3)
    assert remote.eval(f"{node('Preview')}.get_child_count()") == 0

"""The games' own scenes, in the editor."""

import subprocess
from pathlib import Path

import pytest

from dicebones.tools._paths import ROOT

pytestmark = pytest.mark.slow


def test_every_scene_opens_without_an_error_or_a_warning(engine):
    scenes = sorted(f"res://{path.relative_to(ROOT)}" for path in ROOT.glob("scenes/**/*.tscn"))
    opener = Path(__file__).with_name("open_scenes.gd")
    command = [engine, "--headless", "--editor", "--path", ROOT, "--script", opener, "--", *scenes]
    process = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    opened = [line.split()[1] for line in process.stdout.splitlines() if line.startswith("Opened")]
    assert opened == scenes
    # An editor that a script has run always reports leaks as it quits.
    assert process.stderr.partition("All opened.")[0] == ""

"""Run as `godot --headless --script THIS_FILE -- REPORT SCENE...`. The report is JSON."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from godot import SceneTree, exposed
from godot._scene_check import files


@exposed
class SceneCheck(SceneTree):
    def _initialize(self) -> None:
        self.quit()  # It takes effect afterwards, and so also after an exception.
        report, *scenes = sys.argv[1:]
        entries = [asdict(entry) for entry in files.check(scenes)]
        found = {"scenes": entries, "scripts": files.broken_scripts(scenes)}
        Path(report).write_text(json.dumps(found), "utf-8")

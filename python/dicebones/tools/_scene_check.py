"""Has the engine look for what is broken in the scenes."""

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.project import private_settings, scanned_files
from dicebones.tools._paths import ROOT
from dicebones.tools._process import run_quietly

_CHECKER = "addons/pythonscript/godot/_scene_check"
_LAST_REPORT = ROOT / ".godot/scene_check.json"


@dataclass(frozen=True)
class SceneReport:
    """Each list has a line for each finding. With warnings alone, the game plays."""

    scene_count: int
    mistakes: list[str]
    warnings: list[str]
    script_errors: list[str]


def check_scenes(engine: Engine) -> SceneReport:
    """The project's assets must have been imported. The answer is kept until a file changes."""
    files = list(scanned_files())
    stamp = _stamp(engine, [*files, ROOT / "project.godot", *(ROOT / _CHECKER).glob("*.py")])
    with suppress(OSError, ValueError, KeyError):
        return SceneReport(**json.loads(_LAST_REPORT.read_bytes())[stamp])
    report = _run(engine, [file for file in files if file.suffix == ".tscn"])
    _LAST_REPORT.write_text(json.dumps({stamp: vars(report)}))
    return report


def _stamp(engine: Engine, files: list[Path]) -> str:
    facts = [(str(file), (status := file.stat()).st_size, status.st_mtime_ns) for file in files]
    return hashlib.sha256(ascii((engine.version, facts)).encode()).hexdigest()


def _run(engine: Engine, scenes: list[Path]) -> SceneReport:
    with tempfile.TemporaryDirectory(prefix="dicebones-check-") as folder:
        answer = Path(folder, "report.json")
        names = [f"res://{scene.relative_to(ROOT).as_posix()}" for scene in scenes]
        command = [str(engine.path), "--headless", "--path", str(ROOT)]
        run_quietly(
            [*command, "--script", f"res://{_CHECKER}/main.py", "--", answer, *names],
            "Godot could not check the scenes.",
            os.environ | private_settings(Path(folder)) | {"DICEBONES_HOME": folder},
        )
        found = json.loads(answer.read_bytes())
    lines: dict[bool, list[str]] = {True: [], False: []}
    for entry in found["scenes"]:
        parts = entry["file"], entry["node"], entry["finding"]["text"]
        line = ": ".join(filter(None, parts)).replace("res://", "")
        lines[entry["finding"]["is_fatal"]].append(line)
    errors = [line.replace("res://", "") for line in found["scripts"]]
    return SceneReport(len(scenes), lines[True], lines[False], errors)

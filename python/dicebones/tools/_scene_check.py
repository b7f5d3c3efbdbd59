"""Has the engine look for what is broken in the scenes."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.project import private_settings, scanned_files
from dicebones.tools._paths import ROOT
from dicebones.tools._process import started_quietly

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
    with checking_scenes(engine) as wait:
        return wait()


@contextmanager
def checking_scenes(engine: Engine) -> Iterator[Callable[[], SceneReport]]:
    """`check_scenes` beside the block: give what waits for the answer."""
    files = list(scanned_files())
    stamp = _stamp(engine, [*files, ROOT / "project.godot", *(ROOT / _CHECKER).glob("*.py")])
    if kept := _kept(stamp):
        yield lambda: kept
        return
    scenes = [
        f"res://{file.relative_to(ROOT).as_posix()}" for file in files if file.suffix == ".tscn"
    ]
    with tempfile.TemporaryDirectory(prefix="dicebones-check-") as folder:
        answer = Path(folder, "report.json")
        command = [str(engine.path), "--headless", "--path", str(ROOT)]
        with started_quietly(
            [*command, "--script", f"res://{_CHECKER}/main.py", "--", answer, *scenes],
            "Godot could not check the scenes.",
            os.environ | private_settings(Path(folder)) | {"DICEBONES_HOME": folder},
        ) as finish:

            def wait() -> SceneReport:
                finish()
                report = _read(answer, len(scenes))
                _LAST_REPORT.write_text(json.dumps({stamp: vars(report)}))
                return report

            yield wait


def _kept(stamp: str) -> SceneReport | None:
    try:
        return SceneReport(**json.loads(_LAST_REPORT.read_bytes())[stamp])
    except (OSError, ValueError, KeyError):
        return None


def _stamp(engine: Engine, files: list[Path]) -> str:
    facts = [(str(file), (status := file.stat()).st_size, status.st_mtime_ns) for file in files]
    return hashlib.sha256(ascii((engine.version, facts)).encode()).hexdigest()


def _read(answer: Path, scene_count: int) -> SceneReport:
    found = json.loads(answer.read_bytes())
    lines: dict[bool, list[str]] = {True: [], False: []}
    for entry in found["scenes"]:
        parts = entry["file"], entry["node"], entry["finding"]["text"]
        line = ": ".join(filter(None, parts)).replace("res://", "")
        lines[entry["finding"]["is_fatal"]].append(line)
    errors = [line.replace("res://", "") for line in found["scripts"]]
    return SceneReport(scene_count, lines[True], lines[False], errors)

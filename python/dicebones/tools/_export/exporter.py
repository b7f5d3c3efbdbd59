"""One run of the editor's export, the same that its Export dialog starts."""

import json
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.project import editor_lock
from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT
from dicebones.tools._progress import step
from dicebones.tools._scene_check import check_scenes

_REPORT = ROOT / ".godot/python_export/report.json"
_ENGINE_ERROR = re.compile(r"^(?:SCRIPT )?ERROR: (.*?)\n\s+at: ", re.MULTILINE | re.DOTALL)


def run_export(
    engine: Engine,
    preset: str,
    target: Path,
    env: Mapping[str, str],
    debug: bool = False,
    options: Sequence[str] = (),
) -> str:
    """Write `target`, which is the pack alone if it is a .pck. Return what the engine printed."""
    if mistakes := check_scenes(engine).mistakes:
        raise UserError("\n".join([*mistakes, "Nothing was exported."]))
    kind = "pack" if target.suffix == ".pck" else "debug" if debug else "release"
    with editor_lock(), step(f"Exporting for {preset}"):
        _REPORT.unlink(missing_ok=True)
        result = subprocess.run(
            [
                engine.path,
                "--headless",
                "--path",
                ROOT,
                *options,
                f"--export-{kind}",
                preset,
                target,
            ],
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        # A plugin cannot change the engine's exit status, so the compiler leaves a report.
        problems = json.loads(_REPORT.read_bytes())["errors"] if _REPORT.exists() else None
    if problems:
        raise UserError("\n".join([*problems, "Nothing was exported."]))
    complaints = [text.strip() for text in _ENGINE_ERROR.findall(result.stderr)]
    if complaints or result.returncode != 0:
        causes = complaints or [f"Godot ended with status {result.returncode}."]
        raise UserError("\n".join(dict.fromkeys(causes)))
    if problems is None:
        raise UserError(
            "The Python was not compiled. Enable the python_export plugin under "
            "Project > Project Settings > Plugins."
        )
    return result.stdout + result.stderr

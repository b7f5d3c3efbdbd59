"""An export from the command line, which fails if the Python does not compile."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from _pythonscript_setup.errors import InstallError
from _pythonscript_setup.files import PROJECT

_REPORT = PROJECT / ".godot" / "python_export" / "report.json"
_ENGINE_ERROR = re.compile(r"^(?:SCRIPT )?ERROR: (.*?)\n\s+at: ", re.MULTILINE | re.DOTALL)


def export(engine: str, wanted: str, out: Path | None, *, debug: bool, pack_only: bool) -> Path:
    """Return the build's main file. An earlier build is replaced only on success."""
    preset, target = _preset(wanted)
    target = out.absolute() if out else target
    if target is None:
        raise InstallError(f"the preset {preset} has no export path; give one with --out FILE")
    target = target.with_suffix(".pck") if pack_only else target
    kind = "pack" if pack_only else "debug" if debug else "release"
    with tempfile.TemporaryDirectory() as folder:
        _run(engine, kind, preset, Path(folder, target.name))
        first_new = next((p for p in reversed(target.parents) if not p.exists()), None)
        target.parent.mkdir(parents=True, exist_ok=True)
        if first_new is not None and first_new.is_relative_to(PROJECT):
            (first_new / ".gdignore").touch()  # Or the next build would contain this one.
        shutil.copytree(folder, target.parent, dirs_exist_ok=True)
    return target


def _preset(wanted: str) -> tuple[str, Path | None]:
    file = PROJECT / "export_presets.cfg"
    sections = (
        re.split(r"^\[preset\.\d+\]$", file.read_text("utf-8"), flags=re.M) if file.exists() else []
    )
    paths = {_value(each, "name"): _value(each, "export_path") for each in sections[1:]}
    for name, path in paths.items():
        if name.lower() == wanted.lower():
            return name, PROJECT / path if path else None
    raise InstallError(f"there is no export preset {wanted!r}; there are: {', '.join(paths)}")


def _value(section: str, key: str) -> str:
    found = re.search(rf'^{key}="(.*)"$', section, re.MULTILINE)
    return found[1] if found else ""


def _run(engine: str, kind: str, preset: str, file: Path) -> None:
    _REPORT.unlink(missing_ok=True)
    command = [engine, "--headless", "--path", str(PROJECT), f"--export-{kind}", preset, str(file)]
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    # A plugin cannot change the engine's exit status, so the compiler leaves a report.
    problems = json.loads(_REPORT.read_bytes())["errors"] if _REPORT.exists() else None
    if not problems and result.returncode:
        problems = [*dict.fromkeys(each.strip() for each in _ENGINE_ERROR.findall(result.stderr))]
        problems += [f"Godot ended with status {result.returncode}."] * (not problems)
        if "template" in result.stderr:
            problems += ["Install the templates with Editor > Manage Export Templates."]
    if problems is None:
        problems = ["Enable the python_export plugin under Project > Project Settings > Plugins."]
    if problems:
        raise InstallError("\n".join(["nothing was exported.", *problems]))

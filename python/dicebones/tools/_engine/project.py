"""Getting the project ready to run: an engine, the Python binding, and imported assets."""

import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from dicebones.tools._engine.finder import Engine, find_engine
from dicebones.tools._errors import UserError
from dicebones.tools._lock import locked
from dicebones.tools._paths import ROOT, cache_folder
from dicebones.tools._process import run_quietly
from dicebones.tools._progress import step
from dicebones.tools._venv import require

# The engine reads these as they are. It needs to learn that they exist, but not that they changed.
_NOT_IMPORTED = (".py", ".pyi", ".tscn", ".tres", ".yaml", ".yml")


def prepare(engine: Engine | None = None) -> Engine:
    """Do whatever the project still lacks to run, and return the engine to run it with."""
    engine = engine or find_engine()
    with locked(ROOT / ".godot/prepare.lock", "preparing the project"):
        _install_binding(engine)
        _import_assets(engine)
    return engine


def private_settings(folder: Path) -> dict[str, str]:
    """Environment variables that move Godot's editor settings, templates and user:// there."""
    names = {"win32": ["APPDATA"], "darwin": ["HOME"]}
    moved = names.get(sys.platform, ["XDG_CONFIG_HOME", "XDG_DATA_HOME"])
    return {"DICEBONES_CACHE": str(cache_folder())} | dict.fromkeys(moved, str(folder))


def project_files(folder: Path) -> Iterator[Path]:
    """The files in and below `folder` that the editor scans, in a fixed order."""
    with os.scandir(folder) as found:
        entries = sorted(found, key=lambda entry: entry.name)
    if any(entry.name == ".gdignore" for entry in entries):
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir():
            yield from project_files(Path(entry.path))
        else:
            yield Path(entry.path)


def _install_binding(engine: Engine) -> None:
    from install import InstallError, install  # It needs packages that the logic tests go without.

    if not shutil.which("cc"):
        require("cc")
    try:
        install(engine.path, report=lambda work: print(f"{work}...", file=sys.stderr))
    except InstallError as error:
        raise UserError(f"Could not set up Python scripting: {error}") from error


def _import_assets(engine: Engine) -> None:
    stamp = ROOT / ".godot/imported.stamp"
    if stamp.exists() and stamp.read_text() == _fingerprint(engine):
        return
    with step("Importing assets"):
        run_quietly(
            [engine.path, "--headless", "--path", ROOT, "--import"],
            "Godot could not import the project.",
            os.environ | private_settings(cache_folder() / "editor"),
        )
    stamp.write_text(_fingerprint(engine))  # Importing adds .import and .uid files.


def _fingerprint(engine: Engine) -> str:
    facts = [engine.version]
    for file in project_files(ROOT):
        if file.parent == ROOT:
            continue  # Notes, screenshots and game files that a user leaves here are no assets.
        facts.append(str(file))
        if file.suffix not in _NOT_IMPORTED:
            status = file.stat()
            facts.append(f"{status.st_size} {status.st_mtime_ns}")
    return hashlib.sha256(os.fsencode("\n".join(facts))).hexdigest()

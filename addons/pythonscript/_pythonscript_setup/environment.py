"""A project's own .venv and engine. Only the standard library is available here."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from _pythonscript_setup.errors import InstallError, NoCompilerError
from _pythonscript_setup.files import ADDON, PROJECT, RECORD

VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_PACKAGES = "Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"
_REQUIREMENTS = (ADDON / "requirements.txt", PROJECT / "requirements.txt")
# The engine needs to learn that these exist, but not that they have changed.
_NOT_IMPORTED = (".py", ".tscn", ".tres")


def prepare_venv() -> None:
    """Make it, and install the addon's packages and the project's whenever their lists change."""
    if not PYTHON.exists():
        _step("Making .venv", sys.executable, "-m", "venv", VENV)
    lists = [each for each in _REQUIREMENTS if each.exists()]
    wanted, stamp = b"".join(map(Path.read_bytes, lists)), VENV / "requirements.stamp"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        _pip_install(*(word for each in lists for word in ("-r", each)))
        for packages in VENV.glob(_PACKAGES):  # So that `godot` can be imported.
            (packages / "godot.pth").write_text(os.path.relpath(ADDON, packages), "utf-8")
        stamp.write_bytes(wanted)


def prepare_engine() -> str:
    """Set the binding up, import the assets, and return the engine. It needs the venv's Python."""
    from _pythonscript_setup.steps import install

    engine = _find_engine()
    try:
        install(engine, _announce)
    except NoCompilerError:
        _pip_install("ziglang")
        install(engine, _announce)
    stamp = PROJECT / ".godot" / "imported.stamp"
    if not stamp.exists() or stamp.read_text() != _fingerprint():
        _step("Importing assets", engine, "--headless", "--path", PROJECT, "--import")
        stamp.write_text(_fingerprint())
    return engine


def _find_engine() -> str:
    if chosen := os.environ.get("GODOT"):
        return shutil.which(chosen) or chosen
    last = json.loads(RECORD.read_bytes())["godot"] if RECORD.exists() else "godot"
    if found := next(filter(None, map(shutil.which, (last, "godot", "godot4", "Godot"))), None):
        return found
    raise InstallError("no Godot was found; set GODOT to a Godot 4.6+ editor, or put one on PATH")


def _fingerprint() -> str:
    facts = [
        (str(file), 0 if file.suffix in _NOT_IMPORTED else file.stat().st_mtime_ns)
        for file in _scanned(PROJECT)
    ]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def _scanned(folder: Path) -> Iterator[Path]:
    for entry in () if (folder / ".gdignore").exists() else sorted(folder.iterdir()):
        if not entry.name.startswith((".", "__pycache__")) and entry.exists():
            yield from _scanned(entry) if entry.is_dir() else [entry]


def _pip_install(*arguments: str | Path) -> None:
    pip: list[str | Path] = [
        PYTHON,
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-compile",
    ]
    _step("Installing Python packages", *pip, *arguments)


def _announce(step: str) -> None:
    print(f"{step}...", file=sys.stderr, flush=True)


def _step(name: str, *command: str | Path) -> None:
    _announce(name)
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if result.returncode:
        last_lines = result.stdout.decode(errors="replace").strip().splitlines()[-12:]
        raise InstallError("\n  ".join([f"{name} failed:", *last_lines]))

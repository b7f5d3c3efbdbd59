"""Where the installed `dicebones` command starts.

Godot writes into the project that it runs, and an installed package may be read-only. So a wheel
carries the project as a bundle, and the command runs a copy of it from the user's cache. If this
Python cannot run inside Godot, the copy gets a venv on another, as a checkout does.
"""

import os
import sys
from pathlib import Path

from dicebones.tools._errors import reported
from dicebones.tools._paths import cache_folder, search_path
from dicebones.tools._process import hand_over, use_utf8

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLE = _PACKAGE / "_bundle"
_NEEDS_VENV = "needs-another-python"
_LAUNCH = "import sys; from dicebones.tools._venv import launch; launch(sys.argv[1:])"


def main() -> None:
    """Run the command line, from the cached copy if this is an installed package."""
    if _BUNDLE.exists():
        with reported():
            project = _cached_project()
            use_utf8()
            path = search_path(os.environ.get("PYTHONPATH", ""), root=project)
            entry = ["-c", _LAUNCH] if (project / _NEEDS_VENV).exists() else ["-m", "dicebones"]
            command = [sys.executable, "-P", *entry, *sys.argv[1:]]
            hand_over(command, os.environ | {"PYTHONPATH": path})
    from dicebones.tools import cli

    cli.main()


def _cached_project() -> Path:
    import hashlib

    from dicebones.tools._cache import made_once

    # The record lists a hash of every installed file, so two builds never share a copy.
    # Nor do two environments, since the binding is set up for one interpreter.
    record = next(_PACKAGE.parent.glob("dicebones-*.dist-info/RECORD"))
    digest = hashlib.sha256(record.read_bytes() + os.fsencode(sys.executable)).hexdigest()
    name = f"{record.parent.stem}-{digest[:12]}"
    folder = cache_folder() / "projects" / name
    return made_once(
        folder, "copying the project", _copy_project, (folder / "project.godot").exists
    )


def _copy_project(folder: Path) -> None:
    import shutil

    from dicebones.tools._interpreter import examine

    left_out = shutil.ignore_patterns(_BUNDLE.name, "__pycache__")
    for source, target in ((_BUNDLE, folder), (_PACKAGE, folder / "python/dicebones")):
        shutil.copytree(
            source, target, ignore=left_out, copy_function=shutil.copyfile, dirs_exist_ok=True
        )
    if examine(sys.executable, root=folder).obstacle:
        (folder / _NEEDS_VENV).touch()

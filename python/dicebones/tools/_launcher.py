"""Where the installed `dicebones` command starts.

Godot writes into the project that it runs, and an installed package may be read-only. So a wheel
carries the project as a bundle, and the command runs a copy of it from the user's cache.
"""

import os
import sys
from pathlib import Path

from dicebones.tools._errors import reported
from dicebones.tools._paths import IMPORT_FOLDERS, cache_folder
from dicebones.tools._process import hand_over

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLE = _PACKAGE / "_bundle"


def main() -> None:
    """Run the command line, from the cached copy if this is an installed package."""
    if _BUNDLE.exists():
        with reported():
            project = _cached_project()
            folders = [str(project / folder) for folder in IMPORT_FOLDERS]
            path = os.pathsep.join(filter(None, [*folders, os.environ.get("PYTHONPATH")]))
            command = [sys.executable, "-P", "-m", "dicebones", *sys.argv[1:]]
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
    return made_once(cache_folder() / "projects" / name, "copying the project", _copy_project)


def _copy_project(folder: Path) -> None:
    import shutil

    left_out = shutil.ignore_patterns(_BUNDLE.name, "__pycache__")
    for source, target in ((_BUNDLE, folder), (_PACKAGE, folder / "python/dicebones")):
        shutil.copytree(
            source, target, ignore=left_out, copy_function=shutil.copyfile, dirs_exist_ok=True
        )

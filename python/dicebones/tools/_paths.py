"""Where the project is, and where its downloads are kept."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
"""The folder that holds project.godot."""

IS_CHECKOUT = (ROOT / "run").exists()
"""False in the copy of the project that an installed `dicebones` runs."""

PROGRAM = (r".\run" if os.name == "nt" else "./run") if IS_CHECKOUT else "dicebones"
"""What the user types to start us, for messages that name a next step."""

IMPORT_FOLDERS = ("python", "addons/pythonscript", "addons/python_export")
"""The folders of the project that hold importable packages."""


def search_path(*others: str | Path, root: Path = ROOT) -> str:
    """A value for PYTHONPATH: the packages of the project in `root`, then `others`."""
    folders = [*(root / folder for folder in IMPORT_FOLDERS), *filter(None, others)]
    return os.pathsep.join(map(str, folders))


def cache_folder() -> Path:
    """The cache that all of this user's checkouts and installs share."""
    if chosen := os.environ.get("DICEBONES_CACHE"):
        return Path(chosen).resolve()
    import platformdirs  # `run` imports this module before any package is installed.

    return platformdirs.user_cache_path("dicebones", appauthor=False)

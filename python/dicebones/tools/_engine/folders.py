"""Where the editor keeps what belongs to no project, by the rules of its editor_paths.cpp."""

import os
import sys
from pathlib import Path

from dicebones.tools._engine.finder import Engine


def data_folder(engine: Engine) -> Path:
    """The one that holds the export templates."""
    return _self_contained(engine) or _users("XDG_DATA_HOME", ".local/share")


def settings_folder(engine: Engine) -> Path:
    """The one that holds the Editor Settings."""
    return _self_contained(engine) or _users("XDG_CONFIG_HOME", ".config")


def _self_contained(engine: Engine) -> Path | None:
    """A marker beside the real binary keeps everything there, or in an app, beside that."""
    places = [engine.path.resolve().parent]
    if places[0].parts[-2:] == ("Contents", "MacOS"):
        places.append(places[0].parents[2])
    if any((place / marker).exists() for place in places for marker in ("._sc_", "_sc_")):
        return places[-1] / "editor_data"
    return None


def _users(variable: str, default: str) -> Path:
    if sys.platform == "win32":
        folder = Path(os.environ["APPDATA"]) / "Godot"
    elif sys.platform == "darwin":
        folder = Path.home() / "Library/Application Support/Godot"
    else:
        chosen = Path(os.environ.get(variable, ""))
        folder = (chosen if chosen.is_absolute() else Path.home() / default) / "godot"
    return folder

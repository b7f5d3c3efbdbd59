"""Choosing the engine: GODOT, then PATH, then the cache, and only then a download."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dicebones.tools._engine import debian, official
from dicebones.tools._errors import UserError
from dicebones.tools._process import run_quietly

_OLDEST = (4, 6)
_NAMES_ON_PATH = ("godot", "godot4", "Godot")
_VERSION = re.compile(r"^(\d+)\.(\d+)(?:\.\d+)?\.[a-z]+\d*(?:\.mono)?", re.MULTILINE)


@dataclass(frozen=True)
class Engine:
    """A Godot editor binary."""

    path: Path
    version: str
    """As the folder of its export templates is named, such as `4.6.3.stable`."""


def find_engine() -> Engine:
    """The engine to use, fetched first if this machine has none."""
    if installed := next(installed_engines(), None):
        return installed
    return inspect(debian.install() if debian.is_available() else official.install())


def installed_engines() -> Iterator[Engine]:
    """Every usable engine that needs no download, best first. GODOT rules out the others."""
    if chosen := os.environ.get("GODOT"):
        try:
            yield inspect(Path(shutil.which(chosen) or chosen))
        except UserError as error:
            raise UserError(f"{error}\nCorrect or unset GODOT.") from error
        return
    candidates = [*map(shutil.which, _NAMES_ON_PATH), official.program(), debian.program("godot")]
    for candidate in map(Path, filter(None, candidates)):
        try:
            if candidate.exists():
                yield inspect(candidate)
        except UserError:
            continue  # Debian 12 and 13, for one, put a Godot 3 on PATH.


def inspect(path: Path) -> Engine:
    """Ask a binary for its version, and refuse it unless it can run the project."""
    path = path.absolute()
    printed = run_quietly([path, "--version"], f"{path} does not run.")
    version = _VERSION.search(printed)
    if version is None:
        raise UserError(f"{path} is not a Godot engine.")
    major, minor = int(version[1]), int(version[2])
    if major != _OLDEST[0] or minor < _OLDEST[1]:
        raise UserError(f"{path} is Godot {version[0]}. The project needs 4.6 or a later 4.x.")
    return Engine(path, version[0])

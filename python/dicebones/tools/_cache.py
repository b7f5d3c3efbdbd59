"""Folders in the shared cache that are made once, and are either whole or absent."""

import shutil
from collections.abc import Callable
from pathlib import Path

from dicebones.tools._lock import locked


def made_once(folder: Path, work: str, fill: Callable[[Path], None]) -> Path:
    """Return `folder`. If it is absent, `fill` first gets an empty one that then takes its name."""
    if folder.exists():
        return folder
    with locked(folder.with_name(f"{folder.name}.lock"), work):
        if not folder.exists():
            partial = folder.with_name(f"{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                fill(partial)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return folder

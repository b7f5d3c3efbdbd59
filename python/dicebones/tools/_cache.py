"""Folders in the shared cache that are made once, and are either whole or absent."""

import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from dicebones.tools._lock import locked


def made_once(
    folder: Path,
    work: str,
    fill: Callable[[Path], None],
    works: Callable[[], bool] = lambda: True,
) -> Path:
    """Return `folder`. Unless it is there and `works`, `fill` gets an empty one to replace it.

    The user, a cleaner or a virus scanner may have taken files out of a finished folder.
    """
    if folder.exists() and works():
        return folder
    with folder_lock(folder, work):
        if not (folder.exists() and works()):
            partial = folder.with_name(f"{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                fill(partial)
                if folder.exists():
                    shutil.rmtree(folder)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return folder


def folder_lock(folder: Path, work: str) -> AbstractContextManager[None]:
    """Held by whoever changes `folder`."""
    return locked(folder.with_name(f"{folder.name}.lock"), work)

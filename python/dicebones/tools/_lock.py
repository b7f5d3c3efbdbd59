"""A lock between processes. `run` needs it before any package is installed."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicebones.tools._progress import step

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_RETRY_SECONDS = 0.1


@contextmanager
def locked(path: Path, work: str) -> Iterator[None]:
    """Hold the lock file `path`.

    If this process is killed, the system releases it once the programs that were doing the work
    have ended too.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    os.set_inheritable(descriptor, True)
    try:
        if not _try_to_lock(descriptor):
            with step(f"Waiting for another process that is {work}"):
                while not _try_to_lock(descriptor):
                    time.sleep(_RETRY_SECONDS)
        yield
    finally:
        if sys.platform != "win32":  # A daemon that the work left behind must not keep the lock.
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


def _try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True

"""What Python does at its exit. It cannot be finalised: the engine still calls in afterwards."""

import _io
import atexit
import gc
import io
import sys
import threading
import time
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from godot._runtime import paths, reporting, streams

_PATIENCE_SECONDS = 1.0
_LAST_STANDARD_DESCRIPTOR = 2


def finish_work() -> None:
    """While the engine is still whole."""
    # Executors finish their tasks and end their workers here, which takes their own threads.
    for function in reversed(vars(threading)["_threading_atexits"]):
        try:
            function()
        except BaseException as error:
            reporting.report(error)
    atexit._run_exitfuncs()
    _stop_threads()


def finish_objects() -> None:
    """Run the `__del__` of what the game's modules hold, and close the files that are left."""
    for module in reversed(sys.modules.copy().values()):
        if isinstance(module, ModuleType) and _is_the_games(vars(module).get("__file__")):
            names = vars(module)
            # The latest first, as it may use the earlier ones.
            for name in reversed(list(names)):
                is_code = isinstance(names.get(name), type | ModuleType | FunctionType)
                if not is_code and not name.startswith("__"):
                    names.pop(name, None)
    files = [each for each in gc.get_objects() if issubclass(type(each), _io._IOBase)]
    gc.collect()
    for file in sorted(files, key=_depth):
        with suppress(Exception):  # It may be closed, or detached.
            if file.writable() and not streams.is_standard(file):
                (file.flush if _is_shared(file) else file.close)()
    streams.flush()


def _is_the_games(file: object) -> bool:
    return isinstance(file, str) and not paths.is_library(file)


def _depth(file: Any) -> int:
    """Text is written to a compressor, that to a buffer, and that to the raw file."""
    kinds = (io.TextIOBase, io.BufferedWriter | io.BufferedRandom, io.RawIOBase)
    return next(
        (2 * place for place, kind in enumerate(kinds) if isinstance(file, kind)),
        1,
    )


def _is_shared(file: Any) -> bool:
    """The engine has yet to write its last words."""
    try:
        return bool(file.fileno() <= _LAST_STANDARD_DESCRIPTOR)
    except OSError:
        return False


def _stop_threads() -> None:
    """Raise SystemExit in each. One that is asleep is not waited for: it ends as it wakes."""
    running = [
        thread
        for thread in threading.enumerate()
        if thread is not threading.main_thread() and not isinstance(thread, threading._DummyThread)
    ]
    if not running:
        return
    import ctypes

    for thread in running:
        identity = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(SystemExit))
    deadline = time.monotonic() + _PATIENCE_SECONDS
    for thread in running:
        thread.join(max(0.0, deadline - time.monotonic()))

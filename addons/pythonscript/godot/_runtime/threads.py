"""Ends Python's threads before the engine is taken apart under them."""

import threading
import time

_PATIENCE_SECONDS = 1.0


def stop_all() -> None:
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

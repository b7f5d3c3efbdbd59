"""Lets the debugger be heard in a Python loop that never returns to the engine."""

import _thread
import ctypes
import time
from collections.abc import Callable

_SECONDS_BETWEEN_LOOKS = 0.25


class Watchdog:
    """Has the main thread run `interruption`, between two bytecodes, when no frame has ended."""

    def __init__(self, interruption: Callable[[], None]) -> None:
        self.has_seen_frame = True
        self.is_wanted = True
        self._interruption = interruption
        self._is_pending = False
        self._callback = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(self._interrupt)
        _thread.start_new_thread(self._watch, ())  # Not one that the game would find listed.

    def _watch(self) -> None:
        while self.is_wanted:
            if not self.has_seen_frame and not self._is_pending:
                self._is_pending = not ctypes.pythonapi.Py_AddPendingCall(self._callback, None)
            self.has_seen_frame = False
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _interrupt(self, unused: object) -> int:
        try:
            if self.is_wanted:
                self._interruption()
        finally:
            self._is_pending = False
        return 0

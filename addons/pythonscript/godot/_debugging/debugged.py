"""The language of a game that runs under the engine's debugger: from the editor, or with `-d`."""

import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

import godot
from godot import _native
from godot._debugging import breakpoints, stops, tracing, variables
from godot._debugging.language import PythonGameLanguage
from godot._debugging.watchdog import Watchdog
from godot._runtime import modules, reporting

_POLLS_TO_READ_MESSAGES = 2048  # The engine reads them at one call in so many.


class PythonDebuggedLanguage(PythonGameLanguage):
    def __init__(self, pointer: int) -> None:
        super().__init__(pointer)
        modules.observers.append(_notice_code)
        reporting.observers.append(tracing.on_error)
        sys.breakpointhook = tracing.on_breakpoint_call
        _native.watch_entries(tracing.on_entry)
        self._watchdog = Watchdog(_listen)

    def _frame(self) -> None:
        super()._frame()
        self._watchdog.has_seen_frame = True
        breakpoints.look_at_some()
        tracing.notice_pause()
        tracing.update()

    def _finish(self) -> None:
        self._watchdog.is_wanted = False
        _native.watch_entries(None)
        modules.observers.clear()
        reporting.observers.clear()
        breakpoints.files.clear()
        sys.breakpointhook = sys.__breakpointhook__
        sys.settrace(None)
        super()._finish()

    def _levels(self) -> list[tuple[str, int, str]]:
        if (stop := stops.here.stop) is None:
            return super()._levels()
        return [(each.file, each.line, each.function) for each in stop.levels]

    def _debug_get_error(self) -> str:
        return "" if stops.here.stop is None else stops.here.stop.reason

    def _debug_get_stack_level_locals(self, level: int, *limits: int) -> dict[str, Any]:
        return _listed("locals", variables.locals_of, level)

    def _debug_get_stack_level_members(self, level: int, *limits: int) -> dict[str, Any]:
        return _listed("members", variables.members_of, level)

    def _debug_get_globals(self, *limits: int) -> dict[str, Any]:
        return _listed("globals", variables.globals_of, 0)

    def _debug_get_stack_level_instance(self, level: int) -> int:
        frame = _frame_at(level)
        return 0 if frame is None else variables.instance_pointer(frame)

    def _debug_parse_stack_level_expression(self, level: int, text: str, *limits: int) -> str:
        frame = _frame_at(level)
        return "No code is running here." if frame is None else variables.evaluate(frame, text)


def _frame_at(level: int) -> FrameType | None:
    levels = [] if stops.here.stop is None else stops.here.stop.levels
    return levels[level].frame if 0 <= level < len(levels) else None


def _listed(kind: str, read: Callable[[FrameType], dict[str, Any]], level: int) -> dict[str, Any]:
    frame = _frame_at(level)
    found = {} if frame is None else read(frame)
    return {kind: list(found), "values": list(found.values())}


def _notice_code(source: bytes, code: CodeType) -> None:
    breakpoints.add(source, code)
    tracing.update()


def _listen() -> None:
    if stops.here.stop is None and stops.stack_from(sys._getframe()):
        was_stepping = godot.EngineDebugger.get_lines_left() > 0
        for _ in range(_POLLS_TO_READ_MESSAGES):
            godot.EngineDebugger.line_poll()
        breakpoints.look_at_all()
        if not was_stepping:
            tracing.notice_pause()
        tracing.update()

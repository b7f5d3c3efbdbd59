"""The game while it stands still in the engine's debugger."""

import threading
from dataclasses import dataclass
from types import FrameType
from typing import NamedTuple

import godot
from godot._runtime import paths, reporting
from godot._runtime.script import PythonScript

BREAKPOINT = "Breakpoint"


class Level(NamedTuple):
    """One entry of the stack. A mistake in a declaration has a line, but no frame."""

    file: str
    line: int
    frame: FrameType | None = None

    @property
    def function(self) -> str:
        return "" if self.frame is None else self.frame.f_code.co_name


@dataclass(frozen=True)
class Stop:
    reason: str
    levels: list[Level]


class _OnThisThread(threading.local):
    stop: Stop | None = None


here = _OnThisThread()


def is_ours(frame: FrameType) -> bool:
    """The editor can show only the project's files."""
    file = frame.f_code.co_filename
    return reporting.is_user_file(file) and paths.is_project_file(file)


def stack_from(frame: FrameType | None) -> list[Level]:
    levels = []
    while frame is not None:
        if is_ours(frame):
            levels.append(level_of(frame, frame.f_lineno))
        frame = frame.f_back
    return levels


def level_of(frame: FrameType, line: int) -> Level:
    return Level(paths.to_resource(frame.f_code.co_filename), line, frame)


def hold(stop: Stop) -> None:
    """Return when the user goes on. The engine's lines left and depth then tell how."""
    debugger = godot.EngineDebugger
    debugger.set_lines_left(-1)
    debugger.set_depth(-1)
    here.stop = stop
    try:
        language = PythonScript.language.engine_object()
        debugger.script_debug(language, True, stop.reason != BREAKPOINT)
    finally:
        here.stop = None

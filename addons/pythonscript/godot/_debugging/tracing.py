"""Stops on Python's lines. Python is traced only while there is a breakpoint, or a step to take."""

import dis
import inspect
import sys
import threading
import traceback
from types import FrameType
from typing import Any

import godot
from godot._debugging import breakpoints, stops
from godot._debugging.stops import BREAKPOINT, Level, Stop
from godot._runtime import paths, reporting

# These run as part of the statement that they are written in.
_INLINE = frozenset({"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"})
_SUSPENDING = frozenset({dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]})
_INTO, _OVER = -1, 0  # The engine's depths. Any other steps out.


class _Step(threading.local):
    """The engine's own count of depth knows nothing of `await`, so a step follows its frame."""

    frame: FrameType | None = None
    depth = _INTO


_step = _Step()
_has_breakpoints = False


def update() -> None:
    """Trace this thread, or cease to, as the breakpoints and the step now call for."""
    global _has_breakpoints
    _has_breakpoints = breakpoints.are_any_set()
    if sys.gettrace() not in (None, _on_call):  # Another debugger's, or coverage's.
        return
    threading.settrace(_on_call if _has_breakpoints else None)
    is_wanted = _has_breakpoints or _step.frame is not None or _is_stepping_in()
    for level in stops.stack_from(sys._getframe()) if is_wanted else ():
        if level.frame is not None and level.frame.f_trace is None:
            level.frame.f_trace = _follower(level.frame)
    sys.settrace(_on_call if is_wanted else None)


def on_entry() -> None:
    """The engine is calling Python: perhaps on another thread, or in a step from GDScript."""
    if sys.gettrace() is None and (_has_breakpoints or _is_stepping_in()):
        sys.settrace(_on_call)


def notice_pause() -> None:
    """After the Pause button there is no line to step over, so any step goes to the next one."""
    if godot.EngineDebugger.get_lines_left() > 0:
        godot.EngineDebugger.set_depth(_INTO)


def on_breakpoint_call(*ignored: object, **also_ignored: object) -> None:
    if levels := stops.stack_from(sys._getframe()):
        _stop(Stop(BREAKPOINT, levels))


def on_error(error: BaseException, where: tuple[str, int]) -> None:
    """Its frames have ended, but still hold their variables."""
    steps = reversed(list(traceback.walk_tb(error.__traceback__)))
    ended = [stops.level_of(frame, line) for frame, line in steps if stops.is_ours(frame)]
    if not ended or isinstance(error, SyntaxError):
        file, line = (reporting.locate(error) or where)[:2]
        ended[:0] = [Level(paths.to_resource(file), line)] if file else []
    frames = [level.frame for level in ended]
    running = [each for each in stops.stack_from(sys._getframe()) if each.frame not in frames]
    if ended or running:
        _stop(Stop(reporting.describe(error), [*ended, *running]))


def _stop(stop: Stop) -> None:
    if stops.here.stop is not None:  # An expression that the user typed has led here.
        return
    _step.frame = None
    stops.hold(stop)
    debugger = godot.EngineDebugger
    if debugger.get_lines_left() > 0 and stop.reason == BREAKPOINT:
        _step.frame, _step.depth = stop.levels[0].frame, debugger.get_depth()
        if _step.depth != _INTO:
            debugger.set_lines_left(-1)  # Or a GDScript that it calls would stop.
    else:
        notice_pause()
    breakpoints.look_at_all()
    update()


def _is_stepping_in() -> bool:
    debugger = godot.EngineDebugger
    return debugger.get_lines_left() > 0 and debugger.get_depth() == _INTO


def _on_call(frame: FrameType, event: str, argument: object) -> Any:
    file = breakpoints.files.get(frame.f_code.co_filename)
    if file is None or frame.f_trace is not None:
        return frame.f_trace
    if (file.stops and file.has_stop_in(frame.f_code)) or _is_stepping_in():
        return _follower(frame)
    return None


def _follower(frame: FrameType) -> "_Follower | None":
    file = breakpoints.files.get(frame.f_code.co_filename)
    return None if file is None or frame.f_code.co_name in _INLINE else _Follower(file, frame)


class _Follower:
    """One frame's trace function. It stops once for a statement, however many lines that has."""

    def __init__(self, file: breakpoints.File, frame: FrameType) -> None:
        self._file = file
        has_begun = frame.f_lineno != frame.f_code.co_firstlineno
        self._statement = file.statement_at(frame.f_lineno) if has_begun else 0
        self._began_at = _start_of(self._statement, file, frame)

    def __call__(self, frame: FrameType, event: str, argument: object) -> "_Follower":
        if stops.here.stop is None:
            if event == "line":
                self._on_line(frame)
            elif event == "return" and frame is _step.frame:
                _on_leaving(frame)
        return self

    def _on_line(self, frame: FrameType) -> None:
        statement = self._file.statement_at(frame.f_lineno)
        if statement == self._statement and frame.f_lasti > self._began_at:
            return
        self._statement, self._began_at = statement, frame.f_lasti
        line = breakpoints.files[frame.f_code.co_filename].stops.get(statement)
        if line or (frame is _step.frame and _step.depth == _OVER) or _is_stepping_in():
            levels = [stops.level_of(frame, line or statement), *stops.stack_from(frame.f_back)]
            _stop(Stop(BREAKPOINT, levels))


def _start_of(statement: int, file: breakpoints.File, frame: FrameType) -> int:
    """The last place, up to where the frame is, at which its code enters this statement."""
    start, previous = 0, 0
    for offset, _, line in frame.f_code.co_lines():
        if line and offset <= frame.f_lasti:
            current = file.statement_at(line)
            start, previous = offset if current == statement != previous else start, current
    return start


def _on_leaving(frame: FrameType) -> None:
    """A step waits for a coroutine that awaits. From one that returns, it goes to the caller."""
    debugger, code = godot.EngineDebugger, frame.f_code
    if code.co_flags & inspect.CO_COROUTINE and code.co_code[frame.f_lasti] in _SUSPENDING:
        if _step.depth == _INTO and _is_stepping_in():
            _step.depth = _OVER
            debugger.set_lines_left(-1)
    elif _step.depth == _INTO:
        callers = stops.stack_from(frame.f_back)
        _step.frame = callers[0].frame if callers else None
    elif callers := stops.stack_from(frame.f_back):
        _step.frame, _step.depth = callers[0].frame, _OVER
        update()
    else:  # The engine called it, so the next line of any script will do.
        _step.frame = None
        debugger.set_depth(_INTO)
        debugger.set_lines_left(1)

"""Sends `print` and uncaught exceptions where the engine sends its own output."""

import importlib
import io
import sys
import threading
from pathlib import Path
from types import FrameType
from typing import Any, TextIO

import godot
from godot import _api
from godot._members import GENERATED_FILE
from godot._runtime import interface, paths
from godot._runtime.calls import utility

_HIDDEN_FILES = (str(_api.ADDON / "godot"), GENERATED_FILE, "<frozen ", importlib.__file__)


class _EngineStream(io.TextIOBase):
    """Prints through the engine, whose Output panel and log take whole lines."""

    encoding = "utf-8"

    def __init__(self, print_function: str, original: TextIO) -> None:
        self._print = utility(print_function)
        self._original = original
        self._line = threading.local()

    def write(self, text: str) -> int:
        lines, newline, self._line.text = (self._take_line() + text).rpartition("\n")
        if newline:
            self._print(lines.encode(errors="backslashreplace").decode())
        return len(text)

    def flush(self) -> None:
        if (unfinished := self._take_line()) and self._original is not None:
            self._original.write(unfinished)
            self._original.flush()

    def _take_line(self) -> str:
        return str(vars(self._line).pop("text", ""))

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._original.fileno()

    @property
    def buffer(self) -> Any:
        return self._original.buffer


def install() -> None:
    sys.stdout = _EngineStream("print", sys.stdout)
    sys.stderr = _EngineStream("printerr", sys.stderr)
    sys.unraisablehook = lambda failure: report(failure.exc_value)
    threading.excepthook = _report_thread


def uninstall() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__


def _report_thread(failure: threading.ExceptHookArgs) -> None:
    if not isinstance(failure.exc_value, SystemExit):
        report(failure.exc_value)


def report(error: BaseException | None, where: tuple[str, int] = ("", 0)) -> None:
    """Print a traceback and log a script error, at `where` if no script's line is to blame."""
    if error is None or interface.is_closed():
        return
    if isinstance(error, SystemExit) and not godot.Engine.is_editor_hint():
        _quit(error.code)
        return
    import traceback  # Only now: it is slow to import.

    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if is_user_file(frame.filename)]
    file, line, function = locate(error) or (*where, "")
    if summary.stack or isinstance(error, SyntaxError):
        sys.stderr.write("".join(summary.format()))
    texts = (describe(error), function, paths.to_resource(file))
    encoded = [text.encode(errors="backslashreplace") for text in texts]
    interface.gd.print_script_error(*encoded, line, False)


def describe(error: BaseException) -> str:
    import traceback

    lines = traceback.format_exception_only(error)
    return (lines[-1] if isinstance(error, SyntaxError) else "".join(lines)).strip()


def locate(error: BaseException) -> tuple[str, int, str] | None:
    """The innermost file, line and function that belong to the project, or else to a library."""
    import traceback

    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return error.filename, error.lineno, ""
    places = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_user_file(frame.f_code.co_filename)
    ]
    places = [place for place in places if paths.is_project_file(place[0])] or places
    return places[-1] if places else None


def line_in(error: BaseException, file: Path) -> int | None:
    """The last line of `file` that the error passed through."""
    import traceback

    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if Path(frame.f_code.co_filename) == file]
    return lines[-1] if lines else None


def is_user_file(file: str) -> bool:
    return not file.startswith(_HIDDEN_FILES)


def user_frames() -> list[FrameType]:
    """This thread's stack, innermost first, without the binding's frames."""
    frames = []
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if is_user_file(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames


def _quit(code: object) -> None:
    """`sys.exit()` ends the game as `SceneTree.quit()` does, after this frame."""
    if not isinstance(code, int | None):
        print(code, file=sys.stderr)
        code = 1
    tree = godot.Engine.get_main_loop()
    if isinstance(tree, godot.SceneTree):
        tree.quit(code or 0)

"""Sends uncaught exceptions where the engine sends its own errors."""

import importlib
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType, ModuleType

import godot
from godot import _api
from godot._members import GENERATED_FILE
from godot._runtime import interface, paths

_hidden_files: tuple[str, ...] = (
    str(_api.ADDON / "godot"),
    GENERATED_FILE,
    "<frozen ",
    importlib.__file__,
)
observers: list[Callable[[BaseException, tuple[str, int]], None]] = []
_diversion: Callable[[BaseException], object] | None = None


def divert(receiver: Callable[[BaseException], object] | None) -> None:
    """Hand uncaught exceptions to `receiver` instead, or with None report them again."""
    global _diversion
    _diversion = receiver


def hide(*packages: ModuleType) -> None:
    """Leave their frames out of backtraces."""
    global _hidden_files
    _hidden_files += tuple(folder for each in packages for folder in each.__path__)


def install() -> None:
    sys.unraisablehook = lambda failure: report(failure.exc_value)
    threading.excepthook = _report_thread


def _report_thread(failure: threading.ExceptHookArgs) -> None:
    if not isinstance(failure.exc_value, SystemExit):
        report(failure.exc_value)


def report(error: BaseException | None, where: tuple[str, int] = ("", 0)) -> None:
    """Deal with an uncaught exception. It is at `where` if no script's line is to blame."""
    if error is None or interface.is_closed():
        return
    if _diversion is not None:
        _diversion(error)
        return
    if isinstance(error, SystemExit) and not godot.Engine.is_editor_hint():
        _quit(error.code)
        return
    log(error, where)
    for observer in observers:
        observer(error, where)


def log(error: BaseException, where: tuple[str, int] = ("", 0)) -> None:
    """Print a traceback and log a script error."""
    import traceback  # Only now: it is slow to import.

    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if is_user_file(frame.filename)]
    file, line, function = locate(error) or (*where, "")
    with suppress(Exception):  # The hook or the stream may be the game's own, and broken.
        if sys.excepthook is not sys.__excepthook__:
            sys.excepthook(type(error), error, error.__traceback__)
        elif summary.stack or isinstance(error, SyntaxError):
            sys.stderr.write("".join(summary.format()))
    texts = (describe(error), function, paths.to_resource(file))
    encoded = [text.encode(errors="backslashreplace") for text in texts]
    interface.gd.print_script_error(*encoded, line, False)


def describe(error: BaseException) -> str:
    import traceback

    lines = traceback.format_exception_only(error)
    if isinstance(error, SyntaxError):  # Its first lines quote the source.
        lines = [line for line in lines if not line.startswith(" ")]
    return "".join(lines).strip()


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
    return not file.startswith(_hidden_files)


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
        tree.quit(((code or 0) + 2**31) % 2**32 - 2**31)  # Python too passes on the low bits.

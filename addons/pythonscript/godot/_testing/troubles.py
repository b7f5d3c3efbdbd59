"""What went wrong where a test could not see it: in a callback, or in the engine itself."""

from collections.abc import Iterable
from types import FrameType, TracebackType

_pending: list[BaseException] = []


class EngineError(AssertionError):
    """An error that the engine logged."""


def raised_in(frames: Iterable[FrameType], error: BaseException) -> BaseException:
    """Give it the traceback of these frames, innermost first, so that pytest shows their lines."""
    traceback = None
    for frame in frames:
        traceback = TracebackType(traceback, frame, frame.f_lasti, frame.f_lineno)
    return error.with_traceback(traceback)


def note(error: BaseException) -> None:
    _pending.append(error)


def take() -> list[str]:
    taken, _pending[:] = _pending[:], []
    return [
        str(each) if isinstance(each, EngineError) else f"{type(each).__name__}: {each}"
        for each in taken
    ]


def raise_first() -> None:
    __tracebackhide__ = True
    if _pending:
        first = _pending[0]
        for later in list(dict.fromkeys(take()))[1:6]:
            first.add_note(f"Then: {later}")
        if isinstance(first, Exception):  # Ctrl+C can land in a callback too.
            first.add_note("If the test means this to happen, have it call stage.take_errors().")
        raise first

"""The standard streams: Python's own text streams, over the engine's output."""

import io
import os
import sys
import threading
from contextlib import suppress
from typing import Any

from godot import _native
from godot._runtime.calls import utility

_PRINT_FUNCTIONS = {"stdout": "print", "stderr": "printerr"}


class _EngineWriter(io.BufferedIOBase):
    """Prints through the engine, whose Output panel and log take whole lines of text.

    Whatever else is written goes straight to the process's own stream.
    """

    mode = "wb"

    def __init__(self, name: str) -> None:
        self.name = f"<{name}>"
        self.print: Any = utility(_PRINT_FUNCTIONS[name])
        self._original = getattr(sys, name)  # None in a Windows program with no console.
        self._unfinished: dict[int, bytes] = {}  # By thread, so that lines stay whole.

    def write(self, data: Any) -> int:
        if self.closed:
            raise ValueError("write to closed file")
        data, thread = memoryview(data).tobytes(), threading.get_ident()
        lines, newline, rest = (self._unfinished.pop(thread, b"") + data).rpartition(b"\n")
        if rest:
            self._unfinished[thread] = rest
        if newline and (text := self._printable(lines)) is not None:
            self.print(text)
        elif newline:
            self._pass_on(lines + newline)
        return len(data)

    def _printable(self, data: bytes) -> str | None:
        if self.print is None or b"\0" in data or data.startswith("\ufeff".encode()):
            return None
        try:
            return data.decode()
        except UnicodeDecodeError:
            return None

    def _pass_on(self, data: bytes) -> None:
        if self.print is not None:
            _native.flush_output()  # While it quits, the engine does not.
        if self._original is not None:
            self._original.buffer.write(data)
            self._original.flush()

    def flush(self) -> None:
        for thread in list(self._unfinished):
            self._pass_on(self._unfinished.pop(thread, b""))

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._original is not None and bool(self._original.isatty())

    def fileno(self) -> int:
        return super().fileno() if self._original is None else int(self._original.fileno())

    @property
    def raw(self) -> Any:
        return self._original.buffer.raw


_writers: list[_EngineWriter] = []


def install() -> None:
    for name in _PRINT_FUNCTIONS:
        _writers.append(_EngineWriter(name))
        buffer: Any = _writers[-1]
        stream: Any = io.TextIOWrapper(
            buffer, "utf-8", "backslashreplace", newline="\n", write_through=True
        )
        stream.mode = "w"
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_leave_the_parent)


def _leave_the_parent() -> None:
    """A forked child has none of the engine's threads, and its locks may be held for good."""
    for writer in _writers:
        writer._unfinished.clear()
        writer.print = None


def leave_the_engine() -> None:
    _native.flush_output()
    for writer in _writers:
        writer.print = None


def flush() -> None:
    for stream in sys.stdout, sys.stderr, *_writers:
        with suppress(Exception):  # It may be closed, or None.
            stream.flush()


def is_standard(stream: object) -> bool:
    buffer = getattr(stream, "buffer", stream)
    return buffer in _writers

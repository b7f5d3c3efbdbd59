"""Runs coroutines that await signals. There is no event loop: each signal resumes its waiters."""

from collections.abc import Coroutine, Iterator
from typing import Any

import godot
from godot import _native
from godot._runtime import callables, reporting
from godot._signals import Signal


class Task:
    """A running coroutine. Only its connection keeps it, so it ends when that is dropped."""

    def __init__(self, coroutine: Coroutine[Any, Any, Any]) -> None:
        self._coroutine = coroutine
        self._abandoned: list[object] = []
        self.is_done = False
        self.result: Any = None
        self.completed: Signal | None = None

    def resume(self, *arguments: Any) -> None:
        """Continue with a signal's arguments, up to the next await."""
        if not self._leave_freed_callers():
            return
        try:
            sent = list(arguments) if len(arguments) > 1 else next(iter(arguments), None)
            awaited = self._coroutine.send(sent)
            while (error := self._wait_for(awaited)) is not None:
                awaited = self._coroutine.throw(error)
        except StopIteration as stop:
            self._finish(stop.value)
        except BaseException as error:
            reporting.report(error)
            self._finish(None)

    def _finish(self, result: Any) -> None:
        self.is_done = True
        self.result = result
        if self.completed is not None:
            self.completed.emit(result)

    def _wait_for(self, awaited: object) -> Exception | None:
        if not isinstance(awaited, Signal):
            return TypeError(
                "only signals and coroutines can be awaited here, not asyncio's objects"
            )
        if not _native.is_alive(awaited.get_object()):
            return ReferenceError(f"cannot await {awaited.get_name()}: its object has been freed")
        owner = _owner(list(self._chain())[-1])
        resume: Any = callables.custom(self.resume, owner if _native.is_alive(owner) else None)
        if awaited.connect(resume, godot.Object.CONNECT_ONE_SHOT) != godot.OK:
            return RuntimeError(f"cannot await {awaited!r}")
        return None

    def _chain(self) -> Iterator[Any]:
        """This coroutine, the one that it awaits, and so on."""
        coroutine: Any = self._coroutine
        while hasattr(coroutine, "cr_await"):
            yield coroutine
            coroutine = coroutine.cr_await

    def _leave_freed_callers(self) -> bool:
        """As in GDScript, a freed object's method never resumes, but what it awaits runs on."""
        for coroutine in list(self._chain()):
            owner = _owner(coroutine)
            if owner is not None and not _native.is_alive(owner):
                self._abandoned.append(self._coroutine)  # Closing it would close those it awaits.
                self._coroutine = coroutine.cr_await
                self.completed = None
        return hasattr(self._coroutine, "cr_await")


def _owner(coroutine: Any) -> Any:
    """The engine object whose method a coroutine is, if it is one."""
    frame = coroutine.cr_frame
    instance = frame.f_locals.get("self") if frame is not None else None
    return instance if hasattr(instance, "__godot_class__") else None


def run_for_engine(coroutine: Coroutine[Any, Any, Any]) -> Any:
    """Start an async callback. Give its result, or a signal that GDScript can await for it."""
    task = Task(coroutine)
    task.resume()
    if task.is_done:
        return task.result
    carrier = godot.RefCounted()
    carrier.add_user_signal("completed")
    task.completed = Signal(carrier, "completed")
    return task.completed

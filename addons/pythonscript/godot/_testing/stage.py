"""What the `stage` fixture gives a test."""

import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar, overload

import godot
from godot._signals import Signal
from godot._testing import troubles
from godot._testing.launching import FRAMES_A_SECOND

_Node = TypeVar("_Node", bound="godot.Node")

PATIENCE_SECONDS = 60.0
_REAL_PATIENCE_SECONDS = 2.0  # A thread or a file takes real time, however fast the frames go.


class Stage:
    """Time stands still in a test until it steps or awaits. A frame is 1/60 s of game time."""

    def __init__(self) -> None:
        self._added: list[Any] = []

    @property
    def tree(self) -> "godot.SceneTree":
        tree = godot.Engine.get_main_loop()
        assert isinstance(tree, godot.SceneTree)
        return tree

    @overload
    def add(self, node: _Node) -> _Node: ...
    @overload
    def add(self, node: "str | godot.PackedScene") -> Any: ...
    def add(self, node: Any) -> Any:
        """Put a node in the tree, or an instance of a scene or of its path, until the test ends."""
        __tracebackhide__ = True
        if isinstance(node, str):
            if not godot.ResourceLoader.exists(node):
                raise FileNotFoundError(f"there is no scene at {node}")
            node = godot.load(node)
        if isinstance(node, godot.PackedScene):
            node = node.instantiate()
        self.tree.root.add_child(node)
        self._added.append(node)
        troubles.raise_first()
        return node

    def step(self, frames: int = 1) -> None:
        """Run whole frames: input, physics, `_process`, timers, tweens and deferred calls."""
        __tracebackhide__ = True
        from godot._runtime import frames as engine  # Only the engine's Python can import it.

        for _ in range(frames):
            engine.run_one()
            troubles.raise_first()

    def wait(self, seconds: float) -> None:
        """Step through this much game time."""
        __tracebackhide__ = True
        self.step(round(seconds * FRAMES_A_SECOND))

    def until(self, awaited: Signal | Callable[[], Any], seconds: float = PATIENCE_SECONDS) -> Any:
        """Step until a signal is emitted or a function gives a true value, or else fail.

        Return that value, or what `await` would give for the signal.
        """
        __tracebackhide__ = True
        if isinstance(awaited, Signal):
            return self.run(_emission_of(awaited), seconds)
        if not callable(awaited):
            raise TypeError(f"until() takes a signal or a function, not {awaited!r}")
        if not (found := self._step_until(awaited, seconds)):
            raise TimeoutError(f"still not true after {seconds:g} s of game time")
        return found

    def run(self, awaitable: Any, seconds: float = PATIENCE_SECONDS) -> Any:
        """Step until a coroutine ends. Return its result, or raise its exception."""
        __tracebackhide__ = True
        results: list[Any] = []
        errors: list[BaseException] = []

        async def watch() -> None:
            __tracebackhide__ = True
            try:
                results.append(await awaitable)
            except BaseException as error:
                errors.append(error)

        godot.start(watch())
        if not self._step_until(lambda: results or errors, seconds):
            error = TimeoutError(
                f"still waiting{_subject(awaitable)} after {seconds:g} s of game time"
            )
            raise troubles.raised_in(_frames_of(awaitable), error)
        if errors:
            raise errors[0]
        return results[0]

    def take_errors(self) -> list[str]:
        """The engine's errors and the callbacks' exceptions so far, which then fail no test."""
        return troubles.take()

    def _step_until(self, condition: Callable[[], Any], seconds: float) -> Any:
        __tracebackhide__ = True
        frames = round(seconds * FRAMES_A_SECOND)
        is_patient = seconds >= PATIENCE_SECONDS
        deadline = time.monotonic() + _REAL_PATIENCE_SECONDS * is_patient
        while not (found := condition()) and (frames > 0 or time.monotonic() < deadline):
            self.step()
            frames -= 1
        return found

    def _clear(self) -> None:
        for node in filter(godot.is_instance_valid, reversed(self._added)):
            node.free()


async def _emission_of(signal: Signal) -> Any:
    __tracebackhide__ = True
    return await signal


def _subject(coroutine: Any) -> str:
    while (inner := getattr(coroutine, "cr_await", None)) is not None:
        coroutine = inner
    frame = getattr(coroutine, "gi_frame", None)  # That of `Signal.__await__`.
    return f" for {frame.f_locals.get('self')!r}" if frame else ""


def _frames_of(coroutine: Any) -> list[FrameType]:
    frame = getattr(coroutine, "cr_frame", None)
    return [*_frames_of(coroutine.cr_await), frame] if frame else []

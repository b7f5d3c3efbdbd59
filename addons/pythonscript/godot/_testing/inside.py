"""The plugin of the pytest that runs inside the engine."""

import functools
import inspect
import sys
from collections.abc import Callable, Generator, Iterator
from typing import Any

import _pytest
import pluggy
import pytest

import godot
from godot._runtime import reporting
from godot._testing import troubles
from godot._testing.stage import Stage


class _ErrorLog(godot.Logger):
    def _log_error(
        self, function: str, file: str, line: int, code: str, rationale: str, *details: Any
    ) -> None:
        _, kind, _ = details
        if kind != godot.Logger.ERROR_TYPE_WARNING:
            error = troubles.EngineError(f"{rationale or code} ({function}, {file}:{line})")
            troubles.note(troubles.raised_in(reporting.user_frames(), error))


class InsideEngine:
    def __init__(self) -> None:
        self._log = _ErrorLog()
        self._unraisable_hook = sys.unraisablehook
        self._left_behind: list[Any] = []

    def pytest_sessionstart(self) -> None:
        godot.OS.add_logger(self._log)
        reporting.hide(_pytest, pluggy)
        reporting.divert(troubles.note)
        sys.unraisablehook = self._unraisable_hook  # pytest's would make them mere warnings.

    def pytest_sessionfinish(self) -> None:
        reporting.divert(None)
        godot.OS.remove_logger(self._log)
        # Tests make nodes freely, and the engine would list each as a leak.
        for orphan in map(godot.instance_from_id, godot.Node.get_orphan_node_ids()):
            if isinstance(orphan, godot.Node) and orphan.get_parent() is None:
                orphan.free()

    def pytest_report_header(self) -> str:
        return f"inside Godot {godot.Engine.get_version_info()['string']}"

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_setup(self) -> Generator[None]:
        __tracebackhide__ = True
        yield from _failing_on_troubles()

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None]:
        __tracebackhide__ = True
        root = Stage().tree.root
        before = root.get_children()
        try:
            yield from _failing_on_troubles()
        finally:
            self._left_behind = [each for each in root.get_children() if each not in before]

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_teardown(self) -> Generator[None]:
        __tracebackhide__ = True
        try:
            yield from _failing_on_troubles()
        finally:
            for node in filter(godot.is_instance_valid, self._left_behind):
                node.free()
            self._left_behind = []
            Stage().tree.paused = False

    @pytest.hookimpl(wrapper=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Generator[None, object, object]:
        __tracebackhide__ = True
        test = pyfuncitem.obj
        pyfuncitem.obj = _stepping(test)
        try:
            return (yield)
        finally:
            pyfuncitem.obj = test

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, object, object]:
        fixture = fixturedef.func
        fixturedef.func = _stepping(fixture)
        try:
            return (yield)
        finally:
            fixturedef.func = fixture


def _failing_on_troubles() -> Generator[None]:
    __tracebackhide__ = True
    try:
        yield
    except BaseException as error:
        for earlier in list(dict.fromkeys(troubles.take()))[:5]:
            error.add_note(f"Before that: {earlier}")
        raise
    troubles.raise_first()


def _stepping(function: Callable[..., Any]) -> Callable[..., Any]:
    """An async test or fixture as a plain one, which steps frames while it waits."""

    @functools.wraps(function)
    def call(*args: Any, **keywords: Any) -> Any:
        __tracebackhide__ = True
        return Stage().run(function(*args, **keywords))

    @functools.wraps(function)
    def generate(*args: Any, **keywords: Any) -> Iterator[Any]:
        generator, end = function(*args, **keywords), object()
        while (value := Stage().run(anext(generator, end))) is not end:
            yield value

    if inspect.isasyncgenfunction(function):
        return generate
    return call if inspect.iscoroutinefunction(function) else function

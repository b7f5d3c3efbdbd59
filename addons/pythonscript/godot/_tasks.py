"""Run coroutines that await signals."""

from collections.abc import Coroutine
from typing import Any

from godot._errors import EngineNotRunningError


def start(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Run a coroutine up to its first await now, and the rest as its signals fire."""
    raise EngineNotRunningError("start()")

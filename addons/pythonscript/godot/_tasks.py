"""`start`, in a form that imports without the engine."""

from collections.abc import Coroutine
from typing import Any

from godot._backend import backend


def start(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Run a coroutine up to its first await now, and the rest as its signals fire."""
    if not isinstance(coroutine, Coroutine):
        raise TypeError(f"start() takes the result of calling an async function, not {coroutine!r}")
    backend().start(coroutine)

"""What stands behind the engine's names: the engine, or without one a small stand-in."""

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from godot import _api
from godot._signatures import Signature


class Backend(Protocol):
    @property
    def ObjectBase(self) -> type: ...

    @property
    def ValueBase(self) -> type: ...

    def bind(self, signature: Signature) -> Callable[..., Any]:
        """A function that takes the signature's parameters, all of them and by position."""

    def parse(self, text: str) -> Any:
        """The value that the API description writes as `text`."""

    def singleton(self, cls: type) -> Any: ...


@cache
def backend() -> Backend:
    # Imported late: each of them is built from the modules that call this.
    if _api.ENGINE_IS_RUNNING:
        from godot._runtime import backend as running

        return running
    from godot import _offline

    return _offline

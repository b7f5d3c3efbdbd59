"""What stands behind the engine's names: the engine, or without one a small stand-in."""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from godot._signatures import Signature


class Backend(Protocol):
    @property
    def ObjectBase(self) -> type: ...

    @property
    def ValueBase(self) -> type: ...

    @property
    def CallableBase(self) -> type: ...

    def bind(self, signature: Signature) -> Callable[..., Any]:
        """A function that takes the signature's parameters, all of them and by position."""

    def shorten(self, function: Any, call: Callable[..., Any]) -> Callable[..., Any]:
        """What does the same as `function`, which only orders the arguments for a bound `call`."""

    def value_class(self, name: str, members: dict[str, Any]) -> type[Any]:
        """A subclass of `ValueBase`."""

    def parse(self, text: str) -> Any:
        """The value that the API description writes as `text`."""

    def singleton(self, cls: type) -> Any: ...

    def start(self, coroutine: Coroutine[Any, Any, Any]) -> None: ...


_in_use: list[Backend] = []


def use(chosen: Backend) -> None:
    """A backend is built on the modules that call it, so it is handed in from above."""
    _in_use[:] = [chosen]


def backend() -> Backend:
    return _in_use[0]

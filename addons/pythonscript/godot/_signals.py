"""A signal of one object."""

from collections.abc import Callable, Generator
from typing import Any


class Signal:
    """What `button.pressed` gives: connect to it, emit it or await it."""

    __slots__ = ("_name", "_owner")

    def __init__(self, owner: Any = None, name: str = "") -> None:
        self._owner = owner
        self._name = name

    def emit(self, *args: Any) -> None:
        self._owner.emit_signal(self._name, *args)

    def connect(self, callable: Callable[..., Any], flags: int = 0) -> int:
        """Return an error code, `OK` if all is well. `flags` are `Object.CONNECT_*`."""
        return int(self._owner.connect(self._name, callable, flags))

    def disconnect(self, callable: Callable[..., Any]) -> None:
        self._owner.disconnect(self._name, callable)

    def is_connected(self, callable: Callable[..., Any]) -> bool:
        return bool(self._owner.is_connected(self._name, callable))

    def has_connections(self) -> bool:
        return bool(self._owner.has_connections(self._name))

    def get_connections(self) -> list[dict[str, Any]]:
        return list(self._owner.get_signal_connection_list(self._name))

    def get_name(self) -> str:
        return self._name

    def get_object(self) -> Any:
        return self._owner

    def is_null(self) -> bool:
        return self._owner is None

    def __await__(self) -> Generator["Signal", Any, Any]:
        """Give None, the one argument, or a list of several, as GDScript does."""
        return (yield self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Signal):
            return NotImplemented
        return bool(self._owner == other._owner and self._name == other._name)

    def __hash__(self) -> int:
        return hash((self._owner, self._name))

    def __repr__(self) -> str:
        return f"<signal {self._name} of {self._owner!r}>"


class SignalAttribute:
    """A signal as its class holds it."""

    def __init__(self, name: str = "", arguments: dict[str, Any] | None = None) -> None:
        self.name = name
        self.arguments = arguments or {}

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.name or name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else Signal(instance, self.name)

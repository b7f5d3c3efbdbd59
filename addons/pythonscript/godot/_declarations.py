"""What a script declares in its class: exposed, export, signal and onready."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, overload

from godot._signals import Signal

_T = TypeVar("_T")
_Class = TypeVar("_Class", bound=type)


@overload
def exposed(cls: _Class, /) -> _Class: ...
@overload
def exposed(*, tool: bool = False) -> Callable[[_Class], _Class]: ...
def exposed(cls: type | None = None, /, *, tool: bool = False) -> Any:
    """Make this class the script of its file. With `tool`, it also runs in the editor."""
    return cls or (lambda cls: cls)


def export(
    type: type[_T],
    default: _T | None = None,
    hint: int | None = None,
    usage: int | None = None,
    hint_string: str = "",
) -> _T:
    """Declare a value that the Inspector shows and the scene stores."""
    return cast(_T, default)


def signal(name: str | None = None, /, **arguments: Any) -> Signal:
    """Declare a signal, with its arguments' names and types: `signal(tile=int)`."""
    return Signal()


def onready(type: type[_T], path: str) -> _T:
    """Declare the node at `path`, fetched just before `_ready`."""
    return cast(_T, None)

"""What a script declares in its class: exposed, export, signal and onready."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeVar, cast, overload

from godot import _api
from godot._attributes import Contents, Export, OnReady
from godot._hints import Hints, Needs
from godot._ownership import read_claims
from godot._signals import Signal, SignalAttribute

_T = TypeVar("_T")
_Class = TypeVar("_Class", bound=type)
_AnyClass = type[Any]


@overload
def exposed(cls: _Class, /) -> _Class: ...
@overload
def exposed(
    *, tool: bool = False, owns: str = "", global_name: bool = False, icon: str = ""
) -> Callable[[_Class], _Class]: ...
def exposed(
    cls: Any = None,
    /,
    tool: bool = False,
    owns: str = "",
    *,
    global_name: bool = False,
    icon: str = "",
) -> Any:
    """Make this class the script of its file. With `tool`, it also runs in the editor.

    `owns` lists the properties that the script sets, whatever the scene stores.
    With `global_name`, the editor and GDScript know it by its name, and it may have an `icon`.
    """
    if not isinstance(global_name, bool):
        raise TypeError("write global_name=True: the global name is the class's own")
    if icon and not global_name:
        raise TypeError("only a class with global_name=True can have an icon")
    if cls is None:
        return partial(exposed, tool=tool, owns=owns, global_name=global_name, icon=icon)
    if not hasattr(cls, "__godot_class__"):
        raise TypeError(f"{cls.__name__} must inherit from an engine class, such as Node")
    if global_name and cls.__name__ in _api.section("classes") | _api.section("builtins"):
        raise TypeError(f"{cls.__name__} cannot be a global name: it is one of the engine's")
    cls.__godot_tool__ = tool
    cls.__godot_global_name__ = cls.__name__ if global_name else ""
    cls.__godot_claims__ = read_claims(owns)
    return cls


@overload
def export(
    type: type[_T],
    default: _T | None = None,
    hint: int | None = None,
    usage: int | None = None,
    hint_string: str = "",
    *,
    range: tuple[float, float] | tuple[float, float, float] | None = None,
    unit: str = "",
    group: str = "",
    owns: str = "",
    optional: Literal[False] = False,
    root: _AnyClass | None = None,
    animation_in: str = "",
    part_in: str = "",
) -> _T: ...
@overload
def export(
    type: type[_T],
    *,
    group: str = "",
    owns: str = "",
    optional: Literal[True],
    root: _AnyClass | None = None,
) -> _T | None: ...
def export(
    type: type[_T],
    default: _T | None = None,
    hint: int | None = None,
    usage: int | None = None,
    hint_string: str = "",
    *,
    range: tuple[float, float] | tuple[float, float, float] | None = None,
    unit: str = "",
    group: str = "",
    owns: str = "",
    optional: bool = False,
    root: _AnyClass | None = None,
    animation_in: str = "",
    part_in: str = "",
) -> Any:
    """Declare a value that the Inspector shows and the scene stores.

    A string on the next line is its tooltip. `owns` lists the properties whose job it does.
    The arguments after that say what the scene check is to expect of the value.
    """
    hints, needs = Hints(range, unit, group), Needs(optional, root, animation_in, part_in)
    return Export(type, default, hint, usage, hint_string, hints, needs, owns)


def signal(name: str | None = None, /, **arguments: Any) -> Signal:
    """Declare a signal, with its arguments' names and types: `signal(tile=int)`."""
    return cast(Signal, SignalAttribute(name or "", arguments))


def onready(
    type: type[_T], path: str, *, owns: str = "", holds: Contents = (), plays: str = ""
) -> _T:
    """Declare the node at `path`, fetched just before `_ready`.

    `owns` lists those of its properties that the script sets, whatever the scene stores.
    The scene check expects it to have the children in `holds` and the animations in `plays`.
    """
    return cast(_T, OnReady(type, path, owns, holds, plays))

"""Keyword arguments for the constructors of value types."""

from typing import Any

from godot import _api
from godot._members import identifier


def order_keywords(cls: type, args: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, ...]:
    """The arguments by position. Numbers that are left out are zero, as in godot-python."""
    if not keywords:
        return args
    for constructor in _api.spec("builtins", cls.__name__)["constructors"]:
        rest = constructor.get("arguments", [])[len(args) :]
        types = {identifier(each["name"]): each["type"] for each in rest}
        missing = {types[name] for name in types.keys() - keywords.keys()}
        if keywords.keys() <= types.keys() and missing <= {"int", "float"}:
            return (*args, *(keywords.get(name, 0) for name in types))
    raise TypeError(f"no constructor of {cls.__name__} takes {', '.join(keywords)}")

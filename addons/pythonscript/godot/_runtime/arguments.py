"""Gives a function that the engine calls the tuples and enum members that it declares.

The engine has no such types. Through `bind`, a deferred call or a tween, they come back as lists,
numbers and texts. A compiled build does the same, in the compiler's py_type.gd.
"""

import functools
import inspect
import typing
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from types import FunctionType, MethodType, UnionType
from typing import Any

_UNIONS = (typing.Union, UnionType)
_declared: weakref.WeakKeyDictionary[FunctionType, list[Any]] = weakref.WeakKeyDictionary()


def restoring(function: Any) -> Any:
    """The function itself, if it declares no such type."""
    plain, given = function, 0
    while isinstance(plain, functools.partial):
        given += len(plain.args)
        plain = plain.func
    if type(plain) is MethodType:
        plain, given = plain.__func__, given + 1
    if type(plain) is not FunctionType:
        return function
    if (wanted := _declared.get(plain)) is None:
        wanted = _declared[plain] = _parameter_types(plain)
    return _wrapped(function, wanted[given:]) if wanted else function


def forget() -> None:
    """Functions may declare other types now."""
    _declared.clear()


def _wrapped(function: Callable[..., Any], wanted: list[Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        return function(*map(_restored, arguments, wanted), *arguments[len(wanted) :])

    return call


def _parameter_types(function: FunctionType) -> list[Any]:
    inner, own = inspect.unwrap(function), function.__code__
    hands_on = own.co_flags & inspect.CO_VARARGS and own.co_argcount < 2  # As a decorator does.
    if hands_on and type(inner) is FunctionType:
        function = inner
    code = function.__code__
    wanted = [_annotation(function, name) for name in code.co_varnames[: code.co_argcount]]
    return wanted if any(map(_is_lost, wanted)) else []


def _annotation(function: FunctionType, name: str) -> Any:
    """One at a time, because another may name what is imported only for a type checker."""

    def holder() -> None: ...

    with suppress(Exception):  # An annotation is any expression.
        holder.__annotations__ = {name: inspect.get_annotations(function)[name]}
        return typing.get_type_hints(holder, function.__globals__)[name]
    return object


def _is_lost(wanted: Any) -> bool:
    cls = typing.get_origin(wanted) or wanted
    is_lost = isinstance(cls, type) and (issubclass(cls, tuple) or _is_valued_enum(cls))
    return is_lost or any(map(_is_lost, typing.get_args(wanted)))


def _is_valued_enum(cls: type) -> bool:
    return issubclass(cls, Enum) and issubclass(cls, int | str)


def _restored(value: Any, wanted: Any) -> Any:
    """The very value, unless some part of it has to change."""
    cls, parts = typing.get_origin(wanted) or wanted, typing.get_args(wanted)
    if cls in _UNIONS:
        lists = tuple(each for each in parts if typing.get_origin(each) is list)
        if type(value) in parts or (isinstance(value, list) and lists):
            parts = lists
        candidates = (_restored(value, option) for option in parts)
        return next((each for each in candidates if each is not value), value)
    if not (isinstance(cls, type) and _is_lost(wanted)):
        return value
    if _is_valued_enum(cls):
        members: Any = cls
        is_plain = type(value) in (int, str)
        return next((each for each in members if is_plain and each == value), value)
    if isinstance(value, list) and issubclass(cls, Sequence):
        return _restored_items(value, cls, parts)
    if isinstance(value, dict) and len(parts) == 2:
        keys = [_restored(key, parts[0]) for key in value]
        items = [_restored(item, parts[1]) for item in value.values()]
        is_same = _are_same([*keys, *items], [*value, *value.values()])
        return value if is_same else dict(zip(keys, items, strict=True))
    return value


def _restored_items(value: list[Any], cls: Any, parts: tuple[Any, ...]) -> Any:
    is_named = hasattr(cls, "_fields")
    if is_named:
        parts = tuple(typing.get_type_hints(cls).values())
    is_fixed = issubclass(cls, tuple) and parts and ... not in parts
    if is_fixed and len(parts) != len(value):
        return value
    each_wanted = parts if is_fixed else (parts or (object,))[:1] * len(value)
    items = list(map(_restored, value, each_wanted))
    if issubclass(cls, tuple):
        return cls(*items) if is_named else tuple(items)
    return value if _are_same(items, value) else items


def _are_same(first: list[Any], second: list[Any]) -> bool:
    return all(one is other for one, other in zip(first, second, strict=True))

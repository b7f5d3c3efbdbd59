"""What a script's class declares, in the forms that the engine asks for."""

from collections.abc import Callable
from dataclasses import replace
from inspect import unwrap
from types import FunctionType, ModuleType
from typing import Any

from godot import _api, _classes
from godot._attributes import Export, ExportedProperty, OnReady
from godot._ownership import Claim
from godot._property_types import PropertyType
from godot._signals import SignalAttribute

Description = dict[str, Any]

_CO_VARARGS = 0x04


class ScriptClass:
    """A class's own members and those that it inherits from other Python classes."""

    def __init__(self, cls: type[Any]) -> None:
        self.cls = cls
        self.base_type: str = cls.__godot_class__
        self.is_tool: bool = vars(cls).get("__godot_tool__", False)
        engines = _classes.engine_class(self.base_type).__mro__
        own_classes = [each for each in reversed(cls.__mro__) if each not in engines]
        self.own_classes = own_classes
        self.members = {
            name: member
            for each in own_classes
            for name, member in vars(each).items()
            if not name.startswith("__")
        }
        self.exports = {
            name: member if isinstance(member, Export) else member.export
            for name, member in self._members_of(Export, ExportedProperty).items()
        }
        self.signals = {each.name: each for each in self._members_of(SignalAttribute).values()}
        self.onready: list[OnReady] = list(self._members_of(OnReady).values())
        self.claims: list[Claim] = [
            *(claim for each in own_classes for claim in vars(each).get("__godot_claims__", ())),
            *(claim for each in self.onready for claim in each.claims),
            *(replace(c, export=name) for name, each in self.exports.items() for c in each.claims),
        ]
        self.methods = self._members_of(FunctionType, staticmethod, classmethod)
        self.shortcuts: dict[str, bool] = {}
        """Of the names called so far: True for a method that needs no help, False for none."""
        # As in GDScript, every class in the line gets each notification, with no super().
        self.notification_handlers: list[Callable[[Any, int], Any]] = [
            vars(each)["_notification"] for each in own_classes if "_notification" in vars(each)
        ]

    def _members_of(self, *kinds: type) -> dict[str, Any]:
        return {name: each for name, each in self.members.items() if isinstance(each, kinds)}

    def properties(self) -> list[Description]:
        """Exports with no group come first: all that follows a heading is shown under it."""
        groups: dict[str, list[Description]] = {"": []}
        for name, export in self.exports.items():
            group = export.hints.group
            heading = {"name": group, "type": 0, "usage": _api.constant("PROPERTY_USAGE_GROUP")}
            groups.setdefault(group, [heading]).append(export.describe(name))
        return [each for members in groups.values() for each in members]

    def defaults(self) -> dict[str, Any]:
        return {name: each.type.to_engine(each.default) for name, each in self.exports.items()}

    def is_named_in_init(self, name: str) -> bool:
        written = (unwrap(vars(each).get("__init__", object)) for each in self.own_classes)
        return any(
            isinstance(each, FunctionType) and name in each.__code__.co_names for each in written
        )

    def signal_list(self) -> list[Description]:
        return [_describe_call(name, each.arguments) for name, each in self.signals.items()]

    def method_list(self) -> list[Description]:
        return [self.describe_method(name) for name in self.methods]

    def describe_method(self, name: str) -> Description:
        method = self.methods[name]
        function = getattr(method, "__func__", method)
        code = function.__code__
        first = 0 if isinstance(method, staticmethod) else 1
        names = code.co_varnames[first : code.co_argcount]
        description = _describe_call(name, {n: function.__annotations__.get(n) for n in names})
        description["default_args"] = [None] * len(function.__defaults__ or ())
        if code.co_flags & _CO_VARARGS:
            description["flags"] |= _api.constant("METHOD_FLAG_VARARG")
        return description


def _describe_call(name: str, arguments: dict[str, Any]) -> Description:
    return {
        "name": name,
        "args": [PropertyType(declared).describe(each) for each, declared in arguments.items()],
        "return": PropertyType(object).describe(""),
        "flags": _api.constant("METHOD_FLAGS_DEFAULT"),
    }


def is_exposed(cls: object) -> bool:
    return isinstance(cls, type) and "__godot_tool__" in vars(cls)


def exposed_class(module: ModuleType) -> type | None:
    found = {
        each
        for each in vars(module).values()
        if is_exposed(each) and each.__module__ == module.__name__
    }
    if len(found) > 1:
        names = " and ".join(sorted(each.__name__ for each in found))
        raise TypeError(f"a file can have only one @exposed class, but this has {names}")
    return found.pop() if found else None

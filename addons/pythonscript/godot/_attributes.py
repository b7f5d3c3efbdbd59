"""The class attributes that `export` and `onready` make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from godot import _api
from godot._hints import Hints, Needs
from godot._ownership import read_claims
from godot._property_types import PropertyType

Contents = Mapping[str, type] | Sequence[type]
"""The types of a node's children: by their names, or whatever they are called."""


class Export:
    """An exported value. Each instance keeps its own in its `__dict__`."""

    def __init__(
        self,
        declared: Any,
        default: Any,
        hint: int | None,
        usage: int | None,
        hint_string: str,
        hints: Hints,
        needs: Needs,
        owns: str,
    ) -> None:
        self.type = PropertyType(declared)
        if self.type.engine_name == "Variant" and declared is not object:
            raise TypeError(
                f"cannot export {declared!r}; use a number, str, enum, list, dict, "
                "value type, resource or node"
            )
        self.default = self.type.from_engine(default)
        hints.check(self.type.engine_name, hint is not None or bool(hint_string))
        needs.check(self.type.engine_name)
        self.hints = hints
        self.needs = needs
        self.claims = [
            replace(claim, is_on_part=bool(needs.part_in))
            for claim in read_claims(owns, needs.part_in or ".")
        ]
        self._hint = hint
        self._usage = usage
        self._hint_string = hint_string

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        value = self.type.fresh(self.default)
        return value if instance is None else vars(instance).setdefault(self.name, value)

    def __call__(self, decorated: Any) -> Any:
        """Export a property. godot-python also allows a method, which is visible anyway."""
        if not isinstance(decorated, property):
            return decorated
        return ExportedProperty(decorated.fget, decorated.fset).exported_as(self)

    def describe(self, name: str) -> dict[str, Any]:
        description = self.type.describe(name) | self.hints.describe(self.type.engine_name)
        usage = _api.constant("PROPERTY_USAGE_DEFAULT") if self._usage is None else self._usage
        description["usage"] |= int(usage) | _api.constant("PROPERTY_USAGE_SCRIPT_VARIABLE")
        if self._hint is not None:
            description["hint"] = int(self._hint)
        if self._hint_string:
            description["hint_string"] = self._hint_string
        return description


class ExportedProperty(property):
    export: Export

    def exported_as(self, export: Export) -> Self:
        self.export = export
        return self

    def setter(self, fset: Callable[[Any, Any], None], /) -> "ExportedProperty":
        return ExportedProperty(self.fget, fset).exported_as(self.export)


class OnReady:
    """A node that `fetch` puts in an instance's `__dict__`."""

    def __init__(self, declared: type, path: str, owns: str, holds: Contents, plays: str) -> None:
        self.claims = read_claims(owns, path)
        self.type = declared
        self.path = path
        self.holds = holds
        self.plays = [name.strip() for name in plays.split(",") if name.strip()]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type | None = None) -> Self:
        if instance is None:
            return self
        raise AttributeError(f"{self.name} is not there until the node is ready")

    def fetch(self, instance: Any, *, check_type: bool) -> None:
        node = vars(instance)[self.name] = instance.get_node_or_null(self.path)
        if node is None:
            raise LookupError(f'{self.name}: {instance.get_path()} has no node "{self.path}"')
        if check_type and not isinstance(node, self.type):
            raise TypeError(f'{self.name}: "{self.path}" is {node!r}, not {self.type.__name__}')

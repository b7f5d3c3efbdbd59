"""What the engine takes that its stubs do not say: above all, which ints fit in fewer than 64 bits.

An owner of "" stands for whichever class has such a member.
"""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from python_export._project import BINDING

_Spec = dict[str, Any]


def limits_of_argument(owner: str, method: str, place: int) -> range | None:
    if method == owner:
        return _narrowest([_binding("_signatures").component_width(owner)])
    signatures = (_binding("_signatures").of_function(*each) for each in _named(owner, method))
    widths = (
        "int32" if kind == "PackedInt32Array" else width
        for each in signatures
        for at, ((_, kind), width) in enumerate(zip(each.parameters, each.widths, strict=True))
        if at - (each.parameters[0][0] == "self") == place
        and (_is_int(kind) or kind == "PackedInt32Array")
    )
    return _narrowest(list(widths))


def limits_of_property(owner: str, name: str) -> range | None:
    if owner in _binding("_api").section("builtins"):
        return _narrowest(_binding("_signatures").of_setter(owner, name, "int").widths)
    found = (
        limits_of_argument(each, spec.get("setter", ""), int("index" in spec))
        for each, spec in _named(owner, name, "properties")
    )
    return min(filter(None, found), key=lambda each: each.stop, default=None)


def constructors(owner: str, count: int) -> list[list[str]]:
    """The engine's types of the parameters, for each that takes so many."""
    listed = _binding("_api").spec("builtins", owner)["constructors"]
    found = ([one["type"] for one in each.get("arguments", [])] for each in listed)
    return [each for each in found if len(each) == count]


def is_property(owner: str, name: str) -> bool:
    return bool(_named(owner, name, "properties"))


def is_data(owner: str, name: str) -> bool:
    kinds = ("properties", "signals", "constants", "members")
    return not _named(owner, name) and any(_named(owner, name, kind) for kind in kinds)


def takes_self(owner: str, method: str) -> bool:
    return any(
        not (each["is_static"] or each.get("is_virtual")) for _, each in _named(owner, method)
    )


def is_instantiable(owner: str) -> bool:
    return bool(_binding("_api").spec("classes", owner)["is_instantiable"])


def _narrowest(widths: list[str]) -> range | None:
    narrow = (each for each in widths if each.endswith(("8", "16", "32")))
    return min(map(_binding("_signatures").limits, narrow), key=lambda it: it.stop, default=None)


def _is_int(engine_type: str) -> bool:
    api = _binding("_api")
    return bool(api.variant_type(engine_type) == api.variant_type("int"))


@cache
def _named(owner: str, name: str, kind: str = "methods") -> list[tuple[str, _Spec]]:
    """The members of that name, each with the class that declares it."""
    api = _binding("_api")
    if not owner:
        return [each for one in api.section("classes") for each in _own("classes", one, name, kind)]
    section = "classes" if owner in api.section("classes") else "builtins"
    if owner not in api.section(section):
        return []
    base = api.spec(section, owner).get("inherits")
    return _own(section, owner, name, kind) or (_named(base, name, kind) if base else [])


def _own(section: str, owner: str, name: str, kind: str) -> list[tuple[str, _Spec]]:
    members = _binding("_api").spec(section, owner).get(kind, [])
    return [(owner, each) for each in members if each["name"] == name]


@cache
def _binding(module: str) -> ModuleType:
    """An export runs with only the compiler on Python's path."""
    if str(BINDING) not in sys.path:
        sys.path.append(str(BINDING))
    return import_module(f"godot.{module}")

"""The engine's description of itself, as install.py indexed it."""

import marshal
import sys
from functools import cache
from pathlib import Path
from typing import Any

Spec = dict[str, Any]

ADDON = Path(__file__).parent.parent
BUILD = ADDON / ".build"
ENGINE_IS_RUNNING = "godot._native" in sys.modules


@cache
def _index() -> dict[str, dict[str, Any]]:
    try:
        return dict(marshal.loads((BUILD / "api.marshal").read_bytes()))
    except FileNotFoundError:
        raise ImportError(
            f"the engine's API is not known yet; run: python {ADDON / 'install.py'} --godot BINARY"
        ) from None


def section(name: str) -> dict[str, Any]:
    """One of classes, builtins, functions, enums, singletons, constants and variant_types."""
    return _index()[name]


@cache
def spec(section_name: str, name: str) -> Spec:
    return dict(marshal.loads(section(section_name)[name]))


def constant(name: str) -> int:
    return int(section("constants")[name])


@cache
def variant_type(engine_type: str) -> int:
    """The Variant type that carries a type of the description. Nil stands for any."""
    kind = engine_type.partition("::")[0]
    if kind in ("enum", "bitfield") or kind.endswith("*"):
        kind = "int"
    elif kind.startswith("typed"):
        kind = kind.removeprefix("typed").capitalize()
    elif kind in ("Variant", "void"):
        kind = "Nil"
    return int(section("variant_types").get(kind, constant("TYPE_OBJECT")))


def is_value_type(name: str) -> bool:
    """Whether Python has a class for this built-in type, rather than a type of its own."""
    return name in section("values")


def find_method(class_name: str, name: str) -> tuple[str, Spec] | None:
    """The class that defines a method, this one or an ancestor, and the method."""
    owner = spec("classes", class_name)
    for method in owner.get("methods", []):
        if method["name"] == name:
            return class_name, method
    return find_method(owner["inherits"], name) if "inherits" in owner else None


def result_type(method: Spec) -> str:
    return str(method.get("return_type") or method.get("return_value", {}).get("type", "void"))

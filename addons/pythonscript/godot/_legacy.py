"""What godot-python added to the engine's value types. The stubs omit it, so it cannot ship."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

# Its constructors took one list of arguments each, and the others were static methods.
_NAMED_CONSTRUCTORS = {
    "Basis": ["from_axis_angle"],
    "Plane": ["from_normal", "from_vectors"],
    "Quaternion": ["from_axis_angle", "from_basis"],
    "Transform2D": ["from_rot_pos"],
    "Transform3D": ["from_basis_origin"],
}


def value_members(name: str, value_class: Callable[[str], type[Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {"as_string": lambda self: str(self)}
    members |= dict.fromkeys(_NAMED_CONSTRUCTORS.get(name, []), classmethod(_construct))
    if name == "Vector2":
        members |= {"width": _other_name("x"), "height": _other_name("y")}
    elif name == "Vector3":
        members["AXIS"] = IntEnum("AXIS", "X Y Z", start=0)
    elif name == "Transform3D":
        members["from_quat"] = classmethod(
            lambda cls, turn: cls(value_class("Basis")(turn), value_class("Vector3")())
        )
    return members


def _construct(cls: type[Any], *arguments: Any) -> Any:
    return cls(*arguments)


def _other_name(component: str) -> property:
    return property(
        lambda self: getattr(self, component), lambda self, value: setattr(self, component, value)
    )

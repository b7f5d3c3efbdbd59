"""What crosses between scripts and the engine: strings, arrays, vectors and freed objects."""

import math
from enum import IntEnum, StrEnum

from godot import (
    JSON,
    KEY_R,
    OS,
    TYPE_PACKED_VECTOR2_ARRAY,
    Array,
    ArrayMesh,
    Basis,
    Color,
    Curve,
    Dictionary,
    Input,
    InputEventKey,
    Line2D,
    Mesh,
    Node,
    NodePath,
    PackedVector2Array,
    PackedVector3Array,
    Rect2,
    StringName,
    Transform3D,
    Vector2,
    Vector2i,
    Vector3,
    clampf,
    has_failed,
    is_instance_valid,
    lerpf,
    project_data,
    project_data_error,
    typeof,
)

CORNER = Vector2(3, 4)


class Rank(IntEnum):
    HIGH = 2


class Suit(StrEnum):
    CUPS = "cups"


def is_alive(node: Node) -> bool:
    return is_instance_valid(node)


def vectors() -> None:
    moved = CORNER
    moved += Vector2.ONE
    print(CORNER, moved, -moved / 2, 2 * moved, CORNER.length(), Vector2(0.1, 0).x, CORNER[1])
    print(Vector2i(7, -7) / 2, Vector2i(7, -7) % 4, Vector2(Vector2i(1, 2)), moved == Vector2(4, 5))
    print(bool(Vector2.ZERO), bool(CORNER), {Vector2i(1, 1): "a"}[Vector2i(1, 1)], [CORNER])
    print(Transform3D(Basis(Vector3.UP, math.pi / 2), Vector3.ZERO) * Vector3(1, 2, 3))
    print(Rect2(0, 0, 2, 2).has_point(Vector2.ONE), Color.RED.lerp(Color(0, 0, 1), 0.5).to_html())
    print(lerpf(0, 10, 0.25), clampf(3, 0, 1), sorted([CORNER, Vector2.ONE]), f"{CORNER!r}")


def containers() -> None:
    parent, child, line = Node(), Node(), Line2D()
    child.name = "Child"
    parent.add_child(child)
    children: list[object] = [*parent.get_children(), "not a node"]
    child.add_to_group("foes")
    path = parent.get_path_to(child)
    print(
        len(children), child.get_groups(), path == "Child", path.lower(), {"Child": 1}[child.name]
    )
    points = [Vector2.ZERO]
    line.points = points
    line.points += [CORNER]
    points.append(Vector2.ONE)
    parent.set_meta("points", points)
    points.clear()
    print(line.points, line.points == [Vector2.ZERO, CORNER], parent.get_meta("points"))
    packed = PackedVector2Array([CORNER] * 2)
    line.points = packed
    print(typeof(packed) == TYPE_PACKED_VECTOR2_ARRAY, line.points)
    parent.set_meta("pair", (1, "a"))
    parsed = JSON.parse_string('{"a": [1, "b", null]}')
    print(len(line.points), parent.get_meta("pair"), parsed, isinstance(parsed, dict))
    print(
        parent.get_node_or_null("Missing") is None,
        parent.find_child("Ch*", owned=False, recursive=True) is child,
    )
    line.free()
    parent.free()
    print(is_alive(child))


def nested_values() -> None:
    node, inner = Node(), [1]
    vague: object = inner
    node.set_meta("held", [inner, {"k": inner}])
    node.set_meta("vague", vague)
    node.set_meta("keyed", {(1, (2, 3)): 4})
    inner.append(2)
    print(node.get_meta("held"), node.get_meta("vague"), node.get_meta("keyed"))
    maybe: Rank | None = Rank.HIGH
    print(JSON.stringify({Suit.CUPS: [[Rank.HIGH]], "maybe": maybe}), JSON.stringify(maybe))
    node.name = Suit.CUPS
    node.process_priority = Rank.HIGH
    print([node.name, node.process_priority], node.name == Suit.CUPS)
    node.free()


def exact_types() -> None:
    arrays: list[object] = [None] * Mesh.ARRAY_MAX
    arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array([Vector3.ZERO, Vector3.UP, Vector3.RIGHT])
    mesh = ArrayMesh()
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
    print(mesh.surface_get_arrays(0)[0], typeof(NodePath("a")), typeof(StringName(Suit.CUPS)))
    original = {"a": 1}
    copied = Dictionary(original)
    copied["b"] = 2
    print(original, copied, Dictionary(c=3), Array(range(2)))


async def main() -> None:
    vectors()
    containers()
    nested_values()
    exact_types()
    event = InputEventKey()
    event.keycode = KEY_R
    match event:
        case InputEventKey(keycode=code, pressed=False):
            print(code == KEY_R, Input.is_key_pressed(KEY_R), OS.get_keycode_string(code))
    print(Curve().max_value, len(project_data()) > 100, repr(project_data_error()), has_failed())

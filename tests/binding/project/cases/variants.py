import copy
import pickle
from dataclasses import dataclass

import numpy as np
import pytest

import godot
from godot import Basis, Color, Control, Label, Node3D, Transform3D, Vector2, Vector2i, Vector3


def peer(stage):
    return stage.add(godot.load("res://scripts/peer.gd").new())


def test_every_variant_type_goes_there_and_back(stage):
    gdscript = peer(stage)
    plain = [None, True, -(2**63), 0.1, "অ😀", b"\0\xff", [1, ["a"]], {"k": {2: None}}]
    engine_only = [stage, stage.ready, godot.Callable(stage, "add"), godot.rid_from_int64(7)]
    named = [godot.StringName("a"), godot.NodePath("a/b:c")]
    vectors = [Vector2(1, 2), Vector3(1, 2, 3), godot.Vector4(1, 2, 3, 4), Color.TEAL]
    others = "Vector2i Vector3i Vector4i Rect2 Rect2i Transform2D Plane Quaternion AABB Basis"
    values = [getattr(godot, name)() for name in [*others.split(), "Transform3D", "Projection"]]
    items = {"Int32": 1, "Int64": 2**40, "Float32": 0.5, "Float64": 0.1, "String": "ক"}
    items |= {type(vector).__name__: vector for vector in vectors}
    packed = [getattr(godot, f"Packed{name}Array")([item]) for name, item in items.items()]
    samples = [*plain, *engine_only, *named, *vectors, *values, *packed]
    assert {godot.typeof(each) for each in samples} == set(range(godot.TYPE_MAX))
    for sample in samples:
        assert gdscript.echo(sample) == sample
    assert [type(gdscript.echo(each)) for each in packed] == [type(each) for each in packed]


def test_the_engines_bytes_are_bytes_with_its_methods(stage):
    data = godot.Marshalls.base64_to_raw("4KaV")
    assert (data, repr(data), {data: 1}[b"\xe0\xa6\x95"]) == ("ক".encode(), r"b'\xe0\xa6\x95'", 1)
    assert (data.size(), data.get_string_from_utf8(), data.decode_u8(1)) == (3, "ক", 0xA6)
    assert data.compress().decompress(3) == data
    with pytest.raises(TypeError, match="make a PackedByteArray"):
        data.push_back(1)


def test_a_packed_byte_array_can_be_changed(stage):
    data = godot.PackedByteArray(b"\1")
    data.resize(3)
    data.encode_u16(1, 0x0302)
    data.append(4)
    assert peer(stage).echo(data) == b"\1\2\3\4"


def test_lists_suit_packed_and_typed_parameters(stage):
    line = stage.add(godot.Line2D())
    line.points = [Vector2(1, 2), Vector2(3, 4)]
    assert line.points == [Vector2(1, 2), Vector2(3, 4)]
    font = godot.FontVariation()
    font.fallbacks = (godot.SystemFont(),)
    assert isinstance(font.fallbacks[0], godot.SystemFont)


def test_a_mesh_is_built_from_packed_arrays(stage):
    arrays = [None] * godot.Mesh.ARRAY_MAX
    arrays[0] = godot.PackedVector3Array([Vector3.ZERO, Vector3.UP, Vector3.RIGHT])
    mesh = godot.ArrayMesh()
    mesh.add_surface_from_arrays(godot.Mesh.PRIMITIVE_TRIANGLES, arrays)
    assert mesh.surface_get_arrays(0)[0] == arrays[0]


def test_any_python_object_passes_through_unchanged(stage):
    @dataclass
    class Move:
        tile: int

    move = Move(3)
    assert peer(stage).echo({"move": move})["move"] is move
    assert godot.is_same(move, move)


def test_numpy_imports_and_converts(stage):
    node = stage.add(Node3D())
    node.position = Vector3(*np.arange(3, dtype=np.float32))
    assert node.position == Vector3(0, 1, 2)
    assert peer(stage).echo(np.eye(2, dtype=int)) == [[1, 0], [0, 1]]


def test_value_types_have_operators(stage):
    assert 2 * Vector3(1, 2, 3) - Vector3.ONE / 2 == Vector3(1.5, 3.5, 5.5)
    assert -Vector2i(7, -7) % 4 == Vector2i(-3, 3)
    assert Transform3D(Basis(), Vector3.UP) * Vector3.RIGHT == Vector3(1, 1, 0)
    assert sorted([Vector2i(1, 0), Vector2i(0, 5)]) == [Vector2i(0, 5), Vector2i(1, 0)]
    assert {Vector2i(1, 2): "found"}[Vector2i(1, 2)] == "found"
    assert not Vector3.ZERO
    assert Vector2(1, 2) != "text"


def test_components_are_assignable_and_constants_are_safe(stage):
    up = Vector3.UP
    up.x, up[2] = 0.1, 5
    assert list(up) == [float(np.float32(0.1)), 1, 5]
    assert Vector3(0, 1, 0) == Vector3.UP


def test_values_print_copy_and_pickle(stage):
    value = Vector2(x=1.5)
    assert (str(value), repr(value)) == ("(1.5, 0.0)", "Vector2(1.5, 0)")
    for clone in copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value)):
        assert clone == value
        assert clone is not value


def test_static_default_keyword_and_vararg_calls(stage):
    assert Color.from_hsv(0, 1, 1) == Color.RED
    assert godot.FileAccess.file_exists("res://project.godot")
    stage.add_child(Label(), internal=godot.Node.INTERNAL_MODE_BACK)
    assert (stage.get_child_count(), stage.get_child_count(include_internal=True)) == (0, 1)
    assert stage.call("get_child_count", True) == 1
    assert godot.Callable(lambda *args: sum(args)).bind(1, 2).call(3, 4) == 10


def test_utility_functions_and_singletons(stage):
    assert godot.lerpf(0, 10, 0.25) == 2.5
    assert godot.lerp(Vector2.ZERO, Vector2.ONE, 0.5) == Vector2(0.5, 0.5)
    assert godot.bytes_to_var(godot.var_to_bytes({"a": 1})) == {"a": 1}
    assert godot.instance_from_id(stage.get_instance_id()) is stage
    assert godot.Engine.get_singleton("Input") is godot.Input


def test_indexed_and_private_properties(stage):
    control = stage.add(Control())
    control.offset_right = 8
    control.position = Vector2(2, 0)
    assert (control.offset_left, control.offset_right) == (2, 10)


def test_python_uses_a_gdscript(stage):
    gdscript = peer(stage)
    gdscript.mood = "keen"
    heard = []
    gdscript.spoke.connect(heard.append)
    gdscript.spoke.emit("hi")
    assert (gdscript.mood, heard, gdscript.adder(2)(3)) == ("keen", ["hi"], 5)
    assert gdscript.apply(str.upper, "a") == "A"
    assert gdscript.get_script().twice(4) == 8
    with pytest.raises(AttributeError, match="moood"):
        gdscript.moood = "lost"


async def test_gdscript_uses_a_python_script(stage):
    gdscript = peer(stage)
    pawn = stage.add(godot.load("res://scripts/pawn.tscn").instantiate())
    assert gdscript.use(pawn) == ["my ঘুঁটি", 3.5, True, False]
    pawn.landed.emit(6, pawn.side)
    assert gdscript.mood == "saw 6"
    assert await gdscript.wait_for(pawn) == 41
    made = gdscript.make_pawn()
    assert type(made) is type(pawn)
    made.free()


def test_every_member_of_every_class_binds(stage):
    for name in godot.__all__:
        found = getattr(godot, name)
        cls = found if isinstance(found, type) else type(found)
        for member in list(vars(cls)) if hasattr(cls, "__godot_class__") else ():
            assert getattr(cls, member) is not None or member == "__doc__"

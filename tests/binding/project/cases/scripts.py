import sys

import pytest
from scripts.loot import Loot
from scripts.pawn import Pawn, Side
from scripts.queen import Queen

import godot
from godot import Color, Gradient, Label, Node, Node3D, Vector3, export, load, onready


def scene_pawn(stage):
    return stage.add(load("res://scripts/pawn.tscn").instantiate())


def test_init_runs_before_the_scenes_values_and_ready_after(stage):
    assert scene_pawn(stage).story == ["made at speed 1.0", "ready at speed 2.5 with hello"]


def test_every_kind_of_export_arrives_from_the_scene(stage):
    pawn = scene_pawn(stage)
    assert (pawn.title, pawn.side, pawn.stops) == ("ঘুঁটি", Side.DARK_GREEN, [4, 5])
    assert (pawn.tint, pawn.home, pawn.route) == (Color.GREEN, Vector3(1, 2, 3), "Label:text")
    assert isinstance(pawn.ramp, Gradient)
    assert pawn.target is pawn.label


def test_exports_survive_packing_and_duplicating(stage):
    pawn = scene_pawn(stage)
    packed = godot.PackedScene()
    packed.pack(pawn)
    for copy in stage.add(packed.instantiate()), stage.add(pawn.duplicate()):
        assert (type(copy), copy.speed, copy.side, copy.stops) == (Pawn, 2.5, pawn.side, [4, 5])
        assert copy.target is copy.get_node("Label")


def test_instances_do_not_share_a_default(stage):
    first, second = Pawn(), Pawn()
    first.stops.append(2)
    first.tint.g = 1
    assert (second.stops, second.tint) == ([1], Color.RED)
    first.free()
    second.free()


def test_get_node_gives_the_python_instance(stage):
    pawn = scene_pawn(stage)
    assert stage.get_node("Pawn") is pawn
    assert pawn.label.get_parent() is pawn


def test_a_class_makes_a_node_with_its_script(stage):
    pawn = Pawn.new(["given"])
    assert pawn.story == ["given"]
    assert pawn.get_script() is load("res://scripts/pawn.py")
    pawn.free()


def test_a_script_inherits_from_another(stage):
    queen = load("res://scripts/queen.py").new()
    assert (queen.call("describe"), queen.get("speed"), queen.get("reach")) == ("A PAWN", 1.0, 8)
    assert type(queen) is Queen
    assert queen.has_signal("landed")
    assert queen.get_script().get_base_script().resource_path == "res://scripts/pawn.py"
    queen.free()


def test_the_engine_sees_methods_and_attributes(stage):
    pawn = scene_pawn(stage)
    expression = godot.Expression()
    expression.parse("describe('the') + str(story.size())")
    assert expression.execute([], pawn) == "the ঘুঁটি2"
    assert "describe" in [method["name"] for method in pawn.get_method_list()]
    assert not pawn.has_method("_process")
    assert not pawn.is_processing()


def test_a_script_set_later_is_reached_through_the_old_reference(stage):
    node = Node3D()
    node.set_script(load("res://scripts/pawn.py"))
    node.title = "late"
    assert node.describe() == "a late"
    node.free()


def test_a_script_may_share_its_name_with_a_standard_module(stage):
    assert type(stage.add(load("res://library/token.py").new())).__name__ == "Token"
    assert hasattr(sys.modules["token"], "NEWLINE")


def test_a_resource_script_is_saved_and_loaded(stage):
    loot = Loot()
    loot.coins = 12
    godot.ResourceSaver.save(loot, "res://loot.tres")
    again = godot.ResourceLoader.load("res://loot.tres", cache_mode=0)
    assert again is not loot
    assert (type(again), again.coins) == (Loot, 12)


def test_every_class_in_the_line_is_notified(stage):
    class Base(Node):
        def _notification(self, what):
            heard.append(("base", what))

    class Derived(Base):
        def _notification(self, what):
            heard.append(("derived", what))

    heard = []
    stage.add(Derived())
    assert [who for who, what in heard if what == Node.NOTIFICATION_READY] == ["base", "derived"]


def test_dynamic_properties_and_to_string(stage):
    class Bag(Node):
        def _get(self, name):
            return self.held if name == "pocket/coin" else None

        def _set(self, name, value):
            self.held = value
            return name == "pocket/coin"

        def _get_property_list(self):
            return [{"name": "pocket/coin", "type": godot.TYPE_INT}]

        def _to_string(self):
            return "a bag"

    bag = stage.add(Bag())
    bag.set("pocket/coin", 4)
    assert (bag.get("pocket/coin"), str(bag)) == (4, "a bag")
    assert "pocket/coin" in [each["name"] for each in bag.get_property_list()]


def test_a_missing_or_wrong_onready_node_is_named(stage):
    class Lost(Node):
        missing = onready(Label, "Nowhere")
        wrong = onready(Label, "..")

    lost = Lost()
    with pytest.raises(AttributeError, match="missing is not there until the node is ready"):
        _ = lost.missing
    stage.add(lost)
    missing, wrong = stage.take_errors()
    assert 'has no node "Nowhere"' in missing
    assert "not Label" in wrong


def test_a_value_of_the_wrong_type_for_an_export_is_reported_at_its_line(stage):
    pawn = scene_pawn(stage)
    pawn.set("speed", "fast")
    assert stage.take_errors() == [
        "res://scripts/pawn.py:25: TypeError: speed: expected float, not 'fast'"
    ]
    assert pawn.speed == 2.5


def test_what_cannot_be_exported_is_refused(stage):
    with pytest.raises(TypeError, match="cannot export"):
        export(set)


def test_a_script_for_another_kind_of_node_is_refused(stage):
    node = stage.add(Node())
    node.set_script(load("res://scripts/pawn.py"))
    assert "is for a Node3D, but is attached to a Node" in stage.take_errors()[0]


def test_autoloads_the_path_setting_and_the_data_hook(stage):
    from godot.globals import Tally

    assert Tally is stage.get_node("/root/Tally")
    assert Tally.score == 5
    assert (godot.project_data(), godot.project_data_error()) == ("সংখ্যা 7", "")
    assert not godot.has_failed()


async def test_a_godot_python_script_runs_unchanged(stage):
    legacy = stage.add(load("res://scripts/legacy.py").new())
    await legacy.died
    legacy.set("age", 200)
    listed = {each["name"]: each for each in legacy.get_property_list()}
    assert (legacy.position.x, legacy.get("age"), legacy.nickname) == (3, 99, "ball")
    assert (listed["lives"]["hint"], listed["lives"]["hint_string"]) == (1, "0,9")
    assert listed["age"]["type"] == godot.VariantType.INT
    assert legacy.has_signal("reborn")
    legacy.bag.push_back(1)
    assert (legacy.bag.size(), stage.get_children().has(legacy)) == (1, True)
    assert legacy.get_path().get_name_count() == 4


def test_godot_pythons_additions_to_value_types_are_there(stage):
    up, turn = godot.Vector3.UP, godot.Quaternion(godot.Vector3.UP, 1.0)
    size = godot.Vector2(1, 2)
    size.width = 5
    assert (size.x, size.height, size.as_string()) == (5, 2, "(5.0, 2.0)")
    assert up.max_axis_index() == godot.Vector3.AXIS.Y
    assert godot.Quaternion.from_axis_angle(up, 1.0) == turn
    assert godot.Quaternion.from_basis(godot.Basis.from_axis_angle(up, 1.0)).is_equal_approx(turn)
    assert godot.Transform3D.from_quat(turn).basis == godot.Basis(turn)
    assert godot.Transform3D.from_basis_origin(godot.Basis(), up).origin == up
    assert godot.Transform2D.from_rot_pos(0.0, size).origin == size
    floor = godot.Plane.from_vectors(godot.Vector3.ZERO, godot.Vector3.RIGHT, godot.Vector3.BACK)
    assert floor == godot.Plane.from_normal(up, 0)


def test_godot_pythons_raw_access_fills_a_packed_array(stage):
    for kind in godot.PackedInt32Array, godot.PackedByteArray:
        numbers = kind.with_size(3)
        with numbers.raw_access() as pointer:
            pointer[1] = 7
        assert list(numbers) == [0, 7, 0]

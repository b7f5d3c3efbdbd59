"""A value arrives as the type that the engine declares, or raises."""

import copy
import inspect
import math

import pytest

import godot
from godot import Image, Node, PackedInt32Array, Rect2i, Vector2, Vector2i, Vector3i, load


def test_typed_members_take_plain_containers(stage):
    ledger = load("res://scripts/ledger.gd").new([2])
    assert ledger.scores == copy.deepcopy(ledger.scores) == [1, 2]
    ledger.scores, ledger.weights, ledger.names, ledger.nodes = (3, 4), [1], {"a": 1}, [stage, None]
    assert (ledger.scores, ledger.names, ledger.nodes) == ([3, 4], {"a": 1}, [stage, None])
    assert type(ledger.weights[0]) is float
    ledger.set("scores", [])
    ledger.entries = ledger.entries * 2
    ledger.state = ledger.state
    assert (ledger.scores, len(ledger.entries), ledger.is_state_typed()) == ([], 2, True)


async def test_typed_parameters_take_plain_containers(stage):
    script = load("res://scripts/ledger.gd")
    ledger = script.new()
    assert script.longest(["a", "abc"]) == 3
    assert ledger.sizes({"a": None}, [0, 1], [stage], ledger.entries) == [1, 2, 1, 1]
    ways = [ledger.keep, ledger.counted.emit, lambda values: ledger.call("keep", values)]
    ways += [lambda values: ledger.callv("keep", [values]), ledger.keep.call_deferred]
    for number, give in enumerate(ways):
        give([number])
        await stage.frames()
        assert ledger.scores == [number]


def test_a_wrong_item_raises_and_changes_nothing(stage):
    ledger = load("res://scripts/ledger.gd").new()
    mistakes = {
        "scores: each item must be int, not 'a'": lambda: setattr(ledger, "scores", ["a"]),
        "keep: values: each item must be int": lambda: ledger.keep([None]),
        "names: each key must be String": lambda: setattr(ledger, "names", {1: 1}),
        "nodes: each item must be Node": lambda: setattr(ledger, "nodes", [ledger]),
        "entries: each item must be an instance": lambda: setattr(ledger, "entries", [ledger]),
        "each item of offsets must be float": lambda: godot.Gradient().set_offsets(["a"]),
        "each item of fallbacks must be Font": lambda: godot.FontFile().set_fallbacks([ledger]),
    }
    for message, mistake in mistakes.items():
        with pytest.raises(TypeError, match=message):
            mistake()
    assert ledger.scores == [1]


def test_a_typed_array_that_has_gained_other_things_is_plain(stage):
    stage.add(Node())
    children = stage.get_children()
    children.append(1)
    stage.set_meta("mixed", children)
    assert stage.get_meta("mixed") == children


def test_a_number_that_does_not_fit_raises(stage):
    area, peer, cell = stage.add(godot.Area3D()), godot.StreamPeerBuffer(), Vector2i(1, 2)
    mistakes = [
        lambda: setattr(stage, "process_priority", 2**31),
        lambda: setattr(stage, "process_mode", 2**32),
        lambda: setattr(area, "collision_mask", -1),
        lambda: stage.set("process_priority", 2**31),
        lambda: area.set_deferred("collision_mask", -1),
        lambda: stage.call("set_process_priority", 2**31),
        lambda: stage.callv("get_child", [2**32]),
        lambda: load("res://scripts/ledger.gd").new().call_deferred("notification", 2**32),
        lambda: godot.Color.hex(2**32),
        lambda: setattr(godot.Color(), "r8", 2**32),
        lambda: stage.get_child(2**32),
        lambda: stage.get_child(math.nan),
        lambda: stage.set_meta("big", 2**64),
        lambda: godot.absi(1e30),
        lambda: peer.put_u8(256),
        lambda: peer.put_data([256]),
        lambda: godot.PackedByteArray(2).encode_u16(0, 2**16),
        lambda: stage.set_meta("packed", PackedInt32Array([2**31])),
        lambda: godot.NavigationMesh().add_polygon([2**31]),
        lambda: Vector3i(0, 0, -(2**31) - 1),
        lambda: Vector2i(Vector2(1e10, 0)),
        lambda: Rect2i(0, 0, 2**40, 1),
        lambda: setattr(cell, "x", 2**31),
        lambda: cell.__setitem__(0, 2**31),
        lambda: cell * 2**32,
        lambda: cell.clampi(0, 2**32),
        lambda: Image().get_pixelv(Vector2(1e10, 0)),
    ]
    for mistake in mistakes:
        with pytest.raises(OverflowError):
            mistake()
    assert (stage.process_priority, cell) == (0, Vector2i(1, 2))
    stage.process_priority, area.collision_mask = -(2**31), 2**32 - 1
    assert (stage.process_priority, area.collision_mask) == (-(2**31), 2**32 - 1)


def test_the_short_way_and_the_long_way_agree(stage):
    """Plain numbers take the first, and their subclasses the second."""

    class Real(float):
        pass

    class Whole(int):
        pass

    node = stage.add(godot.Node3D())
    for real, whole in (float, int), (Real, Whole):
        vector = godot.Vector3(real(0.1), whole(2**24 + 1), real(-3e38))
        assert repr(vector) == "Vector3(0.1, 16777216, -3e+38)"
        assert (
            repr(vector * real(0.3) / whole(7))
            == "Vector3(0.0042857146, 719023.56, -1.2857144e+37)"
        )
        assert (Vector2(1, -1) / whole(0), Vector2i(real(-1.9), whole(2))) == (
            Vector2(math.inf, -math.inf),
            Vector2i(-1, 2),
        )
        node.rotate_y(real(0.5))
        assert node.basis.get_euler(whole(2)).y == pytest.approx(0.5)
        assert (godot.posmod(whole(-1), whole(5)), stage.get_child(whole(-1))) == (4, node)
        node.rotation = godot.Vector3.ZERO


def test_an_engine_method_looks_like_a_function(stage):
    assert str(inspect.signature(stage.get_child)) == "(idx, include_internal=False)"
    assert (Node.get_child.__name__, stage.get_child.__self__) == ("get_child", stage)
    assert stage.get_child_count(include_internal=True) == Node.get_child_count(stage) == 0
    with pytest.raises(TypeError, match="missing 1 required positional argument: 'idx'"):
        stage.get_child()


def test_more_names_than_are_remembered_stay_apart(stage):
    for number in range(2500):
        stage.add_to_group(f"group{number}")
    assert not stage.is_in_group("group2500")
    assert all(stage.is_in_group(f"group{number}") for number in range(2500))
    assert len(set(stage.get_groups())) == 2500

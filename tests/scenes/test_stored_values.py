"""The game at rest has the values that its scenes store, but for those that a script owns."""

import importlib
import json
from functools import cache
from pathlib import Path

import pytest

from dicebones.tools._paths import ROOT
from dicebones.tools._remote.wire import literal
from tests.scenes.dungeon import runs
from tests.scenes.ludo import table

pytestmark = pytest.mark.without_engine  # It reads the scripts' classes, and starts games itself.

PROBE = Path(__file__).with_name("stored_probe.gd")


def win_at_ludo(remote):
    table.set_up(remote, red=[26, 27, 27, 27], roll=1)
    table.play(remote, 0)


def escape_from_a_wounded_skeleton(remote):
    runs.set_up(remote, runs.corridor("w.@>"), hp=5)
    runs.play(remote, "right")


def review_a_game(remote):
    table.set_up(remote, red=[26, 27, 27, 27], roll=1)
    table.play(remote, 0)
    remote.key("H")


OPENINGS = {
    "menu": lambda remote: remote.open_menu(),
    "ludo": table.set_up,
    "dungeon": lambda remote: runs.generate(remote, 7),
}
LATER = {
    "ludo, reviewed": review_a_game,
    "ludo, choosing": lambda remote: table.set_up(remote, red=[3, 3], green=[27], roll=6),
    "ludo, won": win_at_ludo,
    "dungeon, escaped": escape_from_a_wounded_skeleton,
}


@cache
def claims():
    from godot._runtime.reflection import ScriptClass, exposed_class

    found = {}
    for file in (ROOT / "python/dicebones/nodes").rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        if cls := exposed_class(importlib.import_module(".".join(parts[1:]))):
            owned = list(map(vars, ScriptClass(cls).claims))
            found["res://" + "/".join(parts)] = owned
    return found


def differences(remote):
    probe = f'Engine.get_singleton("ResourceLoader").load({literal(str(PROBE))}).new()'
    result = remote.eval(f"{probe}.compare(root, {json.dumps(claims())})")
    assert result["compared"] > 1000
    return result["differences"]


@pytest.mark.parametrize(
    "screen", [*OPENINGS, *(pytest.param(name, marks=pytest.mark.slow) for name in LATER)]
)
def test_no_script_overrides_a_scene_in_silence(remote, screen):
    for size in (1280, 720), (390, 844):
        remote.resize(*size)
        (OPENINGS | LATER)[screen](remote)
        remote.settle()
        assert differences(remote) == []


def test_an_undeclared_change_is_noticed(remote):
    table.set_up(remote)
    sun, body = 'game.get_node("Sun")', 'game.find_child("Token2").find_child("Body")'
    felt = 'game.get_node("Board/Disc").material_override'
    roughness = remote.eval(f"{felt}.roughness")
    remote.eval_all(
        [
            f'{sun}.set("light_energy", 2)',
            f"{body}.set_scale(Vector3(2, 2, 2))",
            f"{felt}.set_roughness(0.123)",
        ]
    )
    found = differences(remote)
    remote.eval(f"{felt}.set_roughness({roughness})")
    assert [line.partition(" is stored")[0].split(": ", 1)[1] for line in found] == [
        "Sun: light_energy",
        "Board/Disc: material_override",
        "Board/Red/Pad/Token2/Pivot/Spin/Paint/Body: scale",
    ]

"""The `godot` package under plain pytest and under mypy."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.binding.projects import ADDONS, Project

# The fixture runs the installer, which reads the API.
pytestmark = [pytest.mark.without_engine, pytest.mark.usefixtures("engine")]

EXPRESSIONS = [
    "Vector3(0.1, 2, 3) * 0.3 + Vector3.UP - Vector3(z=7) / 3",
    "-Vector2(1, 2) * Vector2(3, 0.1)",
    "Vector2i(7, -7) / 2 + 2 * Vector2i.ONE",
    "Vector2(Vector2i(1, 2)).lerp(Vector2(3, 3), 0.5)",
    "Vector2i(Vector2(1.9, -1.9)).abs()",
    "Vector2(1, -1) / 0",
    "Vector3(0, 3, 4).normalized()",
    "[Vector2(3, 4).length(), Vector2.ONE.dot(Vector2(3, 4))]",
    "[Vector2.ZERO.distance_to(Vector2.UP), bool(Vector3()), bool(Color())]",
    "[Vector2(1, 2) < Vector2(1, 3), Vector2.ZERO == Vector2i.ZERO]",
    "Color('#ff8000') * 0.5",
    "Color(Color.TEAL, 0.25)",
    "-Color(0.25, 0.5, 1)",
    "Color()",
    "[lerpf(1, 3, 0.25), clampf(5, 0, 1), clampi(-5, 0, 1), rad_to_deg(deg_to_rad(90))]",
]


def test_arithmetic_without_the_engine_agrees_with_the_engines(engine, tmp_path):
    project = Project.create(engine, tmp_path)
    results = f"[list(eval(each)) for each in {EXPRESSIONS!r}]"
    project.write_scene(
        f"import json\nfrom godot import *\nprint(json.dumps({results}))\n"
        "@exposed\nclass Main(Node): pass\n"
    )
    in_engine = json.loads(project.run("main.tscn", "--quit").stdout.splitlines()[-1])
    scope = {}
    exec("from godot import *", scope)
    assert eval(results, scope) == in_engine


def test_a_script_class_can_be_made_and_its_plain_logic_tested():
    from godot import KEY_R, Basis, Node3D, Tween, Vector3, export, exposed

    @exposed
    class Pawn(Node3D):
        TILT = Basis(Vector3.UP, 0.5)
        stride = export(Vector3, default=Vector3.RIGHT)

        def reach(self, steps):
            return self.stride * steps

    assert Pawn().reach(3) == Vector3(3, 0, 0)
    assert (KEY_R, Tween.TRANS_SINE) == (82, 1)


@pytest.mark.parametrize(
    ("kind", "hints", "complaint"),
    [
        (str, {"unit": "m"}, "for numbers and vectors, not for String"),
        (float, {"range": (2, 1)}, r"range must be \(least, most\)"),
        (float, {"range": (0, 1, 0)}, r"range must be \(least, most\)"),
        (float, {"range": (0, 1), "hint_string": "0,2"}, "either range and unit, or hint"),
        (float, {"part_in": "Model"}, "for a str, not for float"),
        (str, {"root": int}, "root is for a PackedScene"),
        (float, {"owns": "size far"}, "'size far' is not like"),
    ],
)
def test_a_hint_that_makes_no_sense_is_refused(kind, hints, complaint):
    from godot import export

    with pytest.raises((TypeError, ValueError), match=complaint):
        export(kind, **hints)


def test_what_needs_the_engine_says_so():
    from godot import Basis, Input, Node3D, load

    uses = [lambda: Node3D().position, Input.is_anything_pressed, lambda: load("res://a.tscn")]
    for use in [*uses, lambda: Basis().x, lambda: Basis() == Basis()]:
        with pytest.raises(RuntimeError, match="needs the engine"):
            use()


def test_a_misspelt_name_does_not_import():
    with pytest.raises(ImportError, match="Nod3D"):
        from godot import Nod3D  # noqa: F401


def test_a_star_import_hides_none_of_pythons_built_ins():
    import builtins

    import godot

    assert "lerpf" in godot.__all__
    assert not set(godot.__all__) & set(vars(builtins))


@pytest.mark.slow
def test_mypy_knows_the_engines_types(tmp_path):
    script = tmp_path / "pawn.py"
    script.write_text(
        "from godot import Label, Node3D, export, exposed, onready\n"
        "@exposed\n"
        "class Pawn(Node3D):\n"
        "    speed = export(float)\n"
        "    label = onready(Label, 'Label')\n"
        "    async def _ready(self) -> None:\n"
        "        await self.create_tween().finished\n"
        "        self.label.text = self.speed\n"
        "        self.rotate_yy(1)\n"
        "        self.get_node_or_null('a').free()\n"
    )
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", script.name]
    environment = {**os.environ, "MYPYPATH": str(ADDONS / "pythonscript")}
    output = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
    ).stdout
    assert re.findall(r":(\d+): error: .*\[(.+)\]", output) == [
        ("8", "assignment"),
        ("9", "attr-defined"),
        ("10", "union-attr"),
    ]

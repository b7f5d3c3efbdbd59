"""The export plugin, in a project of its own, driven as the Export dialog would drive it."""

import json
import shutil
import subprocess

import pytest

from tests.binding.projects import ADDONS, Project

pytestmark = pytest.mark.slow

SETTINGS = """config_version=5
[application]
run/main_scene="res://main.tscn"
[autoload]
Greeter="*res://greeter.py"
[editor_plugins]
enabled=PackedStringArray("res://addons/python_export/plugin.cfg")
[python_script]
data_hook="hook:data"
"""
PRESET = """[preset.{index}]
name="{name}"
platform="Linux"
runnable=false
export_filter="{selection}"
export_files=PackedStringArray("res://main.tscn")
include_filter=""
exclude_filter="{excluded}"
[preset.{index}.options]
binary_format/architecture="x86_64"
"""
# None of them leaves out the addons: the plugin has to do that.
PRESETS = [
    ("Filtered", "all_resources", "draft.*"),
    ("Selected", "scenes", ""),
    ("Everything", "all_resources", ""),
]
GREETER = """
from godot import Node, exposed, project_data

@exposed
class Greeter(Node):
    def greeting(self) -> str:
        return project_data()
"""
MAIN = """
from enum import Enum
from godot import Node, NodePath, export, exposed, onready, signal
from greeter import Greeter

class Pace(Enum):
    SLOW = 1
    FAST = 5

@exposed
class Main(Node):
    pace = export(Pace)
    steps = export(list[int])
    crew = export(list[Node])
    path = export(NodePath)
    friend = export(Node)
    greeted = signal(text=str)
    _greeter = onready(Greeter, "/root/Greeter")

    def _ready(self) -> None:
        self.greeted.emit(self._greeter.greeting())
        self.get_tree().quit()

    def _on_greeted(self, text: str) -> None:
        print(text, self.pace, [*self.steps, 0], self.friend is self.get_node(self.path))
        print([each.name for each in self.crew])
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://main.py" id="1"]
[node name="Main" type="Node" node_paths=PackedStringArray("friend", "crew")]
script = ExtResource("1")
pace = 5
steps = Array[int]([1, 2])
path = NodePath("Friend")
friend = NodePath("Friend")
crew = [NodePath("Friend"), NodePath(".")]
[node name="Friend" type="Node" parent="."]
[connection signal="greeted" from="." to="." method="_on_greeted"]
"""
DRAFT = "import os\nfrom godot import Node, exposed\n@exposed\nclass Draft(Node): ...\n"
HOOK = """
import os

def data():
    if "BREAK_THE_HOOK" in os.environ:
        raise ValueError("tuning.yaml:3: too many rooms")
    return "স্বাগতম"
"""
GREETING = "স্বাগতম Pace.FAST [1, 2, 0] True\n['Friend', 'Main']\n"


@pytest.fixture(scope="module")
def game(engine, tmp_path_factory):
    project = Project.create(engine, tmp_path_factory.mktemp("plugin"))
    project.copy(ADDONS / "python_export", "addons/python_export")
    stubs = "pythonscript/godot/_engine.pyi"
    shutil.copy(ADDONS / stubs, project.folder / "addons" / stubs)
    project.write_scene(DRAFT, name="draft")
    presets = [
        PRESET.format(index=index, name=name, selection=selection, excluded=excluded)
        for index, (name, selection, excluded) in enumerate(PRESETS)
    ]
    files = {"project.godot": SETTINGS, "export_presets.cfg": "".join(presets), "main.tscn": SCENE}
    for name, text in (files | {"main.py": MAIN, "greeter.py": GREETER, "hook.py": HOOK}).items():
        project.write(name, text)
    return project


def export(game, preset, pack):
    """The errors in the plugin's report, and what the editor printed."""
    result = game.run("--export-pack", preset, pack)
    return json.loads(game.read(".godot/python_export/report.json"))["errors"], result.stderr


@pytest.mark.parametrize("preset", ["Filtered", "Selected"])
def test_a_build_behaves_as_the_project_does_and_holds_no_python(
    game, release_template, tmp_path, preset
):
    program = shutil.copy(release_template, tmp_path / "game")
    pack = tmp_path / "game.pck"
    errors, printed = export(game, preset, pack)
    assert errors == []
    assert "ERROR" not in printed

    result = subprocess.run(
        [program, "--headless", "--no-header"], capture_output=True, encoding="utf-8", timeout=120
    )
    assert (result.stdout, result.stderr) == (GREETING, "")
    assert game.run("--no-header").stdout == GREETING
    for trace in (b"from godot import", b"BREAK_THE_HOOK", b"extension_list", b"exporter.gdc"):
        assert trace not in pack.read_bytes()


def test_problems_of_code_and_data_are_export_errors(game, tmp_path, monkeypatch):
    monkeypatch.setenv("BREAK_THE_HOOK", "1")
    errors, printed = export(game, "Everything", tmp_path / "game.pck")
    assert [error.partition(": ")[0] for error in errors] == ["draft.py:1", "tuning.yaml:3"]
    assert all(f"ERROR: Python: {error}" in printed for error in errors)

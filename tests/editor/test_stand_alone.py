"""Both addons, copied into an empty project: attach a new script, run it, export it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.binding.projects import ADDONS, Project

pytestmark = pytest.mark.slow

SOURCE = Path(__file__).parent / "project"
PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter="addons/*"
[preset.0.options]
binary_format/architecture="x86_64"
"""
SETTINGS = """config_version=5
[application]
run/main_scene="res://main.tscn"
[editor_plugins]
enabled=PackedStringArray("res://addons/{}/plugin.cfg")
"""
SCENE = """[gd_scene format=3]
[node name="Main" type="Node2D"]
[node name="Friend" type="Node" parent="."]
"""
GREETING = "Hello, ঢাকা!!! GLAD 1.0 -1.0\n2 Friend [4, 5]\n"
ATTACH = '''
import desk
from godot import Color, EditorInterface, Gradient, Vector2

HEAD = """from enum import Enum
from godot import PROPERTY_HINT_RANGE, Color, Gradient, Node, Vector2, export

class Mood(Enum):
    CALM = "calm"
    GLAD = "glad"

"""
BODY = """
    city = export(str)
    times = export(int, default=1, hint=PROPERTY_HINT_RANGE, hint_string="0,9")
    mood = export(Mood)
    tint = export(Color)
    home = export(Vector2)
    ramp = export(Gradient)
    friend = export(Node)
    stops = export(list[int])

    def _enter_tree(self) -> None:
        print(f"Hello, {self.city}" + "!" * self.times, self.mood.name, self.tint.b, self.home.y)
        print(self.ramp.get_point_count(), self.friend.name, self.stops)
        self.get_tree().quit()
"""

async def test_attach(stage):
    EditorInterface.open_scene_from_path("res://main.tscn")
    await stage.frames(2)
    root = EditorInterface.get_edited_scene_root()
    EditorInterface.get_selection().add_node(root)
    await stage.frames(2)
    desk.attach_script_button().pressed.emit()
    await desk.create_python_script(stage)
    desk.write("main.py", HEAD + desk.read("main.py") + BODY)
    await stage.until(lambda: hasattr(root, "times"))
    root.city, root.times, root.mood, root.tint, root.home = "ঢাকা", 3, 1, Color.BLUE, Vector2.UP
    root.ramp, root.friend, root.stops = Gradient(), root.get_node("Friend"), [4, 5]
    desk.save_scene()
'''


def test_a_new_script_is_attached_run_and_exported(engine, release_template, tmp_path):
    project = Project.create(engine, tmp_path, installed=False)
    project.copy(ADDONS / "python_export", "addons/python_export")
    installer = project.folder / "addons" / "pythonscript" / "install.py"
    subprocess.run([sys.executable, installer, "--godot", engine], check=True)
    project.write("main.tscn", SCENE)
    attach_in_the_editor(project)

    assert project.run("--no-header").stdout == GREETING

    project.write("project.godot", SETTINGS.format("python_export"))
    project.write("export_presets.cfg", PRESET)
    game = shutil.copy(release_template, tmp_path / "game")
    assert "ERROR" not in project.run("--export-pack", "Linux", f"{game}.pck").stderr
    shutil.rmtree(project.folder)
    output = subprocess.check_output([game, "--headless", "--no-header"], timeout=120)
    assert output.decode() == GREETING


def attach_in_the_editor(project):
    """The plugin that works the editor is gone again afterwards."""
    project.add_harness(SOURCE)
    project.write("project.godot", SETTINGS.format("driver"))
    project.write("cases/attach.py", ATTACH)
    project.run_cases("attach", "--editor").check("test_attach")
    for folder in "cases", "harness", "addons/driver":
        shutil.rmtree(project.folder / folder)
    for file in "desk.py", "tally.py":
        (project.folder / file).unlink()

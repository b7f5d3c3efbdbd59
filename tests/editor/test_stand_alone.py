"""Both addons, copied into an empty project: attach a new script, run it, export it."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.binding.projects import ADDONS, Project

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
ATTACH = '''
import desk
from godot import EditorInterface

BODY = """
    name_to_greet = export(str)
    times = export(int, default=1)

    def _enter_tree(self) -> None:
        print(f"Hello, {self.name_to_greet}" + "!" * self.times)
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
    text = desk.read("main.py").replace("exposed\\n", "export, exposed\\n", 1)
    desk.write("main.py", text + BODY)
    await stage.until(lambda: hasattr(root, "times"))
    root.name_to_greet, root.times = "ঢাকা", 3
    desk.save_scene()
'''


def test_a_new_script_is_attached_run_and_exported(engine, release_template, tmp_path):
    project = Project.create(engine, tmp_path, installed=False)
    project.copy(ADDONS / "python_export", "addons/python_export")
    installer = project.folder / "addons" / "pythonscript" / "install.py"
    subprocess.run([sys.executable, installer, "--godot", engine], check=True)
    project.write("main.tscn", '[gd_scene format=3]\n[node name="Main" type="Node2D"]\n')
    attach_in_the_editor(project)

    assert project.run("--no-header").stdout == "Hello, ঢাকা!!!\n"

    project.write("project.godot", SETTINGS.format("python_export"))
    project.write("export_presets.cfg", PRESET)
    game = shutil.copy(release_template, tmp_path / "game")
    assert "ERROR" not in project.run("--export-pack", "Linux", f"{game}.pck").stderr
    shutil.rmtree(project.folder)
    output = subprocess.check_output([game, "--headless", "--no-header"], timeout=120)
    assert output.decode() == "Hello, ঢাকা!!!\n"


def attach_in_the_editor(project):
    """The plugin that works the editor is gone again afterwards."""
    project.add_harness(SOURCE)
    project.write("project.godot", SETTINGS.format("driver"))
    project.write("cases/attach.py", ATTACH)
    project.run_cases("attach", "--editor").check("test_attach")
    for folder in "cases", "harness", "addons/driver":
        shutil.rmtree(project.folder / folder)
    (project.folder / "desk.py").unlink()

"""A fresh clone, opened in the editor before the installer has run."""

import pytest

from tests.binding.projects import Project

pytestmark = pytest.mark.slow

FILES = {
    "project.godot": """config_version=5
[editor_plugins]
enabled=PackedStringArray("res://addons/pythonscript/plugin.cfg", "res://addons/saver/plugin.cfg")
[python_script]
setup_command="./prepare"
""",
    "addons/saver/plugin.cfg": '[plugin]\nname="s"\ndescription=""\nauthor=""\nversion=""\n'
    'script="saver.gd"\n',
    "addons/saver/saver.gd": """@tool
extends EditorPlugin

func _ready() -> void:
	await EditorInterface.get_resource_filesystem().sources_changed
	await get_tree().create_timer(0.1).timeout
	for dialog in get_tree().root.find_children("*", "AcceptDialog", true, false):
		if dialog.visible:
			print("Dialog: ", dialog.dialog_text)
	EditorInterface.open_scene_from_path("res://main.tscn")
	EditorInterface.get_edited_scene_root().name = "Renamed"
	EditorInterface.save_scene_as("res://main.tscn", false)
	get_tree().quit()
""",
    "base.py": "from godot import *\n\n@exposed\nclass Base(Node):\n    fell = signal()\n",
    "main.py": "from godot import *\nfrom base import Base\n\n"
    "@exposed\nclass Main(Base):\n    rose = signal(height=int)\n"
    "    def _ready(self): ...\n    def land(self, height, style): ...\n    def match(self): ...\n",
}
KEPT = [
    'path="res://main.py"',
    "speed = 4.5",
    'friend = NodePath("Friend")',
    'node_paths=PackedStringArray("friend")',
    '[connection signal="fell" from="." to="Friend" method="queue_free"]',
    '[connection signal="rose" from="." to="." method="land" binds= [1]]',
]
SCENE = """[gd_scene format=3]
[ext_resource type="Script" {0} id="1"]
[node name="Main" type="Node" {3}]
script = ExtResource("1")
{1}
{2}
[node name="Friend" type="Node" parent="."]
{4}
{5}
"""


@pytest.fixture(scope="module")
def session(engine, tmp_path_factory):
    project = Project.create(engine, tmp_path_factory.mktemp("fresh"), installed=False)
    for name, text in {**FILES, "main.tscn": SCENE.format(*KEPT)}.items():
        project.write(name, text)
    return project, project.run("--editor", "--quit-after", 5000)


def test_the_editor_says_what_to_do(session):
    _, process = session
    assert "Dialog: This project's scripts are Python. Run this once" in process.stdout
    assert "./prepare" in process.stdout
    assert "ERROR" not in process.stderr


def test_a_saved_scene_keeps_its_script_values_and_connections(session):
    project, _ = session
    saved = project.read("main.tscn")
    assert 'name="Renamed"' in saved
    assert [line for line in KEPT if line not in saved] == []
    assert project.read("main.py") == FILES["main.py"]

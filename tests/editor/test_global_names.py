"""Classes with global names: made in the editor's dialogs, then played and exported."""

import shutil
import subprocess

import pytest

from tests.binding.projects import ADDONS, Project
from tests.editor.test_stand_alone import PRESET, SETTINGS, SOURCE

pytestmark = pytest.mark.slow

FILES = {
    "loot.py": """
from godot import Resource, export, exposed

@exposed(global_name=True, icon="loot.svg")
class Loot(Resource):
    coins = export(int, 1)
""",
    "loot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"/>',
    "gem.py": """
from godot import exposed
from loot import Loot as Base

@exposed(global_name=True)
class Gem(Base):
    pass
""",
    "key.py": """
from godot import RefCounted, exposed

@exposed(global_name=True)
class Key(RefCounted):
    def teeth(self) -> int:
        return 5
""",
    "chest.py": """
from godot import Node2D, export, exposed
from loot import Loot

@exposed(global_name=True)
class Chest(Node2D):
    prize = export(Loot)
    spares = export(list[Loot])

    def fresh(self) -> Loot:
        return Loot()

    def _ready(self) -> None:
        print(self.prize.coins, len(self.spares))
""",
    "main.gd": """extends Node
func _ready() -> void:
\tvar chest: Chest = $Chest
\tprints(chest.prize is Gem, chest.prize is Loot, chest.fresh() is Loot, chest.fresh() is Gem)
\tprint(Key.new().teeth())
\tget_tree().quit()
""",
    "main.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
""",
    "cases/create.py": """
import desk
from godot import EditorInterface, ProjectSettings, load

async def test_create(stage):
    listed = {each["class"]: each for each in ProjectSettings.get_global_class_list()}
    assert [listed[name]["base"] for name in ("Gem", "Loot")] == ["Loot", "Resource"]
    assert listed["Loot"]["icon"] == "res://loot.svg"
    EditorInterface.open_scene_from_path("res://main.tscn")
    await stage.frames(2)
    root = EditorInterface.get_edited_scene_root()
    EditorInterface.get_selection().add_node(root)
    await stage.frames(2)
    (dock,) = desk.find("SceneTreeDock")
    buttons = desk.find("Button", dock)
    next(each for each in buttons if each.tooltip_text.startswith("Add/Create")).pressed.emit()
    await stage.frames(2)
    (dialog,) = [each for each in desk.find("CreateDialog") if each.visible]
    (search,) = [each for each in desk.find("LineEdit", dialog) if each.clear_button_enabled]
    search.text = "Chest"
    search.text_changed.emit("Chest")
    dialog.get_ok_button().pressed.emit()
    await stage.frames(3)

    chest = root.get_node("Chest")
    (picker,) = desk.find("EditorResourcePicker", desk.inspector()["prize"])
    desk.find("Button", picker)[-1].pressed.emit()
    (menu,) = desk.find("PopupMenu", picker)
    items = {menu.get_item_text(each): menu.get_item_id(each) for each in range(menu.item_count)}
    assert {"Gem", "Loot"} <= items.keys() and "Curve" not in items, items
    menu.id_pressed.emit(items["Gem"])
    menu.hide()
    chest.prize.coins = 7
    chest.spares = [chest.prize]
    desk.save_scene()

    desk.write("twin.py", desk.read("key.py"))
    text_area = await desk.open_script(stage, load("res://twin.py"))
    assert "res://key.py has the global name Key too" in desk.shown_text(text_area.get_parent())
    desk.file("twin.py").unlink()
""",
}
PRINTED = "7 1\ntrue true true false\n5\n"


def test_named_classes_are_created_played_and_exported(engine, release_template, tmp_path):
    project = Project.create(engine, tmp_path, SOURCE)
    project.copy(ADDONS / "python_export", "addons/python_export")
    stubs = "pythonscript/godot/_engine.pyi"
    shutil.copy(ADDONS / stubs, project.folder / "addons" / stubs)
    for name, text in FILES.items():
        project.write(name, text)
    project.run_cases("create", "--editor").check("test_create")

    for folder in "cases", "harness", "addons/driver":
        shutil.rmtree(project.folder / folder)
    project.write("project.godot", SETTINGS.format("python_export"))
    assert project.run("--no-header").stdout == PRINTED

    project.write("export_presets.cfg", PRESET)
    game = shutil.copy(release_template, tmp_path / "game")
    assert "ERROR" not in project.run("--export-pack", "Linux", f"{game}.pck").stderr
    assert "res://loot.py" in project.read(".godot/global_script_class_cache.cfg")
    output = subprocess.check_output([game, "--headless", "--no-header"], timeout=120)
    assert output.decode() == PRINTED

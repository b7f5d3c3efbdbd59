import re

import desk

from godot import EditorInterface, load


async def attach_dialog(stage, base, path):
    EditorInterface.get_script_editor().open_script_create_dialog(base, path)
    await desk.create_python_script(stage)


async def test_attach_script_offers_python_with_a_template(stage):
    await attach_dialog(stage, "Sprite2D", "res://paper_boat")
    text = desk.read("paper_boat.py")
    assert EditorInterface.get_editor_theme().has_icon("PythonScript", "EditorIcons")
    assert text.startswith("from godot import Sprite2D, exposed\n\n\n@exposed\nclass PaperBoat(")
    assert "def _process(self, delta: float) -> None:" in text
    assert load("res://paper_boat.py").get_instance_base_type() == "Sprite2D"


async def test_a_new_script_can_inherit_from_a_file(stage):
    await attach_dialog(stage, '"res://paper_boat.py"', "res://steamer")
    assert load("res://steamer.py").get_base_script() is load("res://paper_boat.py")


async def test_a_script_is_highlighted_edited_and_saved_with_its_spaces(stage):
    root = await desk.open_scene(stage, "edited")
    text_area = await desk.open_script(stage, root.get_script())
    colours = text_area.syntax_highlighter.get_line_syntax_highlighting(10)
    setting = EditorInterface.get_editor_settings().get_setting
    assert colours[4]["color"] == setting("text_editor/theme/highlighting/keyword_color")
    colours = text_area.syntax_highlighter.get_line_syntax_highlighting(11)
    assert colours[21]["color"] == setting("text_editor/theme/highlighting/string_color")
    edited = desk.SCRIPT + "\n    added = export(int, default=2)  # নতুন\n"
    desk.type_in(text_area, edited)
    desk.choose_from_menu("Save")
    assert desk.read("edited.py") == edited
    assert root.added == 2


async def test_a_syntax_error_shows_on_its_line_and_nothing_runs(stage):
    desk.write("typo.py", desk.SCRIPT)
    text_area = await desk.open_script(stage, load("res://typo.py"))
    desk.type_in(text_area, desk.SCRIPT + "raise SystemError\n")
    desk.type_in(text_area, desk.SCRIPT.replace("def _ready(self):", "def _ready(self)"))
    assert "Error at (11, 21): expected ':'" in desk.shown_text(text_area.get_parent())
    assert text_area.get_line_background_color(10).a > text_area.get_line_background_color(9).a
    desk.type_in(text_area, desk.SCRIPT)
    desk.choose_from_menu("Save")


async def test_what_would_not_export_is_a_warning_on_its_line(stage):
    desk.write("risky.py", desk.SCRIPT + "        with open('a'):\n            pass\n")
    await desk.open_script(stage, load("res://risky.py"))
    shown = desk.shown_text(EditorInterface.get_script_editor().get_current_editor())
    assert "Line 16 (WOULD_NOT_EXPORT)" in shown


def warnings():
    shown = desk.shown_text(EditorInterface.get_script_editor().get_current_editor())
    return [int(line) for line in re.findall(r"Line (\d+) \(WOULD_NOT_EXPORT\)", shown)]


async def test_what_only_types_show_is_a_warning_too_before_saving(stage):
    desk.write("typed.py", desk.SCRIPT)
    text_area = await desk.open_script(stage, load("res://typed.py"))
    desk.type_in(text_area, desk.SCRIPT + "        print({1, 2})\n        open('a')\n")
    assert warnings() == [17]
    await stage.until(lambda: warnings() == [16, 17])
    assert desk.read("typed.py") == desk.SCRIPT
    desk.type_in(text_area, desk.SCRIPT)
    assert warnings() == []
    desk.choose_from_menu("Save")


async def test_a_warning_follows_a_change_to_an_imported_file(stage):
    desk.write("loot.py", "COINS = [1, 2]\n")
    desk.write("thief.py", "from loot import COINS\n" + desk.SCRIPT + "        print(*COINS)\n")
    await desk.open_script(stage, load("res://thief.py"))
    desk.write("loot.py", "COINS = {1, 2, 3}\n")
    await stage.until(lambda: warnings() == [17])
    desk.write("loot.py", "COINS = [1]\n")
    await stage.until(lambda: warnings() == [])


async def test_connecting_a_signal_writes_the_method_into_the_class(stage):
    script = desk.SCRIPT.replace("*", "PROPERTY_HINT_RANGE, Node3D, export, exposed, signal")
    script = script.replace("other=Node3D", "other=godot.Camera3D").replace(
        "from", "import godot\nfrom"
    )
    root = await desk.open_scene(stage, "wired", script + "\n\ndef helper():\n    return 1\n")
    (dock,) = desk.find("ConnectionsDock")
    tree = next(each for each in desk.find("Tree", dock) if each.get_root())
    items = {item.get_text(0): item for item in desk.tree_items(tree.get_root())}
    items["bumped(force: float, other: Camera3D)"].select(0)
    tree.item_activated.emit()
    await stage.frames(2)
    desk.find("ConnectDialog")[0].get_ok_button().pressed.emit()
    await stage.frames(3)
    method = "    def _on_bumped(self, force: float, other: Camera3D) -> None:\n        pass\n"
    expected = script.replace("Node3D, export", "Camera3D, Node3D, export") + "\n" + method
    assert desk.read("wired.py") == expected + "\n\ndef helper():\n    return 1\n"
    assert root.has_method("_on_bumped")
    assert 'method="_on_bumped"' in desk.save_scene()

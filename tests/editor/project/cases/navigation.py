"""Completion, signatures, hover and Ctrl+click in the script editor."""

import desk

from godot import Control, EditorInterface, load

PURSE = '''\
from godot import Vector2


class Purse:
    def spend(self, coins: int, reason: str = "") -> Vector2:
        """Take coins out."""
        return Vector2()


def find_purse():
    return Purse()
'''
SCRIPT = "from purse import find_purse\n" + desk.SCRIPT


async def typed(stage, line, name="typing_on"):
    """The text area, with this line typed at the end of a method. `|` marks the caret."""
    if not desk.file(f"{name}.py").exists():
        desk.write("purse.py", PURSE)
        await desk.open_scene(stage, name, SCRIPT)
    text_area = await desk.open_script(stage, load(f"res://{name}.py"))
    text_area.cancel_code_completion()
    text_area.text = f"{SCRIPT}        {line.replace('|', '')}"
    text_area.set_caret_line(16)
    text_area.set_caret_column(8 + len(line.partition("|")[0]))
    text_area.tag_saved_version()
    return text_area


async def offered(stage, line):
    text_area = await typed(stage, line)
    text_area.request_code_completion(True)
    await stage.until(text_area.get_code_completion_options)
    return [each["display_text"] for each in text_area.get_code_completion_options()]


async def test_the_editor_does_not_wait_for_the_first_answer(stage):
    text_area = await typed(stage, "self.friend.position.norm")
    text_area.request_code_completion(True)
    assert text_area.get_code_completion_options() == []
    await stage.until(text_area.get_code_completion_options)
    assert text_area.get_code_completion_options()[0]["display_text"] == "normalized"


async def test_completion_follows_types_across_modules(stage):
    first_choices = {
        "find_purse().sp": "spend",
        "[find_purse().spend(1)][0].angle_to_p": "angle_to_point",
        "self.create_tween().tween_prop": "tween_property",
        "self.bumped.em": "emit",
        "Input.is_action_pr": "is_action_pressed",
        "print('ছক্কা', self.gre": "greet",
        "wor": "word",
        "from purse import Pu": "Purse",
    }
    for line, first in first_choices.items():
        options = await offered(stage, line)
        assert options[0] == first, options


async def test_completion_follows_a_change_to_another_file(stage):
    await offered(stage, "find_purse().")
    desk.write("purse.py", PURSE.replace("def spend", "def pay"))
    await stage.get_tree().create_timer(0.7).timeout
    assert await offered(stage, "find_purse().") == ["pay"]
    desk.write("purse.py", PURSE)
    await stage.get_tree().create_timer(0.7).timeout


async def test_node_paths_are_offered(stage):
    EditorInterface.get_edited_scene_root().get_node("Friend").unique_name_in_owner = True
    for line in 'self.get_node("|")', 'mate = onready(Node3D, "|")':
        assert set(await offered(stage, line)) == {'"Friend"', '"%Friend"', '"/root/Tally"'}
    text_area = await typed(stage, 'self.get_node_or_null("%F|")')
    text_area.request_code_completion(True)
    text_area.confirm_code_completion()
    assert text_area.get_line(16).strip() == 'self.get_node_or_null("%Friend")'


async def test_a_call_shows_its_parameters(stage):
    from godot._editor.navigation.completion import complete  # The editor does not give it back.

    text_area = await typed(stage, "find_purse().spend(3, |)")
    code = text_area.get_text_for_code_completion()
    await stage.until(lambda: complete(code, "res://typing_on.py", None)["call_hint"])
    hint = complete(code, "res://typing_on.py", None)["call_hint"]
    assert hint == 'spend(coins: int, \uffffreason: str=""\uffff) -> Vector2'


async def test_hover_shows_a_signature_and_its_docstring(stage):
    text_area = await typed(stage, "find_purse().spend(3)")
    text_area.symbol_hovered.emit("spend", 16, 23)
    shown = desk.shown_text(text_area)
    assert "spend(coins: int" in shown
    assert "Take coins out." in shown


async def test_ctrl_click_opens_a_definition_in_another_file(stage):
    text_area = await typed(stage, "find_purse().spend(3)")
    text_area.symbol_lookup.emit("spend", 16, 23)
    await stage.frames(2)
    editor = EditorInterface.get_script_editor()
    assert editor.get_current_script().resource_path == "res://purse.py"
    assert editor.get_current_editor().get_base_editor().get_caret_line() == 4


async def test_ctrl_click_opens_the_engines_manual(stage):
    pages = {
        "self.queue_free": "Node",
        "find_purse().spend(1).angle": "Vector2",
        "Input": "Input",
        "self.bumped.emit": "Signal",
    }
    for line, page in pages.items():
        text_area = await typed(stage, line)
        text_area.symbol_lookup.emit(line.rpartition(".")[2], 16, 7 + len(line))
        helps = desk.find("EditorHelp", EditorInterface.get_script_editor())
        assert page in [each.name for each in helps], (line, [each.name for each in helps])
        opened = next(each for each in helps if each.name == page)
        # The page is laid out on a thread, which should not be running when the editor quits.
        await stage.frames(2)
        texts = filter(Control.is_visible_in_tree, desk.find("RichTextLabel", opened))
        for text in list(texts):
            await stage.until(text.is_finished)

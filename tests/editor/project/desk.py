"""The editor's own controls, found and used as a person would use them."""

from pathlib import Path

from godot import EditorInterface, ProjectSettings

SCRIPT = """\
from godot import *


@exposed
class Thing(Node3D):
    speed = export(float, default=1.5, hint=PROPERTY_HINT_RANGE, hint_string="0,10,0.5")
    title = export(str, default="thing")
    friend = export(Node3D)
    bumped = signal(force=float, other=Node3D)

    def _ready(self):
        self.title = "ran in the editor"

    def greet(self, word):
        print(word)
"""


def file(name):
    return Path(ProjectSettings.globalize_path(f"res://{name}"))


def write(name, text):
    file(name).write_text(text, "utf-8")


def read(name):
    return file(name).read_text("utf-8")


def find(kind, parent=None):
    return (parent or EditorInterface.get_base_control()).find_children("*", kind, owned=False)


async def open_scene(stage, name, script=SCRIPT, stored="", connections=""):
    write(f"{name}.py", script)
    paths = ' node_paths=PackedStringArray("friend")' if "friend" in stored else ""
    write(
        f"{name}.tscn",
        f'[gd_scene format=3]\n[ext_resource type="Script" path="res://{name}.py" id="1"]\n'
        f'[node name="Thing" type="Node3D"{paths}]\nscript = ExtResource("1")\n{stored}\n'
        f'[node name="Friend" type="Node3D" parent="."]\n{connections}\n',
    )
    EditorInterface.open_scene_from_path(f"res://{name}.tscn")
    await stage.frames(2)
    root = EditorInterface.get_edited_scene_root()
    EditorInterface.get_selection().clear()
    EditorInterface.get_selection().add_node(root)
    await stage.frames(2)
    return root


def save_scene():
    path = EditorInterface.get_edited_scene_root().scene_file_path
    EditorInterface.save_scene_as(path, with_preview=False)
    return read(path.removeprefix("res://"))


def inspector():
    """Each row of the Inspector, by property."""
    rows = find("EditorProperty", EditorInterface.get_inspector())
    return {row.get_edited_property(): row for row in rows}


def notes():
    """What the Inspector says between its rows."""
    labels = find("Label", EditorInterface.get_inspector())
    return [label.text for label in labels if " in the game." in label.text]


def tooltip(name):
    """The manual's text on a row of the Inspector, which its tooltip shows."""
    _, page, member = inspector()[name].tooltip_text.split("|")
    editor = EditorInterface.get_script_editor()
    editor.goto_help(f"class_property:{page}:{member}")
    return shown_text(editor)


async def open_script(stage, script):
    EditorInterface.edit_script(script)
    await stage.frames(2)
    return EditorInterface.get_script_editor().get_current_editor().get_base_editor()


def type_in(text_area, text):
    text_area.select_all()
    text_area.insert_text_at_caret(text)
    text_area.get_parent().emit_signal("validate_script")


def choose_from_menu(label):
    for menu in find("PopupMenu", EditorInterface.get_script_editor()):
        for index in range(menu.item_count):
            if menu.get_item_text(index) == label:
                return menu.id_pressed.emit(menu.get_item_id(index))
    raise LookupError(label)


def shown_text(parent):
    return "\n".join(label.get_parsed_text() for label in find("RichTextLabel", parent))


def tree_items(item):
    yield item
    for child in item.get_children():
        yield from tree_items(child)


def attach_script_button():
    (dock,) = find("SceneTreeDock")
    return next(each for each in find("Button", dock) if each.tooltip_text.startswith("Attach a"))


async def create_python_script(stage):
    """Choose Python in the Attach Script dialog, and confirm."""
    await stage.frames(2)
    (dialog,) = [each for each in find("ScriptCreateDialog") if each.visible]
    languages = find("OptionButton", dialog)[0]
    python = [languages.get_item_text(i) for i in range(languages.item_count)].index("Python")
    languages.select(python)
    languages.item_selected.emit(python)
    await stage.frames(2)
    dialog.get_ok_button().pressed.emit()
    await stage.frames(2)


def stack():
    """The Debugger panel's stack frames."""
    trees = [each for each in find("Tree", find("ScriptEditorDebugger")[0]) if each.get_root()]
    texts = [item.get_text(0) for tree in trees for item in tree.get_root().get_children()]
    return [text for text in texts if " - at function: " in text]


def debugger_button(tooltip):
    buttons = find("Button", find("ScriptEditorDebugger")[0])
    return next(each for each in buttons if each.tooltip_text == tooltip)


def press_in_debugger(tooltip):
    debugger_button(tooltip).pressed.emit()

"""Python's place in the editor's settings and theme."""

from pathlib import Path

import godot
from godot._debugging.language import LIVE_RELOAD_SETTING
from godot._project import DATA_HOOK_SETTING
from godot._runtime import modules
from godot._runtime.script import PythonScript

_ICONS = "EditorIcons"
_SETTINGS = {
    modules.PATH_SETTING: modules.DEFAULT_PATH,
    DATA_HOOK_SETTING: "",
    LIVE_RELOAD_SETTING: True,
}


def declare_settings() -> None:
    settings = godot.ProjectSettings
    for name, default in _SETTINGS.items():
        if not settings.has_setting(name):
            settings.set_setting(name, default)
        settings.set_initial_value(name, default)
        settings.set_as_basic(name, True)
    settings.set_restart_if_changed(modules.PATH_SETTING, True)


def add_icon() -> None:
    """An icon named in the extension's manifest would also be given to every Python scene."""
    theme = godot.EditorInterface.get_editor_theme()
    if theme.has_icon(PythonScript.__name__, _ICONS):
        return
    image = godot.Image()
    drawing = Path(__file__).with_name("icon.svg").read_text("utf-8")
    image.load_svg_from_string(drawing, godot.EditorInterface.get_editor_scale())
    theme.set_block_signals(True)  # Or every control in the editor would be laid out again.
    theme.set_icon(PythonScript.__name__, _ICONS, godot.ImageTexture.create_from_image(image))
    theme.set_block_signals(False)
    editor = godot.EditorInterface.get_base_control()
    for dialog in editor.find_children("*", "ScriptCreateDialog", owned=False):
        dialog.notification(godot.Window.NOTIFICATION_THEME_CHANGED)

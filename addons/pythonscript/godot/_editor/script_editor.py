"""Corrects the script editor where it takes every script for GDScript."""

from typing import Any

import godot
from godot._editor.writing import Method
from godot._runtime.script import PythonScript


def keep_spaces() -> None:
    """Otherwise saving would turn a file's spaces into the tabs that the editor prefers."""
    text_area = python_text_area()
    if text_area is None or text_area.indent_use_spaces:
        return
    if "\n    " in text_area.text or "\n\t" not in text_area.text:
        text_area.indent_use_spaces = True
        text_area.indent_size = 4
        # This is when the status bar looks at the indentation again.
        text_area.get_parent().notification(godot.Node.NOTIFICATION_TRANSLATION_CHANGED)


def validate_again() -> None:
    """By itself the editor asks only after a change to the text, or of tab."""
    if (text_area := python_text_area()) is not None:
        text_area.get_parent().emit_signal("validate_script")


def settle_later(method: Method) -> None:
    """Put the method in its place, once the editor has appended it to the current script."""
    godot.Callable(lambda: _settle(method)).call_deferred()


def _settle(method: Method) -> None:
    text_area = python_text_area()
    if text_area is None or (settled := method.settle(text_area.text)) == text_area.text:
        return
    script = godot.EditorInterface.get_script_editor().get_current_script()
    text_area.text = script.source_code = settled
    text_area.set_caret_line(method.line_in(settled))
    godot.ResourceSaver.save(script)
    text_area.tag_saved_version()


def python_text_area() -> Any:
    """That of the script editor's current tab, or None if that is not a Python script."""
    editor = godot.EditorInterface.get_script_editor()
    if not godot.is_instance_valid(editor) or not PythonScript.of(editor.get_current_script()):
        return None
    return editor.get_current_editor().get_base_editor()

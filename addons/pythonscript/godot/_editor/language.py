"""What the script editor and the Attach Script dialog ask of a language."""

import keyword
import time
from typing import Any

import godot
from godot._editor import (
    appearance,
    export_warnings,
    global_names,
    manual,
    reloading,
    scene_warnings,
    script_editor,
    validation,
    writing,
)
from godot._editor.export_check import ExportCheck
from godot._editor.highlighter import CONTROL_FLOW, PythonHighlighter
from godot._editor.host import EditorHost
from godot._editor.navigation import completion, lookup
from godot._editor.ownership import OwnershipNotes
from godot._runtime.language import PythonLanguage
from godot._runtime.script import PythonScript

_SECONDS_BETWEEN_LOOKS = 0.5


class PythonEditorLanguage(PythonLanguage):
    host = EditorHost
    _next_look = 0.0

    def _init(self) -> None:
        appearance.declare_settings()

    def _frame(self) -> None:
        super()._frame()
        completion.show_late_answer()
        if time.monotonic() < self._next_look:
            return
        editor = godot.EditorInterface.get_script_editor()
        if godot.is_instance_valid(editor):
            if not self._next_look:
                editor.register_syntax_highlighter(PythonHighlighter())
                _add_plugins()
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
            reloading.reload_changed()
            manual.publish_changed()
            scene_warnings.refresh()
            appearance.add_icon()
            script_editor.keep_spaces()
            completion.warm_up()
            if export_warnings.have_changed():
                script_editor.validate_again()

    def _reload_tool_script(self, script: Any, soft_reload: bool) -> None:
        reloading.reload_changed()

    def _supports_documentation(self) -> bool:
        return manual.is_publishing()

    def _handles_global_class_type(self, type_name: str) -> bool:
        return type_name == PythonScript.__name__

    def _get_global_class_name(self, path: str) -> dict[str, Any]:
        return global_names.describe(path)

    def _get_reserved_words(self) -> list[str]:
        return [*keyword.kwlist, "match", "case", "self", "super"]

    def _is_control_flow_keyword(self, word: str) -> bool:
        return word in CONTROL_FLOW

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _validate(self, code: str, path: str, *wanted: bool) -> dict[str, Any]:
        script_editor.keep_spaces()
        return validation.validate(code, path)

    def _complete_code(self, code: str, path: str, owner: Any) -> dict[str, Any]:
        return completion.complete(code, path, owner)

    def _lookup_code(self, code: str, symbol: str, path: str, owner: Any) -> dict[str, Any]:
        return lookup.look_up(code, symbol, path)

    def _auto_indent_code(self, code: str, from_line: int, to_line: int) -> str:
        return code  # Indentation is meaning, so there is none to work out.

    def _is_using_templates(self) -> bool:
        return True

    def _get_built_in_templates(self, base: str) -> list[dict[str, Any]]:
        return writing.templates(base)

    def _make_template(self, template: str, class_name: str, base: str) -> Any:
        script = PythonScript.create()
        script.source = writing.fill_template(template, class_name, base)
        return script.variant()

    def _can_inherit_from_file(self) -> bool:
        return True

    def _can_make_function(self) -> bool:
        return True

    def _find_function(self, name: str, code: str) -> int:
        return writing.find_method(name, code)

    def _make_function(self, class_name: str, name: str, arguments: list[str]) -> str:
        method = writing.Method(name, arguments)
        script_editor.settle_later(method)
        return method.text()

    def _open_in_external_editor(self, script: Any, line: int, column: int) -> int:
        return godot.ERR_UNAVAILABLE


def _add_plugins() -> None:
    """Only an editor plugin can do that, but it need not be installed, nor live on."""
    registrar = godot.EditorPlugin()
    registrar.add_inspector_plugin(OwnershipNotes())
    # Whoever exports from a command line can run the check first, and stop in time.
    if not any(word.startswith("--export") for word in godot.OS.get_cmdline_args()):
        registrar.add_export_plugin(ExportCheck())
    registrar.free()

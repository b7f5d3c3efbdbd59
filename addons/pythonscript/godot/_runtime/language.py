"""Python as one of the engine's script languages. godot/_editor adds what the editor asks."""

from typing import Any

import godot.globals
from godot._runtime import cycles, ending, instance_info, objects, paths, reporting
from godot._runtime.extension import Extension
from godot._runtime.host import Host
from godot._runtime.script import PythonScript


class PythonLanguage(Extension, base="ScriptLanguageExtension"):
    host = Host

    def __init__(self, pointer: int) -> None:
        super().__init__(pointer)
        self.host().register()

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _create_script(self) -> int:
        return PythonScript.create().pointer

    def _frame(self) -> None:
        instance_info.release_unshared()
        cycles.collect_if_due()

    def _finish(self) -> None:
        ending.finish_work()
        objects.release_counted()

    def _add_global_constant(self, name: str, value: Any) -> None:
        """The engine announces each autoload as None before it makes any."""
        if value is not None:
            setattr(godot.globals, name, value)

    def _add_named_global_constant(self, name: str, value: Any) -> None:
        """In the editor an autoload that is not a tool stays None, so that scripts import."""
        setattr(godot.globals, name, value)

    def _remove_named_global_constant(self, name: str) -> None:
        vars(godot.globals).pop(name, None)

    # With these, the engine's own errors and warnings come with a Python backtrace.

    def _levels(self) -> list[tuple[str, int, str]]:
        """Each one's file, line and function."""
        return [
            (paths.to_resource(frame.f_code.co_filename), frame.f_lineno, frame.f_code.co_name)
            for frame in reporting.user_frames()
        ]

    def _debug_get_stack_level_count(self) -> int:
        return len(self._levels())

    def _debug_get_stack_level_source(self, level: int) -> str:
        return self._levels()[level][0]

    def _debug_get_stack_level_line(self, level: int) -> int:
        return self._levels()[level][1]

    def _debug_get_stack_level_function(self, level: int) -> str:
        return self._levels()[level][2]

    def _debug_get_current_stack_info(self) -> list[dict[str, Any]]:
        return [dict(zip(("file", "line", "func"), each, strict=True)) for each in self._levels()]

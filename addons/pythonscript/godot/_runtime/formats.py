"""Loads and saves `.py` files as resources."""

import importlib.util
from typing import Any

import godot
from godot._runtime import paths
from godot._runtime.extension import Extension
from godot._runtime.host import Host
from godot._runtime.script import PythonScript


def read_source(resource_path: str) -> str:
    data = paths.to_file(resource_path).read_bytes()
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError):
        return data.decode(errors="replace")  # Importing it will report the error.


class PythonScriptLoader(Extension, base="ResourceFormatLoader"):
    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, type_name: str) -> bool:
        return type_name in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if path.lower().endswith(".py") else ""

    def _load(self, path: str, original_path: str, use_sub_threads: bool, cache_mode: int) -> Any:
        """A broken script loads too, so that its scenes open and it can be mended."""
        try:
            source = read_source(path)
        except FileNotFoundError:
            return godot.ERR_FILE_NOT_FOUND
        except OSError:
            return godot.ERR_FILE_CANT_READ
        script = PythonScript.create()
        script.path, script.source = path, source
        return script.variant()


class PythonScriptSaver(Extension, base="ResourceFormatSaver"):
    def _recognize(self, resource: Any) -> bool:
        return PythonScript.of(resource) is not None

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        script = PythonScript.of(resource)
        if script is None:
            return godot.ERR_INVALID_PARAMETER
        file = godot.FileAccess.open(path, godot.FileAccess.WRITE)
        if file is None:
            return godot.FileAccess.get_open_error()
        is_stored = file.store_string(script.source)
        file.close()
        if not is_stored:
            return godot.ERR_FILE_CANT_WRITE
        Host.current.notice_changes()
        return godot.OK

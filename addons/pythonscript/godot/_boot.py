"""Puts the layers together. native/loader.c calls it as the engine starts and ends."""

import signal
import sys
from typing import Any

import godot
from godot import _backend, _native
from godot._debugging import debugpy_server
from godot._debugging.language import PythonGameLanguage
from godot._runtime import (
    backend,
    conversion,
    cycles,
    ending,
    interface,
    modules,
    objects,
    reporting,
    streams,
)
from godot._runtime.boxes import PythonObject
from godot._runtime.extension import Extension
from godot._runtime.formats import PythonScriptLoader, PythonScriptSaver
from godot._runtime.language import PythonLanguage
from godot._runtime.script import PythonScript

_classes: list[type[Extension]] = [
    PythonObject,
    PythonScript,
    PythonScriptLoader,
    PythonScriptSaver,
]
_formats: list[_native.Variant] = []


def initialize() -> None:
    # Importing `signal` takes Ctrl+C from the engine, and any library may import it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":  # As Python does: a closed pipe raises, and ends no process.
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    _backend.use(backend)
    conversion.install()
    streams.install()
    reporting.install()
    cycles.install()
    modules.install()
    sys.argv = [godot.OS.get_executable_path(), *godot.OS.get_cmdline_user_args()]
    language = _language_class()
    _classes.append(language)
    for cls in _classes:
        cls.register()
    PythonScript.register_method("new", PythonScript.new)
    PythonScript.language = language.create()
    godot.Engine.register_script_language(PythonScript.language.engine_object())
    _formats[:] = PythonScriptLoader.create().variant(), PythonScriptSaver.create().variant()
    godot.ResourceLoader.add_resource_format_loader(_read(_formats[0]))
    godot.ResourceSaver.add_resource_format_saver(_read(_formats[1]))
    debugpy_server.serve_if_asked()


def deinitialize() -> None:
    godot.ResourceLoader.remove_resource_format_loader(_read(_formats[0]))
    godot.ResourceSaver.remove_resource_format_saver(_read(_formats[1]))
    _formats.clear()
    objects.release_counted()
    language = PythonScript.language.engine_object()
    godot.Engine.unregister_script_language(language)
    language.free()
    for cls in reversed(_classes):
        cls.unregister()
    streams.leave_the_engine()
    interface.close()
    _native.release_all()
    ending.finish_objects()


def _read(variant: _native.Variant) -> Any:
    return _native.read(_native.address(variant))


def _language_class() -> type[PythonLanguage]:
    if godot.Engine.is_editor_hint():
        from godot._editor.language import PythonEditorLanguage

        return PythonEditorLanguage
    if godot.EngineDebugger.is_active():
        from godot._debugging.debugged import PythonDebuggedLanguage

        return PythonDebuggedLanguage
    return PythonGameLanguage

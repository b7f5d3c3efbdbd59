"""Brings the editor up to date when a Python file changes, inside the editor or out."""

from contextlib import suppress
from typing import Any

import godot
from godot._editor import export_warnings
from godot._editor.keeper import Keeper
from godot._editor.navigation import client
from godot._editor.placeholders import Placeholder
from godot._runtime import formats, modules, paths
from godot._runtime.instance import ScriptInstance
from godot._runtime.reflection import ScriptClass
from godot._runtime.script import PythonScript


def reload_changed() -> None:
    scripts = PythonScript.living()
    # Held, so that none is freed while the others reload.
    resources = [script.engine_object() for script in scripts]
    moved = [s for s, resource in zip(scripts, resources, strict=True) if _follow(s, resource)]
    changed = modules.changed_files()
    if not changed and not moved:
        return
    modules.forget_all()
    export_warnings.forget()
    if client.is_started():
        client.shared().forget()
    for script in scripts:
        if script.path and paths.to_file(script.path) in changed:
            with suppress(OSError):
                script.source = formats.read_source(script.path)
        if script.path and script.is_loaded:
            _reload(script)


def _follow(script: PythonScript, resource: Any) -> bool:
    """Take up the path that the editor has given a new, moved or renamed script."""
    path = resource.resource_path
    if not path.endswith(".py") or path == script.path:
        return False
    script.path = path
    return True


def _reload(script: PythonScript) -> None:
    """If it is broken now, whatever uses it carries on with the class that it had."""
    was_tool = script._is_tool()
    script.load_class()
    if script.declared is None or not script._is_valid():
        return
    is_tool = script._is_tool()
    misfits = []
    for instance in script.instances.copy():
        if isinstance(instance, Keeper) or was_tool != is_tool:
            misfits.append(instance.target())
        elif isinstance(instance, Placeholder):
            instance.declared = script.declared
            instance.target().notify_property_list_changed()
        else:
            _change_class(instance, script.declared)
    for owner in filter(None, misfits):
        _reattach(script, owner)


def _change_class(instance: ScriptInstance, declared: ScriptClass) -> None:
    """A running tool keeps its state, and gets the new code."""
    target = instance.target()
    if target is None or not target.is_class(declared.base_type):
        return
    target.__class__, instance.declared = declared.cls, declared
    state = vars(target)
    for name in declared.exports.keys() & state.keys():
        with suppress(TypeError, ValueError):
            state[name] = declared.exports[name].type.from_engine(state.pop(name))
    target.notify_property_list_changed()


def _reattach(script: PythonScript, owner: Any) -> None:
    """Give the object the kind of instance that its script now calls for."""
    ours = godot.PROPERTY_USAGE_SCRIPT_VARIABLE
    names = [each["name"] for each in owner.get_property_list() if each["usage"] & ours]
    values = {name: owner.get(name) for name in names}
    owner.set_script(None)
    owner.set_script(script.engine_object())
    for name, value in values.items():
        owner.set(name, value)

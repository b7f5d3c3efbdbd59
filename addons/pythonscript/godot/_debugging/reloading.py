"""Brings a running game up to date with the files that have been saved."""

import linecache
import re
import sys
from contextlib import suppress
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

import godot
from godot._debugging.patching import Patch
from godot._runtime import arguments, formats, interface, modules, paths, reporting
from godot._runtime.instance import ScriptInstance
from godot._runtime.reflection import ScriptClass
from godot._runtime.script import PythonScript

# A node is asked once, as it becomes ready, whether it has these.
_SWITCHES = {
    "_process": "set_process",
    "_physics_process": "set_physics_process",
    "_input": "set_process_input",
    "_shortcut_input": "set_process_shortcut_input",
    "_unhandled_input": "set_process_unhandled_input",
    "_unhandled_key_input": "set_process_unhandled_key_input",
}

_refused: set[Path] = set()  # What one of these lacked may come with another file's change.


def reload(changed: set[Path]) -> None:
    invalidate_caches()
    linecache.checkcache()
    for file in changed:
        modules.note_as_seen(file)
    loaded = _loaded_modules()
    waiting, errors = (changed | _refused) & loaded.keys(), dict[Path, BaseException]()
    rebound: set[str] = set()
    # One may import what another has only now gained, so go on while any succeeds.
    while done := {each for each in sorted(waiting) if _update(loaded[each], rebound, errors)}:
        waiting -= done
    _refused.clear()
    _refused.update(waiting)
    for file in sorted(waiting & changed):
        errors[file].add_note("The game goes on with the code that it had.")
        reporting.log(errors[file], (paths.to_resource(str(file)), 1))
    _spread(rebound, loaded)
    arguments.forget()
    for script in PythonScript.living():
        _refresh(script, changed)


def _loaded_modules() -> dict[Path, ModuleType]:
    """In the order in which their imports ended: each after those that it needs."""
    found = [each for each in sys.modules.copy().values() if isinstance(each, ModuleType)]
    files = ((vars(each).get("__file__"), each) for each in found)
    return {Path(file): each for file, each in files if file in modules.sources}


def _update(module: ModuleType, rebound: set[str], errors: dict[Path, BaseException]) -> bool:
    file = vars(module)["__file__"]
    try:
        source = Path(file).read_bytes()
    except FileNotFoundError:
        return True
    try:
        patch = Patch(module, modules.sources[file], source)
        patch.apply(set())
    except Exception as error:
        errors[Path(file)] = error
        return False
    modules.note_code(source, patch.code)
    rebound |= patch.rebound
    for line, name in patch.left_out:
        message = f"Restart the game to use the new bases, fields or members of {name}."
        place = paths.to_resource(file).encode()
        interface.gd.print_warning(message.encode(), name.encode(), place, line, False)
    return True


def _spread(rebound: set[str], loaded: dict[Path, ModuleType]) -> None:
    """To the modules that have imported those names, and the constants made from them."""
    for module in loaded.values():
        source = modules.sources[vars(module)["__file__"]]
        if wanted := rebound.intersection(re.findall(r"\w+", source.decode(errors="replace"))):
            patch = Patch(module, source, source)
            try:
                patch.apply(wanted)
            except Exception as error:
                reporting.log(error)
            else:
                rebound |= patch.rebound


def _refresh(script: PythonScript, changed: set[Path]) -> None:
    if script.path and paths.to_file(script.path) in changed:
        with suppress(OSError):
            script.source = formats.read_source(script.path)
    if not script.is_loaded:
        return
    if script.declared is None:
        script.load_class()
        return
    script.use_class(script.declared.cls)
    for instance in script.instances.copy():
        earlier, instance.declared = instance.declared, script.declared
        if isinstance(node := instance.target(), godot.Node) and node.is_node_ready():
            _catch_up(node, instance, earlier)


def _catch_up(node: Any, instance: ScriptInstance, earlier: ScriptClass) -> None:
    for callback in (instance.declared.methods.keys() - earlier.methods.keys()) & _SWITCHES.keys():
        getattr(node, _SWITCHES[callback])(True)
    for each in instance.declared.onready:
        if each not in earlier.onready:
            try:
                each.fetch(node, check_type=True)
            except (LookupError, TypeError) as error:
                reporting.log(error, (instance.script.path, instance.script.line_of(each.name)))

"""Compares one node with what its script declares. It works in the editor and out of it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import godot
from godot._attributes import Export, OnReady
from godot._ownership import Claim
from godot._runtime.reflection import ScriptClass
from godot._runtime.script import PythonScript


@dataclass(frozen=True)
class Finding:
    """`text` gives the cause and the remedy. Without `is_fatal`, the game still plays."""

    text: str
    is_fatal: bool = True


def title(name: str) -> str:
    """A property's name as the Inspector shows it."""
    return name.rpartition("/")[2].replace("_", " ").strip().title()


def findings_on(node: Any) -> list[Finding]:
    if has_broken_script(node):
        return []
    found = [*_connections(node)]
    script = PythonScript.of(node.get_script())
    if script is not None and script.declared is not None:
        found += _Inspection(node, script.path.rpartition("/")[2], script.declared).findings()
    return list(dict.fromkeys(found))


def has_broken_script(node: Any) -> bool:
    """That has a report of its own, and what it would declare is unknown."""
    script = PythonScript.of(node.get_script())
    return script is not None and not script._is_valid()


def animations_in(holder: Any) -> list[str]:
    """Those of the first AnimationPlayer below `holder`."""
    players = holder.find_children("*", "AnimationPlayer", True, False) if holder else []
    return [name for name in players[0].get_animation_list() if name != "RESET"] if players else []


def _connections(node: Any) -> Iterator[Finding]:
    for connection in node.get_incoming_connections():
        method, signal = connection["callable"].get_method(), connection["signal"]
        if connection["flags"] & godot.Object.CONNECT_PERSIST and not node.has_method(method):
            yield no_method(signal.get_object(), signal.get_name(), method)


def no_method(source: Any, signal: str, method: str) -> Finding:
    return Finding(
        f'The signal "{signal}" of {source.name} is connected to "{method}", but there is no such '
        "method. Write it, or disconnect the signal."
    )


class _Inspection:
    def __init__(self, node: Any, file: str, declared: ScriptClass) -> None:
        self._node = node
        self._file = file
        self._declared = declared

    def findings(self) -> Iterator[Finding]:
        if not self._node.is_class(self._declared.base_type):
            yield Finding(wrong_base(self._file, self._declared, self._node))
        for needed in self._declared.onready:
            yield from self._onready(needed)
        for name, export in self._declared.exports.items():
            yield from self._export(title(name), export, self._node.get(name))
        for claim in self._declared.claims:
            yield from self._claim(claim)

    def _onready(self, needed: OnReady) -> Iterator[Finding]:
        path = needed.path
        if path.startswith("/"):
            if godot.Engine.is_editor_hint():  # Autoloads exist only in a game.
                return
            tree: Any = godot.Engine.get_main_loop()
            target = tree.root.get_node_or_null(path.removeprefix("/root").lstrip("/") or ".")
        elif path.startswith("..") and self._node.owner is None:
            return  # It is up to the scene that will hold this one.
        else:
            target = self._node.get_node_or_null(path)
        if wrong := self._mismatch(path, target, needed.type):
            yield wrong
            return
        yield from self._children(target, needed)
        for name in needed.plays:
            if not target.has_animation(name):
                yield Finding(
                    f'{self._file} plays the animation "{name}", which {path} lacks. '
                    "Add it, or give it back its name."
                )

    def _children(self, parent: Any, needed: OnReady) -> Iterator[Finding]:
        if isinstance(needed.holds, Mapping):
            for name, kind in needed.holds.items():
                path = f"{needed.path}/{name}"
                if wrong := self._mismatch(path, parent.get_node_or_null(name), kind):
                    yield wrong
            return
        for kind, count in Counter(needed.holds).items():
            found = sum(_is_a(child, kind) for child in parent.get_children())
            if found < count:
                yield Finding(
                    f"{self._file} needs {count} of type {kind.__name__} under {needed.path}, "
                    f"and finds {found}. Add what is missing there."
                )

    def _mismatch(self, path: str, target: Any, kind: type[Any]) -> Finding | None:
        need = f'{self._file} needs "{path}", of type {kind.__name__}'
        if target is None:
            return Finding(f"{need}, but there is none. {self._how_to_restore(path)}")
        if _is_a(target, kind):
            return None
        is_script = "__godot_class__" not in vars(kind)
        fits_script = is_script and target.is_class(kind.__godot_class__)
        remedy = "Attach that class's script to it." if fits_script else "Use Change Type on it."
        return Finding(f"{need}, but that is of type {_class_of(target).__name__}. {remedy}")

    def _how_to_restore(self, path: str) -> str:
        if path.startswith("/") and path.count("/") == 2:
            return "Add it under Project Settings > Globals > Autoload."
        if path.startswith("/"):
            return "Add it to that autoload's scene, or give it back its name."
        if path.startswith("%") and "/" not in path:
            if (self._node.owner or self._node).find_child(path[1:]) is not None:
                return f"Right-click {path[1:]} and choose Access as Unique Name."
            return "Give it back its name, or add it and choose Access as Unique Name."
        return "Give it back its name and its place, or add it."

    def _export(self, label: str, export: Export, value: Any) -> Iterator[Finding]:
        needs = export.needs
        if export.type.class_name and value is None and not needs.optional:
            kind = export.type.cls.__name__
            yield Finding(f"{self._file} needs {label}. Set it to a {kind} in the Inspector.")
        elif needs.root is not None and value is not None:
            if not issubclass(found := _root_class(value), needs.root) and found is not object:
                yield Finding(
                    f"{label} must be a scene whose root is of type {needs.root.__name__}, but "
                    f"that of {value.resource_path} is of type {found.__name__}. Choose another "
                    "scene, or put this one inside such a scene."
                )
        elif value and (path := needs.animation_in or needs.part_in):
            holder = self._node.get_node_or_null(path)
            if holder is None:
                return
            if needs.animation_in and value not in (names := animations_in(holder)):
                choice = f"Choose one of {', '.join(names)}, or clear" if names else "Clear"
                cause = f'The model has no animation "{value}", so none plays.'
                yield Finding(f"{cause} {choice} {label}.", is_fatal=False)
            elif needs.part_in and holder.find_child(value, True, False) is None:
                cause = f'The model has no part "{value}", so the game does without.'
                yield Finding(f"{cause} Name another in {label}, or clear it.", is_fatal=False)

    def _claim(self, claim: Claim) -> Iterator[Finding]:
        for target in claim.nodes(self._node):
            # A null may be a property's value, or its absence. Only the long list can tell.
            if target.get(claim.property) is None and all(
                each["name"] != claim.property for each in target.get_property_list()
            ):
                yield Finding(
                    f'{self._file} says that it owns "{claim.property}", which {target.name} '
                    "does not have. Correct `owns`.",
                    is_fatal=False,
                )


def wrong_base(file: str, declared: ScriptClass, node: Any) -> str:
    return (
        f"{file} is for a node of type {declared.base_type}, not {node.get_class()}. "
        "Use Change Type on it."
    )


def _class_of(node: Any) -> type:
    """In the editor, the Python object of a node does not have its script's class."""
    return _script_class(node.get_script()) or _engine_class(node.get_class())


def _script_class(resource: Any) -> type | None:
    script = PythonScript.of(resource)
    return script.declared.cls if script is not None and script.declared is not None else None


def _engine_class(name: str) -> type:
    while not hasattr(godot, name):  # Another extension's.
        name = godot.ClassDB.get_parent_class(name) or "Object"
    found: type = getattr(godot, name)
    return found


def _is_a(node: Any, kind: type) -> bool:
    return has_broken_script(node) or issubclass(_class_of(node), kind)


def _root_class(scene: Any) -> type:
    """`object` if there is no telling."""
    state = scene.get_state()
    if not state.get_node_count():
        return object
    for index in range(state.get_node_property_count(0)):
        if state.get_node_property_name(0, index) == "script":
            script = state.get_node_property_value(0, index)
            if script is not None:
                return _script_class(script) or object
    base = state.get_node_instance(0)
    return _engine_class(state.get_node_type(0)) if base is None else _root_class(base)

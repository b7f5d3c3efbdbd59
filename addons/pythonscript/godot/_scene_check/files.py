"""Checks whole scene files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import godot
from godot._runtime import paths
from godot._runtime.script import PythonScript
from godot._scene_check.nodes import Finding, findings_on, has_broken_script, no_method, wrong_base

_Found = Iterator[tuple[str, Finding]]  # Each with the path of its node, or "".


@dataclass(frozen=True)
class Entry:
    file: str
    node: str
    finding: Finding


class _Log(godot.Logger):
    def __init__(self) -> None:
        self.errors: list[str] = []

    def _log_error(
        self, function: str, file: str, line: int, code: str, why: str, *details: Any
    ) -> None:
        if details[1] == godot.Logger.ERROR_TYPE_ERROR:
            self.errors.append(why or code)


def check(scenes: list[str]) -> list[Entry]:
    """A fault is reported for the scene that has it, and not again for those that use that."""
    _used_by.cache_clear()
    _all_used_by.cache_clear()
    entries = [Entry(scene, *found) for scene in scenes for found in _check_scene(scene)]
    known = {(entry.file, entry.finding) for entry in entries}
    return [
        entry
        for entry in dict.fromkeys(entries)
        if not any((used, entry.finding) in known for used in _all_used_by(entry.file))
    ]


def broken_scripts(scenes: list[str]) -> list[str]:
    """Each script that cannot be imported, with the error."""
    from godot._runtime import reporting

    used = {file for scene in scenes for file in _all_used_by(scene) if file.endswith(".py")}
    lines = []
    for file in sorted(filter(_exists, used)):
        resource = godot.load(file)
        script = PythonScript.of(resource)
        if script is not None and script.declared is None:
            error = script.error or TypeError("a script needs a class that is marked @exposed")
            place, line, _ = reporting.locate(error) or (file, 1, "")
            lines.append(f"{paths.to_resource(place)}:{line}: {reporting.describe(error)}")
    return list(dict.fromkeys(lines))


def _check_scene(file: str) -> _Found:
    missing = list(_missing_files(file))
    yield from missing
    if missing or not all(map(_exists, _all_used_by(file))):
        return
    log = _Log()
    godot.OS.add_logger(log)
    scene: Any = godot.ResourceLoader.load(file)
    root = scene.instantiate() if isinstance(scene, godot.PackedScene) else None
    godot.OS.remove_logger(log)
    found = []
    if root is not None:
        state = scene.get_state()
        found = [*_stored_nodes(state, root), *_stored_connections(state, root), *_nodes(root)]
    yield from found
    if root is None or (log.errors and not any(finding.is_fatal for _, finding in found)):
        cause = (log.errors or ["The scene cannot be loaded"])[0].rstrip(".")
        yield "", Finding(f"{cause}. Mend that, or restore the file.")
    if root is not None:
        root.free()


def _nodes(root: Any) -> _Found:
    for node in [root, *root.find_children("*")]:
        found = findings_on(node)
        if isinstance(node, godot.AnimationPlayer):
            found += _animations(node)
        yield from ((_name(root, root.get_path_to(node)), each) for each in found)


def _animations(player: Any) -> Iterator[Finding]:
    if player.autoplay and not player.has_animation(player.autoplay):
        yield Finding(f'It lacks "{player.autoplay}", its animation to autoplay. Choose another.')
    origin = player.get_node_or_null(player.root_node)
    for animation in map(player.get_animation, player.get_animation_list()):
        for track in range(animation.get_track_count()):
            target = animation.track_get_path(track).partition(":")[0]
            if origin is None or not origin.has_node(target or "."):
                text = f'It animates "{target}", but there is none. Give it back its name'
                yield Finding(f"{text} and its place, or remove its tracks.", is_fatal=False)


def _stored_nodes(state: Any, root: Any) -> _Found:
    """What the engine drops in silence as it makes the nodes."""
    for index in range(state.get_node_count()):
        path = state.get_node_path(index)
        node = root.get_node_or_null(path)
        if node is None:
            text = "The scene that this one builds on no longer has it. Open and save this one."
            yield _name(root, path), Finding(text, is_fatal=False)
            continue
        for each in range(state.get_node_property_count(index)):
            if state.get_node_property_name(index, each) == "script":
                script = PythonScript.of(state.get_node_property_value(index, each))
                if script and script.declared and not node.is_class(script.declared.base_type):
                    file = script.path.rpartition("/")[2]
                    yield _name(root, path), Finding(wrong_base(file, script.declared, node))


def _stored_connections(state: Any, root: Any) -> _Found:
    """The engine does not make one that has bound arguments and lacks its method."""
    for index in range(state.get_connection_count()):
        signal, method = state.get_connection_signal(index), state.get_connection_method(index)
        ends = state.get_connection_source(index), state.get_connection_target(index)
        source, target = map(root.get_node_or_null, ends)
        text = f'The signal "{signal}" is connected to "{method}", but there is no such'
        if source is None or target is None:
            lost = ends[0] if source is None else ends[1]
            yield _name(root, lost), Finding(f"{text} node. Connect it again.")
        elif has_broken_script(source) or has_broken_script(target):
            continue
        elif not source.has_signal(signal):
            yield _name(root, ends[0]), Finding(f"{text} signal. Declare it, or connect another.")
        elif not target.has_method(method):
            yield _name(root, ends[1]), no_method(source, signal, method)


def _name(root: Any, path: str) -> str:
    return str(root.name) if path == "." else path.removeprefix("./")


def _missing_files(scene: str) -> _Found:
    """Those that the scene uses itself, or through resources that are not scenes."""
    for used, written in _used_by(scene).items():
        if used.endswith(".tscn") and _exists(used):
            continue
        for file in sorted({used, *_all_used_by(used)}):
            if not _exists(file):
                through = "" if file == used else f", which {used} uses,"
                text = f"{file}{through} is missing. Restore the file, or choose another."
                yield _first_user(scene, written), Finding(text)


def _first_user(scene: str, resource: str) -> str:
    """From the text, since a scene that lacks a file cannot be loaded."""
    text = paths.to_file(scene).read_text("utf-8", errors="replace")
    declared = re.search(rf'path="{re.escape(resource)}" id="(.+?)"', text)
    wanted = {f'ExtResource("{declared[1]}")'} if declared else set()
    for section in re.split(r"^(?=\[(?:node|sub_resource) )", text, flags=re.MULTILINE)[1:]:
        fields = dict(re.findall(r'(\w+)="(.*?)"', section.partition("\n")[0]))
        if any(each in section for each in wanted):
            if section.startswith("[node"):
                return f"{fields.get('parent', '.')}/{fields['name']}".removeprefix("./")
            wanted.add(f'SubResource("{fields["id"]}")')
    return ""


def _exists(file: str) -> bool:
    return paths.to_file(file).exists()


@cache
def _used_by(file: str) -> dict[str, str]:
    """Where each file is now, and the path that is written for it. Its id follows a move."""
    used = {}
    for dependency in godot.ResourceLoader.get_dependencies(file) if _exists(file) else []:
        first, written = dependency.split("::")[0], dependency.split("::")[-1]
        number = godot.ResourceUID.text_to_id(first)
        is_known = godot.ResourceUID.has_id(number)
        used[godot.ResourceUID.get_id_path(number) if is_known else written] = written
    return used


@cache
def _all_used_by(file: str) -> set[str]:
    found: set[str] = set()
    waiting = [file]
    while waiting:
        new = _used_by(waiting.pop()).keys() - found
        found |= new
        waiting += new
    return found - {file}
